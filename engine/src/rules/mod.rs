//! The rules of both boards: cells, lines, positions and games.

mod bit_set;
mod board;
mod cell;
mod game;
mod prospects;
mod size;
mod symmetry;
#[cfg(test)]
mod tests;

pub use board::{Board, IllegalMove, Mark, Outcome};
pub use cell::{Cell, Cells};
pub use game::{BadMove, Game, MoveFault};
pub(crate) use prospects::Prospects;
pub use size::Size;
pub(crate) use size::{Geometry, Line, Lines};
pub use symmetry::Symmetry;
