//! What the board and each of its cells show.

use super::Screen;
use crate::app::state::Phase;
use crate::app::{Advice, Reason};
use crate::{Cell, Cells, Mark, Value};

/// How the coach points at a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ring {
    /// It is good for the mover.
    Good,
    /// It is a danger.
    Danger,
}

/// One cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellView {
    /// The mark in it.
    pub mark: Option<Mark>,
    /// What playing it leads to.
    pub value: Option<Value>,
    /// Whether the coach is pointing at it.
    pub ring: Option<Ring>,
    /// Whether a press would place a mark.
    pub playable: bool,
    /// Whether it is the last move.
    pub last: bool,
    /// Whether it lies on a winning line.
    pub won: bool,
}

impl Screen<'_> {
    /// Whether a press on an empty cell would place a mark.
    pub fn takes_marks(self) -> bool {
        matches!(self.0.phase, Phase::Turn) || self.0.invites_retry()
    }

    /// Whether the marks are fading before a new round.
    pub fn is_fading(self) -> bool {
        matches!(self.0.phase, Phase::Fading { .. })
    }

    /// Whether words may name cells, so that the edges must show their letters and digits.
    pub fn shows_rulers(self) -> bool {
        self.round().coach
            || self.advice().is_some()
            || self.walk().is_some()
            || self.0.bad_link.is_some()
    }

    /// The mark that has a line.
    pub fn winner(self) -> Option<Mark> {
        let board = self.round().game.board();
        board.winning_lines().next().map(|_| board.turn().other())
    }

    /// What `cell` shows.
    pub fn cell(self, cell: Cell) -> CellView {
        let board = self.round().game.board();
        let (mark, (good, danger)) = (board.mark_at(cell), mentioned(self.advice()));
        CellView {
            mark,
            value: self.0.coach.values.as_ref().and_then(|values| values.value(cell)),
            ring: if good.contains(cell) {
                Some(Ring::Good)
            } else {
                danger.contains(cell).then_some(Ring::Danger)
            },
            playable: mark.is_none() && self.takes_marks(),
            last: self.last_move() == Some(cell),
            won: board.winning_lines().any(|line| line.contains(cell)),
        }
    }
}

/// The cells that the advice is about: those good for the mover, and those bad.
fn mentioned(advice: Option<&Advice>) -> (Cells, Cells) {
    let verdict = match advice {
        Some(Advice::Hint(verdict)) => return (verdict.cell.into(), Cells::NONE),
        Some(Advice::Puzzle(verdict)) => return (Cells::NONE, verdict.cell.into()),
        Some(&Advice::Retry(cell)) => return (Cells::NONE, cell.into()),
        Some(Advice::Move(verdict) | Advice::Solved(verdict)) => verdict,
        None => return Default::default(),
    };
    let better = verdict.better.unwrap_or(verdict.cell).into();
    let left_open = verdict.left_open.map_or(Cells::NONE, Cells::from);
    match verdict.reason {
        Reason::MissedBlock(at) | Reason::AllowedWin(at) | Reason::StopsFork(at) => {
            (better, at.into())
        }
        Reason::AllowedFork(at, threats) => (better, threats | at.into()),
        Reason::Forks(threats) => (threats, Cells::NONE),
        Reason::Threatens(at) => (at.into(), Cells::NONE),
        Reason::Wins => Default::default(),
        Reason::Keeps if matches!(verdict.value, Value::Loss(_)) => (Cells::NONE, left_open),
        Reason::Keeps | Reason::MissedWin | Reason::WinsSlowly | Reason::Blocks => {
            (better, left_open)
        }
    }
}
