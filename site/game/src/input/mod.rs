//! What the browser's events mean. Those that concern only the page are dealt with here, and the
//! rest become the engine's.

mod clicks;
mod keys;
mod signals;
