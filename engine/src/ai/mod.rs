//! The opponent: how each level and style chooses a move.

mod minimax;
#[cfg(test)]
mod tests;
mod traps;

use crate::rng::Rng;
use crate::rules::Prospects;
use crate::{Board, Cell};
pub(crate) use traps::{TRAP_NODES, Trap, Traps};
pub use traps::{best_traps, hard_move};

/// How strong the AI is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// Mostly or wholly random.
    Easy,
    /// Sensible, but open to a trap.
    #[default]
    Medium,
    /// Perfect, and sets traps.
    Hard,
}

/// How Easy and Medium fall short of perfect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Each move is either random or searched, by chance.
    #[default]
    Mixed,
    /// Easy is always random, and Medium follows simple rules.
    Fixed,
}

/// A way to choose one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    Random,
    Rules,
    Minimax,
    /// Needs the solver: see [`Traps::choose`].
    Perfect,
}

impl Method {
    pub fn draw(level: Level, style: Style, rng: &mut Rng) -> Self {
        let usual = rng.below(10) < 7;
        match (level, style, usual) {
            (Level::Hard, ..) => Self::Perfect,
            (Level::Easy, Style::Fixed, _) => Self::Random,
            (Level::Medium, Style::Fixed, _) => Self::Rules,
            (Level::Easy, _, true) | (Level::Medium, _, false) => Self::Random,
            (Level::Easy, _, false) | (Level::Medium, _, true) => Self::Minimax,
        }
    }

    /// The move, unless the game is over or this method needs the solver.
    pub fn quick_move(self, board: &Board, rng: &mut Rng) -> Option<Cell> {
        match self {
            Self::Random => rng.pick(board.legal_moves()),
            Self::Rules => Some(by_rules(board, rng)),
            Self::Minimax => minimax::best_move(board, rng),
            Self::Perfect => None,
        }
    }
}

/// Wins, else blocks, else takes a cell on the most lines that the opponent has not closed.
fn by_rules(board: &Board, rng: &mut Rng) -> Cell {
    let wins = board.threats(board.turn());
    let blocks = board.threats(board.turn().other());
    let open = Prospects::of(board, board.turn()).live;
    board.legal_moves().best_by(|cell| {
        let urgency = 2 * usize::from(wins.contains(cell)) + usize::from(blocks.contains(cell));
        let lines = (open & board.size().geometry().lines_through(cell)).len();
        (urgency * 16 + lines) * 256 + rng.below(256)
    })
}
