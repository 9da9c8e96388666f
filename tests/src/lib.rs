//! Drives the built `dist/` in a real browser, through one page object: [`Page`].
//!
//! `TEST_BROWSER` chooses `chromium` (the default), `firefox` or `webkit`. A failure is a panic.

mod browser;
pub mod course;
mod driver;
pub mod endurance;
mod host;
pub mod hosting;
mod input;
pub mod lab;
mod launch;
mod layout;
mod page;
mod pool;
pub mod pupil;
pub mod scenes;
mod window;

pub use driver::wait_until;
pub use host::{Host, dist, integrity, short_hooks, token_names, translation};
pub use input::keys;
pub use launch::Launch;
pub use layout::FONTS;
pub use page::{Page, Rect};

/// `whole` under `cargo xtask test --full`, and `sample` otherwise.
pub fn sweep(sample: usize, whole: usize) -> usize {
    if std::env::var_os("FULL_SWEEP").is_some() { whole } else { sample }
}
