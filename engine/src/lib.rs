//! Tic-tac-toe on 3×3 (three in a row) and 5×5 (four in a row), solved exactly.
//!
//! [`Game`] and [`Board`] hold the rules, and [`Solver`] gives the [`Value`] of any move. [`app`]
//! is the whole game as a state machine, ready for a front end. There is no I/O: time and
//! randomness are passed in.
//!
//! ```
//! use tic_tac_toe_engine::{Game, Mark, Outcome, Size, Solver};
//!
//! let mut game = Game::new(Size::Five, Mark::X);
//! let mut solver = Solver::new();
//! while let Some((cell, _value)) = solver.best_move(&game.board()) {
//!     game.play(cell)?;
//! }
//! assert_eq!(game.board().outcome(), Some(Outcome::Draw));
//! # Ok::<(), tic_tac_toe_engine::IllegalMove>(())
//! ```

#![cfg_attr(not(test), no_std)]
#![warn(missing_docs)]

extern crate alloc;

mod ai;
pub mod app;
mod coach;
#[cfg(test)]
mod fixtures;
pub mod names;
pub mod puzzle;
mod rng;
mod rules;
mod solver;

pub use ai::{best_traps, hard_move};
pub use rng::Rng;
pub use rules::{
    BadMove, Board, Cell, Cells, Game, IllegalMove, Mark, MoveFault, Outcome, Size, Symmetry,
};
pub use solver::{Analysis, Solver, Value};
