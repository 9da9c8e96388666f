//! All that is on show, in the form that this repository's page draws it: the page derives nothing.
//!
//! This changes with the page, and is no part of the engine's public API. It borrows from the
//! state, because the copies in a [`View`](super::View) would cost the page kilobytes.

mod board;
mod buttons;

use alloc::string::String;

pub use super::formats::{MARKS, OPPONENTS, STYLES, parse_number, push_number};
pub use super::review::Walk;
use super::state::{Phase, Scene, State};
use super::{Advice, Clock, Level, News, Problem, Round, Settings, Tally, formats};
pub use crate::names::Table;
use crate::{Cell, Mark, Outcome};
pub use board::{CellView, Ring};
pub use buttons::{MainAction, Offer};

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
}

/// Who plays a mark, as the words name them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// The one human.
    You,
    /// The AI, playing O.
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
    /// A review is at a step. Unless it is the start, this mark made the move.
    Step(Option<Mark>),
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
    pub fn player(&self, mark: Mark) -> Player {
        match (self.two_player, mark) {
            (false, Mark::X) => Player::You,
            (false, Mark::O) => Player::Ai,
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
        }
    }

    /// Whether a human has just won.
    pub fn is_joyful(self) -> bool {
        matches!(self.status(), Status::Won(mark) if self.round().is_human(mark))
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
        match round.outcome() {
            _ if matches!(self.0.phase, Phase::Watching) => {
                Status::Step(self.last_move().map(|_| turn.other()))
            }
            None => Status::Turn(turn),
            Some(Outcome::Win(mark)) if round.forfeit => Status::WonOnTime(mark),
            Some(Outcome::Win(mark)) => Status::Won(mark),
            Some(Outcome::Draw) => Status::Draw,
        }
    }

    /// The review in progress.
    pub fn walk(self) -> Option<&'a Walk> {
        self.0.walk()
    }

    /// Whether the step on show is the one at which time ran out.
    pub fn shows_forfeit(self) -> bool {
        matches!(self.0.phase, Phase::Watching)
            && self.walk().is_some_and(|walk| walk.played.forfeit && walk.step == walk.length())
    }

    /// What the coach is saying.
    pub fn advice(self) -> Option<&'a Advice> {
        self.0.coach.advice.as_ref()
    }

    /// Whether the cells show their values.
    pub fn shows_values(self) -> bool {
        self.0.coach.values.is_some()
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

    /// Adds what a link to the position has after its `#`.
    pub fn write_link(self, text: &mut String) {
        formats::write_link(text, self.round());
    }

    /// What has gone wrong, until it is dismissed.
    pub fn problem(self) -> Option<Problem> {
        self.0.bad_link.map(Problem::BadLink).or(self.0.storage_problem)
    }

    /// A remark on the round.
    pub fn note(self) -> Option<Note> {
        let round = self.round();
        match self.status() {
            _ if !matches!(self.0.scene, Scene::Real) => Some(Note::Practice),
            _ if matches!(self.0.phase, Phase::Over { new_record: true }) => Some(Note::NewRecord),
            Status::WonOnTime(_) => self.settings().timer.then_some(Note::TimerCanBeTurnedOff),
            Status::Turn(_) => self.0.can_restore().then_some(Note::CanRestore),
            _ if round.two_player => None,
            Status::Won(Mark::O) => (!round.coach).then_some(Note::WorthReviewing),
            Status::Won(Mark::X) => round.assisted.then_some(Note::AssistedWin),
            Status::Draw => {
                (round.level == Level::Hard && !round.assisted).then_some(Note::PerfectDraw)
            }
            Status::Step(_) => None,
        }
    }
}
