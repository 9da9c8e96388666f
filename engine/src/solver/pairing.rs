//! Proofs that the attacker can never complete a line, found without searching.
//!
//! If every line contains a pair of empty cells and no two pairs overlap, the defender answers
//! each cell with its partner and the attacker completes nothing. Pairs are chosen greedily, so a
//! failure proves nothing.

use super::question::Question;
use crate::rules::{Geometry, Line, Lines, Prospects};
use crate::{Cell, Cells};

/// The worth of a completed line. By Erdős and Selfridge, a defender who moves first can keep the
/// attacker's total worth from rising, so a total below this never becomes a win.
const COMPLETE: usize = 16;

/// Above these totals a pairing is too rare to be worth looking for.
const HOPELESS_MOVING_SECOND: usize = 24;
const HOPELESS_MOVING_FIRST: usize = 32;

/// Whether the defender can hold every line that the attacker has the moves to complete.
pub(super) fn defence_holds(question: &Question) -> bool {
    let out_of_reach = question.attacker.live - question.attacker.within(question.moves);
    let attacker = question.attacker.blocked(out_of_reach);
    let total = attacker.worth(attacker.live);
    let pairing = Pairing { geometry: question.geometry(), attacker, free: question.empty };
    if question.attackers_turn {
        return total <= HOPELESS_MOVING_SECOND && pairing.completes(false);
    }
    // The defender's move can mend a line that the pairs miss, or clear the way before pairing.
    total <= HOPELESS_MOVING_FIRST
        && (pairing.completes(true) || pairing.defended(pairing.busiest_cell()).completes(false))
}

#[derive(Clone, Copy)]
struct Pairing {
    geometry: &'static Geometry,
    /// The lines that hold no pair yet, supposing the attacker gets every paired cell on them.
    attacker: Prospects,
    free: Cells,
}

impl Pairing {
    fn completes(&self, mut move_in_hand: bool) -> bool {
        let mut rest = *self;
        loop {
            let attacker = rest.attacker;
            if let Some(last_cell) = attacker.threats(rest.geometry, rest.free).first() {
                if !move_in_hand {
                    return false;
                }
                move_in_hand = false;
                rest = rest.defended(last_cell);
                continue;
            }
            // An attacker who moves first can at most double the total.
            let total = attacker.worth(attacker.live);
            if total < if move_in_hand { COMPLETE } else { COMPLETE / 2 } {
                return true;
            }
            let Some(line) = attacker.nearest() else { return true };
            rest = rest.paired(line);
        }
    }

    #[inline(always)]
    fn defended(&self, cell: Cell) -> Self {
        let attacker = self.attacker.blocked(self.geometry.lines_through(cell));
        Self { attacker, free: self.free - cell.into(), ..*self }
    }

    /// Pairs the two free cells of `line` that other lines will miss least.
    #[inline(always)]
    fn paired(&self, line: Line) -> Self {
        let cells = self.geometry.cells_on(line) & self.free;
        // Two lines may overlap along one row, and then a single pair can serve both.
        let along = self.geometry.lines_along(line);
        let one = self.cheapest(cells, along);
        let other = self.cheapest(cells - one.into(), along);
        let a = self.geometry.lines_through(one);
        let b = self.geometry.lines_through(other);
        let attacker = self.attacker.blocked(a & b).advanced(a | b);
        Self { attacker, free: self.free - one.into() - other.into(), ..*self }
    }

    /// The cell on most live lines among `along`, and then on fewest others.
    #[inline(always)]
    fn cheapest(&self, cells: Cells, along: Lines) -> Cell {
        cells.best_by(
            #[inline(always)]
            |cell| {
                let lines = self.geometry.lines_through(cell) & self.attacker.live;
                8 * (1 + (lines & along).len()) - lines.len()
            },
        )
    }

    fn busiest_cell(&self) -> Cell {
        self.free.best_by(|cell| self.attacker.worth(self.geometry.lines_through(cell)))
    }
}
