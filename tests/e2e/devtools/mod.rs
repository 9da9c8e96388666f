//! Tests that need Chromium's DevTools, to emulate a screen, a finger or a preference.

mod browser;
mod geometry;
mod monkey;
mod motion;
mod touch;
