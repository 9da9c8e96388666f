//! The closed sets of things that a view says about the board.

use crate::Mark;
use crate::app::goal::Goal;
use crate::app::timer::Millis;
use crate::puzzle::{Daily, Rung};

/// What is on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// The real round.
    Round,
    /// A position that is not counted.
    Practice,
    /// A finished round, step by step, or a retry of one of its moves.
    Review,
    /// A line of best play.
    Line,
    /// A puzzle.
    Puzzle,
}

pub const REPLY_DELAY: Millis = 400;
pub const FADE: Millis = 200;

/// What the board is waiting for. The next deadline follows from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// A human's move.
    Turn,
    /// The AI's.
    Reply,
    /// The end of the fade before a new round.
    Fading,
    /// Nothing: the round is over, or the puzzle solved.
    Over,
    /// Nothing: a position is on show, and nobody has to move.
    Watching,
    /// A puzzle, which is being made or checked.
    Preparing,
}

/// How the board stands. Where it speaks of a side, that is [`View::mark`](super::View::mark).
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Status {
    /// The side is to move.
    Turn,
    /// The side has a line.
    Won,
    /// The other side ran out of time.
    WonOnTime,
    /// The board is full.
    Draw,
    /// A line is laid out in which this mark wins.
    Line(Mark),
    /// A review or a line is at a step.
    Step,
    /// The board has a move that is no part of the review or line.
    WhatIf,
    /// This is what is left of the puzzle's task.
    Solve(Goal),
    /// The move let the result go.
    NotQuite,
    /// The move wins, but not soon enough.
    TooSlow,
    /// The side has solved the puzzle.
    Solved,
    /// A puzzle is on its way.
    Preparing,
}

/// What the player should turn to next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    /// A move, their own or the AI's.
    Board,
    /// The main button.
    Main,
    /// Review.
    Review,
    /// Retry, or in a puzzle Try again.
    Retry,
    /// The next step.
    Step,
    /// Next puzzle.
    NextPuzzle,
    /// Share result.
    ShareResult,
}

/// A remark on the round on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// It is not counted, and the real round waits beneath it.
    Practice,
    /// It set a new best streak.
    NewRecord,
    /// It was won with help, so the streak did not grow.
    AssistedWin,
    /// The AI won it on the board with the coach off, so a review has something to teach.
    WorthReviewing,
    /// It was lost on time, and the timer is still on.
    TimerCanBeTurnedOff,
    /// It has just replaced an unfinished round, which Undo brings back.
    CanRestore,
    /// It was drawn against Hard without help, and nobody can do better.
    PerfectDraw,
    /// It is today's daily, which has been solved.
    DailySolved,
    /// It is the puzzle that has just climbed a step.
    Climbed,
    /// It is the puzzle that has just earned the last star of the top step.
    AtTheTop,
    /// It is the last puzzle of a set, and has been solved.
    SetFinished,
    /// It is any other puzzle of the ladder.
    LadderPuzzle,
}

/// Which puzzle is on the board, unless it came as a position in a link.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Progress {
    /// One of the ladder.
    Ladder {
        /// Its step.
        step: Rung,
        /// How many solutions in a row count towards the next step.
        stars: u8,
        /// How many puzzles have been solved in all.
        solved: u32,
    },
    /// A daily.
    Daily {
        /// Which one.
        daily: Daily,
        /// The run of days on which the player has solved one.
        streak: u32,
    },
    /// One of a set.
    Set {
        /// Its place there, from one.
        place: u8,
    },
    /// The last of a set, solved.
    SetDone {
        /// How many were solved at the first try and without help.
        clean: u8,
    },
}
