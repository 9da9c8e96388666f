//! Tests that need Chromium's DevTools, to emulate a screen, a finger or a preference.

mod browser;
mod course;
mod double_presses;
mod geometry;
mod lab;
mod look;
mod motion;
mod play_area;
mod rewriting;
mod show_me;
mod thorough;
mod touch;
