//! The one question the solver asks: can the attacker force a win within so many moves?

use crate::rules::{Geometry, Lines, Prospects};
use crate::{Board, Cell, Cells, Mark, Size};

/// More moves than one side can ever make.
pub(crate) const UNLIMITED: u8 = 14;

#[derive(Clone, Copy)]
pub(super) struct Question {
    pub attacker: Prospects,
    pub defender: Prospects,
    pub empty: Cells,
    pub size: Size,
    pub attackers_turn: bool,
    /// How many more moves the attacker may make.
    pub moves: u8,
}

impl Question {
    /// Can `attacker` win at all from this unfinished position?
    pub fn new(board: &Board, attacker: Mark) -> Self {
        Self {
            attacker: Prospects::of(board, attacker),
            defender: Prospects::of(board, attacker.other()),
            empty: board.empty_cells(),
            size: board.size(),
            attackers_turn: board.turn() == attacker,
            moves: UNLIMITED,
        }
    }

    #[inline(always)]
    pub fn geometry(&self) -> &'static Geometry {
        self.size.geometry()
    }

    /// The side to move, then the other.
    #[inline(always)]
    pub fn sides(&self) -> (&Prospects, &Prospects) {
        if self.attackers_turn {
            (&self.attacker, &self.defender)
        } else {
            (&self.defender, &self.attacker)
        }
    }

    /// The lines that can still decide the answer: the attacker's, then the defender's. The
    /// defender's count only if they can be completed before the attacker's last move.
    #[inline(always)]
    pub fn lines_in_reach(&self) -> (Lines, Lines) {
        let defenders_moves = self.moves - u8::from(self.attackers_turn);
        (self.attacker.within(self.moves), self.defender.within(defenders_moves))
    }

    /// The same question once the side to move has taken `cell`, which must not win.
    #[inline(always)]
    pub fn after(&self, cell: Cell) -> Self {
        let lines = self.geometry().lines_through(cell);
        let (attacker, defender) = if self.attackers_turn {
            (self.attacker.advanced(lines), self.defender.blocked(lines))
        } else {
            (self.attacker.blocked(lines), self.defender.advanced(lines))
        };
        // No limit stays no limit, so that the table can use the answer at any depth.
        let spent = self.attackers_turn && self.moves != UNLIMITED;
        Self {
            attacker,
            defender,
            empty: self.empty - cell.into(),
            size: self.size,
            attackers_turn: !self.attackers_turn,
            moves: self.moves - u8::from(spent),
        }
    }
}
