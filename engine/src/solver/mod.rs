//! Exact values for any position on either board, computed live and in slices.
//!
//! Everything rests on one yes-or-no `question`. `plan` asks it until it has values, `search`
//! answers it by trying moves, and `argument` spares the search all the moves it can.
//! `docs/solver.md` has the proofs.

mod argument;
mod ordering;
mod pairing;
mod plan;
mod question;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod value;

use alloc::vec::Vec;
use core::task::Poll;

use crate::{Board, Cell};
pub(crate) use plan::Inquiry;
pub(crate) use question::UNLIMITED;
use search::Search;
pub use value::{Analysis, Value};

/// Finds exact values. It remembers positions between calls, so keep one for a whole game.
///
/// ```
/// use tic_tac_toe_engine::{Cell, Game, Mark, Size, Solver, Value};
///
/// let board = Game::parse(Size::Five, Mark::X, "b2")?.board();
/// let mut solver = Solver::new();
///
/// // Only the centre saves O.
/// let centre = Cell::parse("c3").unwrap();
/// assert_eq!(solver.best_move(&board), Some((centre, Value::Draw)));
///
/// // The same for every cell, a thousand nodes at a time.
/// let analysis = loop {
///     if let std::task::Poll::Ready(analysis) = solver.poll_analysis(&board, 1_000) {
///         break analysis;
///     }
/// };
/// assert_eq!(analysis.value(Cell::parse("a1").unwrap()), Some(Value::Loss(10)));
/// # Ok::<(), tic_tac_toe_engine::BadMove>(())
/// ```
pub struct Solver {
    search: Search,
    /// The work in hand, and the answers it has had so far.
    job: Option<(Board, Purpose)>,
    answers: Vec<bool>,
}

/// Names a plan. With one purpose and one board, a plan must always ask the same questions.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    EveryCell,
    BestMove,
    /// Whether the board belongs to the pool of puzzles with this number.
    Puzzle(u8),
    /// Whether the side to move can win.
    Trap,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new() -> Self {
        Self { search: Search::new(table::BUCKETS), job: None, answers: Vec::new() }
    }

    /// The value of every legal move.
    pub fn analyse(&mut self, board: &Board) -> Analysis {
        finish(|| self.poll_analysis(board, u32::MAX))
    }

    /// One best move and its value, unless the game is over. Much quicker than [`Self::analyse`].
    pub fn best_move(&mut self, board: &Board) -> Option<(Cell, Value)> {
        finish(|| self.poll_best_move(board, u32::MAX))
    }

    /// Works on [`Self::analyse`] for at most `nodes` positions, or one if `nodes` is zero.
    ///
    /// Call it again with the same board to go on from exactly where it stopped. Any other request
    /// drops the unfinished one.
    pub fn poll_analysis(&mut self, board: &Board, nodes: u32) -> Poll<Analysis> {
        self.try_analysis(board, nodes).map_or(Poll::Pending, Poll::Ready)
    }

    pub(crate) fn try_analysis(&mut self, board: &Board, nodes: u32) -> Option<Analysis> {
        self.resume(board, Purpose::EveryCell, nodes).every_cell()
    }

    /// Works on [`Self::best_move`] in slices, as [`Self::poll_analysis`] does.
    pub fn poll_best_move(&mut self, board: &Board, nodes: u32) -> Poll<Option<(Cell, Value)>> {
        self.resume(board, Purpose::BestMove, nodes).best_move().map_or(Poll::Pending, Poll::Ready)
    }

    /// How many positions this solver has looked at in its life.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// Starts a slice of a plan. Its answers so far are kept, unless other work came between.
    pub(crate) fn resume(&mut self, board: &Board, purpose: Purpose, nodes: u32) -> Inquiry<'_> {
        if self.job != Some((*board, purpose)) {
            self.job = Some((*board, purpose));
            self.answers.clear();
            self.search.abandon();
        }
        self.search.allow(nodes);
        Inquiry::new(*board, &mut self.search, &mut self.answers)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// Polls until the work is done.
pub(crate) fn finish<T>(mut poll: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = poll() {
            return result;
        }
    }
}
