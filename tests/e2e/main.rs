//! End-to-end tests of the built page. Those under `devtools` run in Chromium only.

mod coach;
mod course;
mod daily;
mod devtools;
mod five_by_five;
mod isolation;
mod keyboard;
mod links;
mod loading;
mod offline;
mod play;
mod puzzles;
mod saving;
mod second_thoughts;
mod sound;
mod speech;
mod timer;
mod worksheets;
