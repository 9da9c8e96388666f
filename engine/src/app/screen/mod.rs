//! All that is on show, in the form that this repository's page draws it: the page derives nothing.
//!
//! This changes with the page, and is no part of the engine's public API. It borrows from the
//! state, because the copies in a [`View`](super::View) would cost the page kilobytes.

mod board;
mod buttons;

use alloc::string::String;

use super::coaching::Task;
pub use super::formats::{KEYS, Key, MARKS, OPPONENTS, STYLES, parse_number, push_number};
use super::ladder::RUN_TO_CLIMB;
use super::puzzles::Puzzle;
use super::state::{Phase, Scene, State};
use super::walk::Pose;
pub use super::walk::Walk;
use super::{Clock, Level, News, Problem, Round, Settings, Tally, formats};
pub use crate::coach::{Claim, Effect, Remark};
pub use crate::names::Table;
use crate::{Cell, Cells, Mark, Outcome};
pub use board::{CellView, Ring, Stroke};
pub use buttons::{Lead, MainAction, Offer};

/// What to draw.
#[derive(Clone, Copy)]
pub struct Screen<'a>(pub(super) &'a State);

/// A remark on the round on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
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
    /// It is the puzzle that everyone gets first on this rung today.
    TodaysPuzzle,
    /// It is the puzzle that has just climbed a rung.
    Climbed,
    /// It is any other puzzle of the ladder.
    LadderPuzzle,
}

/// What is on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// The real round.
    Round,
    /// A position that is not counted.
    Practice,
    /// A finished round, step by step.
    Review,
    /// A line of best play.
    Line,
    /// A puzzle.
    Puzzle,
}

/// Who plays a mark, as the words name them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// The one human.
    You,
    /// The AI.
    Ai,
    /// One of two friends.
    X,
    /// The other.
    O,
}

/// How the round on the board stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// This mark is to move.
    Turn(Mark),
    /// This mark has a line.
    Won(Mark),
    /// The other mark ran out of time.
    WonOnTime(Mark),
    /// The board is full.
    Draw,
    /// A review is at its start.
    Start,
    /// A line is laid out in which this mark wins.
    Line(Mark),
    /// A review or a line is at a step, and this mark made the move.
    Step(Mark),
    /// This mark has been given a move that is no part of the review or line.
    WhatIf(Mark),
    /// This mark is to win a puzzle in so many more moves.
    WinIn(Mark, u8),
    /// This mark is to hold the draw.
    FindDraw(Mark),
    /// The move let the result go.
    NotQuite,
    /// The move wins, but not soon enough.
    TooSlow,
    /// This mark has solved the puzzle.
    Solved(Mark),
    /// A puzzle is on its way.
    Preparing,
}

/// What the timer's ring holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Dial {
    /// The player has switched it off.
    Off,
    /// It is on, but the coach or the round's end has stopped it.
    Unused,
    /// The seconds left.
    Seconds,
}

impl Round {
    /// Who plays `mark`.
    #[doc(hidden)]
    #[inline(never)]
    pub fn player(&self, mark: Mark) -> Player {
        match (self.two_player, mark) {
            (false, _) if mark == self.human => Player::You,
            (false, _) => Player::Ai,
            (true, Mark::X) => Player::X,
            (true, Mark::O) => Player::O,
        }
    }

    /// The AI's level, unless two people play.
    #[doc(hidden)]
    pub fn opponent(&self) -> Option<Level> {
        (!self.two_player).then_some(self.level)
    }
}

