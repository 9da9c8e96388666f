//! Makes puzzles and proves them: positions where X has a forced win, and one way to start it.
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
mod rung;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::task::{Poll, ready};

use crate::{Analysis, Board, Game, Mark, Size, Solver, Value};
pub use rung::Rung;

/// The time that a candidate takes outside the solver's search, counted in nodes.
const fn candidate_nodes(size: Size) -> u32 {
    match size {
        Size::Three => 5,
        Size::Five => 50,
    }
}

/// Makes puzzles, and remembers them so as not to repeat one, even turned or flipped.
///
/// A puzzle is a [`Game`] with X to move. X wins in exactly [`Rung::moves`], and only one first
/// move wins at all. From win in 2 up, O has no threat, so that move is never a forced block.
///
/// Which puzzle comes depends only on the rung, the seed and the puzzles already given. The rungs
/// on 3×3 run out, and then go round again.
#[derive(Default)]
pub struct Maker {
    rung: Rung,
    /// The number of the candidate in hand.
    candidate: u32,
    /// How many more candidates to try before a repeat will do.
    patience: u32,
    /// The fingerprints of the puzzles given, oldest first, each with its rung in the lowest bits.
    given: Vec<u32>,
}

impl Maker {
    /// A maker that has given nothing yet. It is on the easiest rung until it is started.
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops any unfinished work, and turns to the puzzles of `seed` on `rung`.
    pub fn start(&mut self, rung: Rung, seed: u32) {
        self.rung = rung;
        // Seeds that are close, as days are, must not run into the same candidates.
        self.candidate = seed.rotate_left(16);
        self.patience = u32::MAX;
    }

    /// As [`Self::start`], but the first puzzle is the one that a new maker would give, even if
    /// this one has given it before. With the day as the seed, everyone gets the same puzzle.
    pub fn start_daily(&mut self, rung: Rung, seed: u32) {
        self.start(rung, seed);
        self.patience = 0;
    }

    /// Works on the next puzzle for about as long as the solver takes over `nodes` positions.
    ///
    /// Every call makes progress, however small `nodes` is. Other use of `solver` between calls
    /// changes no result, but the proof of the candidate in hand starts again.
    pub fn poll(&mut self, solver: &mut Solver, mut nodes: u32) -> Poll<Game> {
        let moves = self.rung.moves();
        loop {
            let game = candidate::play(self.rung.size(), self.candidate);
            let (board, before) = (game.board(), solver.nodes());
            let proved = (moves == 1 || board.threats(Mark::O).is_empty())
                && winning_moves(&ready!(solver.poll_analysis_if(&board, Some(moves), nodes))) == 1;
            self.candidate = self.candidate.wrapping_add(1);
            if proved && self.accept(&board) {
                self.patience = u32::MAX;
                return Poll::Ready(game);
            }
            // Every candidate comes up in the end, so this makes the search certain to finish.
            self.patience = self.patience.saturating_sub(1);
            let searched = (solver.nodes() - before) as u32;
            nodes = nodes.saturating_sub(searched + candidate_nodes(board.size()));
            if nodes == 0 {
                return Poll::Pending;
            }
        }
    }

    /// Adds a puzzle to those given, unless it would be a needless repeat.
    fn accept(&mut self, board: &Board) -> bool {
        const RUNGS: u32 = Rung::COUNT as u32;
        let rung = u32::from(self.rung.index());
        let print = candidate::fingerprint(board) / RUNGS * RUNGS + rung;
        // A puzzle may come again once all the others of its rung have come since.
        let (supply, mut to_wait) = (self.rung.supply(), 0_u32);
        for &old in &self.given {
            if old == print {
                to_wait = supply;
            }
            to_wait = to_wait.saturating_sub(u32::from(old % RUNGS == rung));
        }
        if to_wait == 0 {
            self.given.push(print);
        }
        to_wait == 0 || self.patience == 0
    }
}

fn winning_moves(analysis: &Analysis) -> usize {
    let mut count = 0;
    for cell in analysis.board().legal_moves() {
        count += usize::from(matches!(analysis.value(cell), Some(Value::Win(_))));
    }
    count
}
