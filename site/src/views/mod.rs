//! Draws the engine's view. Each file writes one part of the page.

mod address;
mod board;
mod controls;
mod history;
mod live;
mod share;
mod status;
mod strip;
mod theme;
mod whole;

pub use address::split_address;
pub use share::copy_link;
pub use theme::prefers_dark;
pub use whole::Views;