impl<'a> Screen<'a> {
    /// What the last event led to.
    pub fn news(self) -> &'a [News] {
        &self.0.news
    }

    /// What is on the board.
    pub fn mode(self) -> Mode {
        match self.0.scene {
            Scene::Real => Mode::Round,
            Scene::Practice => Mode::Practice,
            Scene::Review(_) => Mode::Review,
            Scene::Line(_) => Mode::Line,
            Scene::Puzzle(_) => Mode::Puzzle,
        }
    }

    /// Whether a human has just won.
    pub fn is_joyful(self) -> bool {
        matches!(self.status(), Status::Won(mark) | Status::Solved(mark) if self.round().is_human(mark))
    }

    /// The round on the board.
    pub fn round(self) -> &'a Round {
        &self.0.round
    }

    /// The move that led to it.
    pub fn last_move(self) -> Option<Cell> {
        self.0.round.game.last_move()
    }

    /// How it stands.
    pub fn status(self) -> Status {
        let round = self.round();
        let turn = round.game.board().turn();
        match (self.0.phase, self.0.task(), self.walk()) {
            (Phase::Preparing, ..) => return Status::Preparing,
            (Phase::Turn, Task::Solve(0), _) => return Status::FindDraw(turn),
            (Phase::Turn, Task::Solve(moves), _) => return Status::WinIn(turn, moves),
            (Phase::Over { .. }, Task::Solve(_), _) => return Status::Solved(round.human),
            (Phase::Watching, ..) if self.0.is_players_own_try() => {
                let is_slow =
                    matches!(self.remarks(), [Some(Remark { claim: Claim::TooSlow, .. }), ..]);
                return if is_slow { Status::TooSlow } else { Status::NotQuite };
            }
            (Phase::Watching, _, Some(walk)) => {
                return match (walk.pose, walk.step, walk.standing(0)) {
                    (Pose::WhatIf, ..) => Status::WhatIf(turn.other()),
                    (_, 1.., _) => Status::Step(turn.other()),
                    (_, 0, Some(Some(winner))) => Status::Line(winner),
                    (_, 0, _) => Status::Start,
                };
            }
            _ => {}
        }
        match round.outcome() {
            None => Status::Turn(turn),
            Some(Outcome::Win(mark)) if round.forfeit => Status::WonOnTime(mark),
            Some(Outcome::Win(mark)) => Status::Won(mark),
            Some(Outcome::Draw) => Status::Draw,
        }
    }

    /// The review or line in progress.
    pub fn walk(self) -> Option<&'a Walk> {
        self.0.walk()
    }

    /// The coach's sentences, in order.
    pub fn remarks(self) -> &'a [Option<Remark>] {
        &self.0.coach.comment.remarks
    }

    /// The cells in which `mark` would complete a line.
    pub fn threats(self, mark: Mark) -> Cells {
        self.round().game.board().threats(mark)
    }

    /// The timer.
    pub fn clock(self) -> Clock {
        self.0.clock()
    }

    /// What its ring holds.
    pub fn dial(self) -> Dial {
        match (self.settings().timer, self.round().coach || self.round().outcome().is_some()) {
            (false, _) => Dial::Off,
            (true, true) => Dial::Unused,
            (true, false) => Dial::Seconds,
        }
    }

    /// The score between the players now on the board.
    pub fn tally(self) -> &'a Tally {
        self.0.scoreboard.tally(self.round())
    }

    /// The current streak and the best, in a real round against the AI.
    pub fn streaks(self) -> Option<(u32, u32)> {
        let counts = self.mode() == Mode::Round && !self.round().two_player;
        counts.then_some((self.0.scoreboard.streak, self.0.saved.best_streak))
    }

    /// The last ten rounds, newest first.
    pub fn history(self) -> &'a [Round] {
        &self.0.saved.history
    }

    /// The stored choices.
    pub fn settings(self) -> &'a Settings {
        &self.0.saved.settings
    }

    /// The rung, counting from one, and how many puzzles have been solved. Not for a link's puzzle.
    pub fn ladder(self) -> Option<(u8, u32)> {
        self.0.puzzle()?.rung?;
        Some((self.0.rung().index() + 1, self.0.saved.ladder.solved))
    }

    /// How many puzzles in a row have been solved towards the next rung.
    pub fn run(self) -> u32 {
        let climbed = self.0.puzzle().is_some_and(|puzzle| puzzle.climbed);
        if climbed { RUN_TO_CLIMB } else { self.0.saved.ladder.run }
    }

    /// Adds what a link to the position has after its `#`. A puzzle shares as itself.
    pub fn write_link(self, text: &mut String) {
        let mut round = *self.round();
        let is_puzzle = self.0.puzzle().is_some_and(|puzzle| puzzle.goal.is_some());
        if is_puzzle {
            round.game.rewind_to(round.given.into());
        }
        formats::write_link(text, &round);
        if is_puzzle || self.0.shares_as_puzzle {
            text.push_str("&puzzle=1");
        }
    }

    /// What has gone wrong, until it is dismissed.
    pub fn problem(self) -> Option<&'a Problem> {
        self.0.bad_link.as_ref().or(self.0.storage_problem.as_ref())
    }

    /// A remark on the round.
    pub fn note(self) -> Option<Note> {
        let round = self.round();
        match self.0.scene {
            Scene::Real => {}
            Scene::Puzzle(Puzzle { climbed: true, .. }) => return Some(Note::Climbed),
            Scene::Puzzle(Puzzle { is_todays: true, .. }) => return Some(Note::TodaysPuzzle),
            Scene::Puzzle(Puzzle { rung: Some(_), .. }) => return Some(Note::LadderPuzzle),
            Scene::Practice | Scene::Review(_) | Scene::Line(_) | Scene::Puzzle(_) => {
                return Some(Note::Practice);
            }
        }
        match self.status() {
            _ if matches!(self.0.phase, Phase::Over { new_record: true }) => Some(Note::NewRecord),
            Status::WonOnTime(_) => self.settings().timer.then_some(Note::TimerCanBeTurnedOff),
            Status::Turn(_) => self.0.can_restore().then_some(Note::CanRestore),
            _ if round.two_player => None,
            Status::Won(Mark::O) => (!round.coach).then_some(Note::WorthReviewing),
            Status::Won(Mark::X) => round.assisted.then_some(Note::AssistedWin),
            Status::Draw => {
                (round.level == Level::Hard && !round.assisted).then_some(Note::PerfectDraw)
            }
            // Only practice has these.
            Status::Start
            | Status::Line(_)
            | Status::Step(_)
            | Status::WhatIf(_)
            | Status::WinIn(..)
            | Status::FindDraw(_)
            | Status::NotQuite
            | Status::TooSlow
            | Status::Solved(_)
            | Status::Preparing => None,
        }
    }
}
