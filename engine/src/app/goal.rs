//! What a position asks of the side to move, when it is set as a puzzle.

use super::problem::NoPuzzle;
use crate::{Analysis, Value};

/// The task of a puzzle. Distances count the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Win in this many.
    Win(u8),
    /// Hold the draw, where the worst move loses in this many.
    Draw(u8),
}

impl Goal {
    pub(super) fn of(analysis: &Analysis) -> Result<Self, NoPuzzle> {
        let best = analysis.best_value().ok_or(NoPuzzle::Finished)?;
        let worst = analysis.worst_value();
        match best {
            Value::Loss(_) => Err(NoPuzzle::Lost),
            _ if worst.result() == best.result() => Err(NoPuzzle::NoWrongMove),
            Value::Win(_) => Ok(Self::Win(best.moves())),
            Value::Draw => Ok(Self::Draw(worst.moves())),
        }
    }
}
