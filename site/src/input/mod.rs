//! What the browser's events mean. Those that concern only the page are dealt with here, and the
//! rest become the engine's.

mod clicks;
mod keys;
mod presses;
mod signals;

pub use presses::Presses;
pub use signals::{SIGNALS, dispatch};
