//! The solver's results for the positions of one game.
//!
//! A result is found only by its whole position, so one for an old position cannot be shown.

use alloc::vec::Vec;
use core::task::Poll;

use crate::{Analysis, Board, Cell, Solver};

/// About two milliseconds of a laptop's time: a slow phone still takes input between slices.
pub(super) const SLICE_NODES: u32 = 12_000;

pub(super) struct Analyses {
    solver: Solver,
    /// One slot for each number of empty cells.
    slots: Vec<Option<Analysis>>,
}

impl Analyses {
    pub fn new() -> Self {
        Self { solver: Solver::new(), slots: alloc::vec![None; Cell::COUNT + 1] }
    }

    pub fn get(&self, board: &Board) -> Option<&Analysis> {
        self.slots.get(board.empty_cells().len())?.as_ref().filter(|known| known.board() == board)
    }

    /// Spends up to `nodes` on `board`, dropping any unfinished work on another. Returns how many
    /// are left over.
    pub fn work_on(&mut self, board: &Board, nodes: u32) -> u32 {
        let before = self.solver.nodes();
        if let Poll::Ready(analysis) = self.solver.poll_analysis(board, nodes)
            && let Some(slot) = self.slots.get_mut(board.empty_cells().len())
        {
            *slot = Some(analysis);
        }
        nodes.saturating_sub(((self.solver.nodes() - before) as u32).max(1))
    }
}
