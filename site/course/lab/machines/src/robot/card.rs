//! The cards, each of which gives some of the empty cells.

use engine::{Board, Cell, Cells};

use crate::minimax::cells_where;

/// One rule. A *threat* is an empty cell that would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// Complete a line.
    Win,
    /// Take the opponent's threat.
    Block,
    /// Have two threats.
    Fork,
    /// If the opponent could fork, make one threat whose block is no fork.
    Chase,
    /// Take a cell where the opponent would have two threats.
    Spoil,
    /// Have a threat.
    Threat,
    /// Take the centre.
    Centre,
    /// Take the corner opposite one of the opponent's.
    Opposite,
    /// Take a corner.
    Corner,
    /// Take the middle of a side.
    Edge,
}

impl Card {
    /// Every card, the more urgent first.
    pub const ALL: [Self; 10] = [
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::Chase,
        Self::Spoil,
        Self::Threat,
        Self::Centre,
        Self::Opposite,
        Self::Corner,
        Self::Edge,
    ];

    /// Its name in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::Chase => "chase",
            Self::Spoil => "spoil",
            Self::Threat => "threat",
            Self::Centre => "centre",
            Self::Opposite => "opposite",
            Self::Corner => "corner",
            Self::Edge => "edge",
        }
    }

    /// The card with this name, in British or American spelling.
    pub fn named(name: &str) -> Option<Self> {
        let name = if name == "center" { "centre" } else { name };
        Self::ALL.into_iter().find(|card| card.name() == name)
    }

    /// The cells that it gives to the player to move.
    pub fn cells(self, board: &Board) -> Cells {
        let (mover, opponent) = (board.turn(), board.turn().other());
        let placed = |is_wanted: &dyn Fn(Cell) -> bool| {
            board.legal_moves().filter(|&cell| is_wanted(cell)).collect()
        };
        match self {
            Self::Win => board.threats(mover),
            Self::Block => board.threats(opponent),
            Self::Fork => board.forks_of(mover),
            Self::Spoil => board.forks_of(opponent),
            Self::Chase if board.forks_of(opponent).is_empty() => Cells::NONE,
            Self::Chase => cells_where(board, &mut |next| {
                let threats = next.threats(mover);
                threats.len() == 1 && (threats & next.forks_of(opponent)).is_empty()
            }),
            Self::Threat => cells_where(board, &mut |next| !next.threats(mover).is_empty()),
            Self::Centre => placed(&|cell| middles(cell) == 2),
            Self::Edge => placed(&|cell| middles(cell) == 1),
            Self::Corner => placed(&|cell| middles(cell) == 0),
            Self::Opposite => placed(&|cell| {
                let opposite = Cell::new(2 - cell.column(), 2 - cell.row());
                middles(cell) == 0 && opposite.and_then(|it| board.mark_at(it)) == Some(opponent)
            }),
        }
    }
}

/// How many of the middle row and the middle column a cell lies on.
fn middles(cell: Cell) -> u8 {
    cell.column() % 2 + cell.row() % 2
}
