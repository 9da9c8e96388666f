//! All that is on show. A front end draws it, and derives nothing.

mod board;
mod fields;
mod offers;

pub use board::{CellView, Ring, Stroke};
pub use fields::View;
