//! Where each puzzle comes from, and what its result does. That is all that tells puzzles apart.
//!
//! Each series has a file of its own, and this one passes each question on to it.

mod daily;
mod ladder;
mod set;

use core::task::Poll;

use daily::DailyPuzzle;
use ladder::LadderPuzzle;
use set::SetPuzzle;

use super::analyses::SLICE_NODES;
use super::event::Event;
use super::formats::Opens;
use super::scene::Scene;
use super::services::Services;
use super::tries::Tries;
use crate::puzzle::{Daily, Rung, Set};
use crate::{Game, Size};

/// A series, at the puzzle that is on the board.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Series {
    /// One position, from a link.
    Single,
    Ladder(LadderPuzzle),
    Daily(DailyPuzzle),
    Set(SetPuzzle),
}

impl Series {
    pub fn ladder(services: &mut Services) -> Self {
        Self::Ladder(LadderPuzzle::start(services))
    }

    pub fn daily(daily: Daily, services: &mut Services) -> Self {
        Self::Daily(DailyPuzzle::start(daily, services))
    }

    pub fn set(set: Set, services: &mut Services) -> Self {
        Self::Set(SetPuzzle::start(set, services))
    }

    /// Where one of a puzzle's buttons leads. Unless it says otherwise, that is the ladder.
    pub fn after(self, event: &Event<'_>, services: &mut Services) -> Self {
        match (self, event) {
            (Self::Set(puzzle), _) => return Self::Set(puzzle.next()),
            (Self::Daily(puzzle), Event::Daily) if puzzle.daily == services.today => {}
            (_, Event::Daily) => return Self::daily(services.today, services),
            (Self::Ladder(puzzle), Event::Easier) => puzzle.go_down(services),
            (Self::Ladder(puzzle), Event::Harder) => puzzle.go_up(services),
            _ => {}
        }
        Self::ladder(services)
    }

    /// The board of the puzzle that is to be made.
    pub fn size(&self) -> Size {
        match self {
            Self::Ladder(puzzle) => puzzle.rung.size(),
            Self::Set(puzzle) => puzzle.set.rung().size(),
            Self::Single | Self::Daily(_) => Size::Five,
        }
    }

    /// Works on the puzzle for a slice.
    pub fn make(&mut self, services: &mut Services) -> Poll<Game> {
        let maker = match self {
            Self::Ladder(_) => &mut services.ladder_maker,
            Self::Single | Self::Daily(_) | Self::Set(_) => &mut services.fixed_maker,
        };
        let made = maker.poll(&mut services.analyses.solver, SLICE_NODES);
        if let Self::Set(puzzle) = self
            && made.is_ready()
            && !puzzle.takes_made()
        {
            return Poll::Pending;
        }
        made
    }

    /// What Share offers.
    pub fn opens(&self) -> Opens {
        match self {
            Self::Single | Self::Ladder(_) => Opens::Puzzle,
            Self::Daily(puzzle) => Opens::Daily(puzzle.daily),
            Self::Set(puzzle) => Opens::Set(puzzle.set),
        }
    }

    /// What its link does not say, as numbers.
    pub fn bookmark(&self) -> [u32; 3] {
        match self {
            Self::Single | Self::Daily(_) => [0; 3],
            Self::Ladder(puzzle) => [puzzle.rung.number().into(), 0, 0],
            Self::Set(puzzle) => puzzle.bookmark(),
        }
    }

    /// Takes those up again, in the series that the link has opened.
    pub fn resume(&mut self, bookmark: [u32; 3]) {
        if let Self::Set(puzzle) = self {
            puzzle.resume(bookmark);
        } else if let Some(rung) = Rung::numbered(bookmark[0]) {
            *self = Self::Ladder(LadderPuzzle::on(rung));
        }
    }

    /// Adds to `tries` those that were made at the same puzzle earlier, or in another tab.
    pub fn recall(&self, tries: &mut Tries, services: &Services) {
        if let Self::Daily(puzzle) = self {
            puzzle.recall(tries, services);
        }
    }

    /// The tries at the puzzle have just changed to these.
    pub fn count(&mut self, tries: Tries, services: &mut Services) {
        match self {
            Self::Single => {}
            Self::Ladder(puzzle) => puzzle.count(tries, services),
            Self::Daily(puzzle) => puzzle.count(tries, services),
            Self::Set(puzzle) => puzzle.count(tries),
        }
    }

    /// Says which puzzle it is, and offers the buttons of its series.
    pub fn describe(&self, tries: Tries, scene: &mut Scene, services: &Services) {
        match self {
            Self::Single => {}
            Self::Ladder(puzzle) => puzzle.describe(scene, services),
            Self::Daily(puzzle) => puzzle.describe(tries, scene, services),
            Self::Set(puzzle) => puzzle.describe(scene),
        }
    }
}
