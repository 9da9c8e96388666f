//! What a position asks of the side to move, when it is set as a puzzle.

use super::problem::NoPuzzle;
use crate::{Analysis, Value};

/// The task of a puzzle. Distances count the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Win in this many.
    Win(u8),
    /// Hold the draw, where the wrong move that holds out longest loses in this many.
    Draw(u8),
}

impl Goal {
    pub(super) fn of(analysis: &Analysis) -> Result<Self, NoPuzzle> {
        let best = analysis.best_value().ok_or(NoPuzzle::Finished)?;
        if let Value::Loss(_) = best {
            return Err(NoPuzzle::Lost);
        }
        let mut longest_loss = None;
        for cell in analysis.board().legal_moves() {
            if let Some(wrong) = analysis.value(cell).filter(|value| value.result() < best.result())
            {
                longest_loss = longest_loss.max(Some(wrong.moves()));
            }
        }
        let longest_loss = longest_loss.ok_or(NoPuzzle::NoWrongMove)?;
        Ok(if best == Value::Draw { Self::Draw(longest_loss) } else { Self::Win(best.moves()) })
    }

    /// What is left of it after so many right moves.
    pub(super) fn after(self, made: u8) -> Self {
        match self {
            Self::Win(moves) => Self::Win(moves.saturating_sub(made)),
            Self::Draw(_) => self,
        }
    }
}
