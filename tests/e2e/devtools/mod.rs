//! Tests that need Chromium's DevTools, to emulate a screen, a finger or a preference.

mod browser;
mod calendar;
mod course;
mod double_presses;
mod geometry;
mod isolation;
mod languages;
mod look;
mod monkey;
mod motion;
mod play_area;
mod rewriting;
mod show_me;
mod touch;
