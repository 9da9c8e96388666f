//! What can go wrong, as data for the page to put into words.

use crate::BadMove;

/// Something that went wrong, which the game plays on through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    /// The store is refused or full.
    NotSaving,
    /// The store holds a newer format, which is being left alone.
    NewerSave,
    /// Part of the store was unreadable, and has been reset.
    DamagedSave,
    /// A link could not be opened.
    BadLink(LinkError),
    /// A link was set as a puzzle, but has opened as plain practice.
    NoPuzzle(NoPuzzle),
}

/// Why a position cannot be a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoPuzzle {
    /// Its game is over.
    Finished,
    /// The side to move has lost.
    Lost,
    /// Every move keeps the result.
    NoWrongMove,
}

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    /// It is over 2,000 characters long.
    TooLong,
    /// It has none of a link's keys.
    NoPosition,
    /// It has lost its end, a move, or part of a key.
    Cut,
    /// It names more than one position, daily or set.
    Mixed,
    /// It has a step and no set, or a set and no step.
    HalfASet,
    /// The key has a value that is none of those allowed.
    BadValue(Key),
    /// The key comes twice with different values, as when two links are pasted together.
    Repeated(Key),
    /// A move is unreadable or illegal.
    BadMove(BadMove),
}

/// What a link may set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// The board.
    Size,
    /// Who made the first move.
    First,
    /// The human's mark against the AI.
    You,
    /// The opponent.
    Vs,
    /// Whether the coach is on.
    Coach,
    /// Whether the position is an exercise.
    Puzzle,
    /// How many moves there are.
    Marks,
    /// The moves so far.
    Moves,
    /// The number of a daily.
    Day,
    /// The step of a set.
    Step,
    /// The number of a set.
    Set,
}
