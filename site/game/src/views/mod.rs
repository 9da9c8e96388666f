//! Draws the engine's view. Each file writes one part of the page.

mod board;
mod controls;
mod history;
mod live;
mod share;
mod status;
mod strip;
mod whole;

pub use share::copy_link;
pub use whole::Views;
