//! The solver's results for the positions of one game, and the position that it is to solve next.
//!
//! A result is found only by its whole position, so one for an old position cannot be shown.

use crate::ai::Traps;
use crate::{Analysis, Board, Cell, Solver};

/// About two milliseconds of a laptop's time: a slow phone still takes input between slices.
pub(super) const SLICE_NODES: u32 = 12_000;

pub(super) struct Analyses {
    requested: Option<Board>,
    pub solver: Solver,
    traps: Option<Traps>,
    wants_traps: bool,
    /// One slot for each number of empty cells.
    slots: [Option<Analysis>; Cell::COUNT + 1],
}

impl Analyses {
    pub fn new() -> Self {
        Self {
            requested: None,
            solver: Solver::new(),
            traps: None,
            wants_traps: false,
            slots: [None; Cell::COUNT + 1],
        }
    }

    /// The analysis of `board`. If it is not known, it is solved next, unless another is waiting.
    #[inline(never)]
    pub fn request(&mut self, board: Board) -> Option<&Analysis> {
        let slot = self.slots.get(board.empty_cells().len())?;
        let known = slot.as_ref().filter(|known| *known.board() == board);
        if known.is_none() && self.requested.is_none() {
            self.requested = Some(board);
        }
        known
    }

    /// The traps of `board`. If they are not known, they are sought once it has been analysed.
    pub fn request_traps(&mut self, board: Board, node_budget: u32) -> Option<&Traps> {
        if self.traps.as_ref().is_none_or(|traps| traps.board() != board) {
            self.traps = Some(Traps::new(self.request(board)?, node_budget));
        }
        let known = self.traps.as_ref().filter(|traps| traps.is_done());
        self.wants_traps = known.is_none();
        known
    }

    pub fn forget_request(&mut self) {
        self.requested = None;
        self.wants_traps = false;
    }

    pub fn is_busy(&self) -> bool {
        self.requested.is_some() || self.wants_traps
    }

    /// Spends up to `nodes` on the position requested, and returns how many are left over.
    pub fn work(&mut self, nodes: u32) -> u32 {
        let before = self.solver.nodes();
        if self.requested.is_none()
            && let Some(traps) = &mut self.traps
        {
            // `request_traps` sees for itself when they are done.
            let _ = traps.poll(&mut self.solver, nodes);
        } else if let Some(board) = &self.requested
            && let Some(analysis) = self.solver.try_analysis(board, nodes)
            && let Some(slot) = self.slots.get_mut(board.empty_cells().len())
        {
            *slot = Some(analysis);
        }
        nodes.saturating_sub(((self.solver.nodes() - before) as u32).max(1))
    }
}
