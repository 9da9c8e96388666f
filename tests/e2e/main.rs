//! End-to-end tests of the built page. Those under `devtools` run in Chromium only.

mod coach;
mod course;
mod daily;
mod devtools;
mod five_by_five;
mod focus;
mod guest;
mod hosting;
mod keyboard;
mod lab;
mod link_games;
mod links;
mod loading;
mod offline;
mod places;
mod play;
mod puzzles;
mod saving;
mod sheet;
mod sound;
mod speech;
mod thorough;
mod timer;
