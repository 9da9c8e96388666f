//! Makes puzzles and proves them: positions where X must find the win, or the draw.
//!
//! ```
//! use std::task::Poll;
//! use tic_tac_toe_engine::puzzle::{Maker, Rung};
//! use tic_tac_toe_engine::{Solver, Value};
//!
//! let rung = Rung::new(4).unwrap(); // Win in 3 on 5×5.
//! let (mut maker, mut solver) = (Maker::new(), Solver::new());
//! maker.start(rung, 2026);
//! let game = loop {
//!     if let Poll::Ready(game) = maker.poll(&mut solver, 12_000) {
//!         break game;
//!     }
//! };
//!
//! let analysis = solver.analyse(&game.board());
//! assert_eq!(analysis.best_value(), Some(Value::Win(5)));
//! assert_eq!(analysis.best_moves().len(), 1);
//! ```

mod candidate;
mod daily;
mod kind;
mod maker;
mod rung;
mod set;
#[cfg(test)]
mod tests;

pub use daily::Daily;
pub use maker::Maker;
pub use rung::Rung;
pub use set::Set;
