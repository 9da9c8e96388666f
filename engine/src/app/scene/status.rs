//! The closed sets of things that a scene says about the board.

use crate::Mark;
use crate::app::days::DayStreak;
use crate::app::goal::Goal;
use crate::app::timer::Millis;
use crate::app::tries::{SetTally, Tries};
use crate::puzzle::{Daily, Rung, Set};

/// What is on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActivityKind {
    /// The real round.
    RealRound,
    /// A position that is not counted.
    Practice,
    /// A finished round, step by step, or a retry of one of its moves.
    Review,
    /// A line of best play.
    Line,
    /// A puzzle.
    Puzzle,
    /// A game with a friend by link.
    LinkGame,
}

pub const REPLY_DELAY: Millis = 400;
pub const FADE: Millis = 200;

/// What the board is waiting for. The next deadline follows from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    /// A human's move.
    Move,
    /// The AI's move, or the verdict on a try.
    Reply,
    /// The end of the fade before a new round.
    Fade,
    /// A puzzle, which is being made or checked.
    Puzzle,
    /// A look at the position. Nobody has to move, but a press tries a move.
    Look,
    /// Nothing: the round is over, the puzzle is solved, or a friend elsewhere is to move.
    Nothing,
}

/// How the board stands. Where it speaks of a side, that is [`View::mark`](crate::app::View::mark).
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
    /// That was the last of a set, and so many were solved at the first try and without help.
    SetSolved(u8),
    /// A puzzle is on its way.
    Preparing,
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
    /// It is practice that began with switching the timer off.
    TimerIsOff,
    /// It is a game by link, and the player is to move or has been sent its end.
    LinkGame,
    /// The same, and its link is ready to be sent.
    LinkToSend,
    /// It is a daily that would count.
    DailyPuzzle,
    /// It is today's daily, which has been solved.
    DailySolved,
    /// It is the puzzle that has just climbed a rung.
    Climbed,
    /// It is the puzzle that has just earned the last star of the top rung.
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
        /// Its rung.
        rung: Rung,
        /// How many solutions in a row count towards the next rung.
        stars: u8,
        /// How many puzzles have been solved in all.
        solved: u32,
    },
    /// A daily.
    Daily {
        /// Which one.
        daily: Daily,
        /// What it has taken so far.
        tries: Tries,
        /// The player's runs of days, unless this daily is too far from today to count.
        streak: Option<DayStreak>,
    },
    /// One of a set.
    Set {
        /// Which set.
        set: Set,
        /// Its place there, from one.
        place: u8,
        /// How the puzzles have gone so far.
        tally: SetTally,
    },
}
