//! The searching half of Easy and Medium: alpha-beta, to the end on 3×3 and four plies on 5×5.

use crate::rng::Rng;
use crate::rules::{Geometry, Prospects};
use crate::{Board, Cell, Cells, Size};

/// Beyond any count of lines. The plies left are added to it, so that sooner wins score higher.
const WIN: i32 = 1_000;
const UNBOUNDED: i32 = 2 * WIN;

struct Node {
    geometry: &'static Geometry,
    mover: Prospects,
    waiter: Prospects,
    empty: Cells,
}

/// A move with the best score. They are tried in random order, so any that tie may be chosen.
pub(super) fn best_move(board: &Board, rng: &mut Rng) -> Option<Cell> {
    let plies = if board.size() == Size::Three { 9 } else { 4 };
    let root = Node {
        geometry: board.size().geometry(),
        mover: Prospects::of(board, board.turn()),
        waiter: Prospects::of(board, board.turn().other()),
        empty: board.empty_cells(),
    };
    let mut untried = board.legal_moves();
    let mut best = None;
    let mut best_score = -UNBOUNDED;
    while let Some(cell) = rng.pick(untried) {
        untried = untried - cell.into();
        let score = root.score(cell, plies, best_score, UNBOUNDED);
        if score > best_score {
            best = Some(cell);
            best_score = score;
        }
    }
    best
}

impl Node {
    /// The worth of `cell` to the mover, exact only if it lies between `floor` and `ceiling`.
    fn score(&self, cell: Cell, plies: i32, floor: i32, mut ceiling: i32) -> i32 {
        let lines = self.geometry.lines_through(cell);
        if !(self.mover.within_one & lines).is_empty() {
            return WIN + plies;
        }
        let next = Self {
            geometry: self.geometry,
            mover: self.waiter.blocked(lines),
            waiter: self.mover.advanced(lines),
            empty: self.empty - cell.into(),
        };
        if plies == 1 || next.empty.is_empty() {
            let worth = |side: &Prospects| side.worth(side.live) as i32;
            return worth(&next.waiter) - worth(&next.mover);
        }
        for reply in next.empty {
            ceiling = ceiling.min(-next.score(reply, plies - 1, -ceiling, -floor));
            if ceiling <= floor {
                break;
            }
        }
        ceiling
    }
}
