//! End-to-end tests of the built page. Those under `devtools` run in Chromium only.

mod five_by_five;
mod keyboard;
mod loading;
mod play;
