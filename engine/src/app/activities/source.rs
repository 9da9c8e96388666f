//! Where an exercise comes from, and what its result does. That is all that tells them apart.

use crate::app::days::Tries;
use crate::app::formats::Opens;
use crate::app::ladder::STARS_TO_CLIMB;
use crate::app::services::Services;
use crate::app::view::{Lead, Mode, Note, Progress, View};
use crate::puzzle::{Daily, Maker, Rung, Set};
use crate::{Cell, Size};

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Source {
    /// A mistake in a review, made in this cell.
    Retry(Cell),
    Link,
    Ladder {
        step: Rung,
        has_last_star: bool,
    },
    /// `counts` says that it was today's when it was opened, so midnight does not spoil it.
    Daily {
        tries: Tries,
        counts: bool,
        daily: Daily,
    },
    /// `done` of its puzzles have been solved, and `clean` of those at the first try.
    Set {
        done: u8,
        clean: u8,
        is_solved: bool,
        set: Set,
    },
}

/// Something that the player did in an exercise.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Deed {
    TookHelp,
    WentWrong,
    /// Solved it after one of the two above.
    Solved,
    SolvedCleanly,
}

impl Source {
    /// Sets the maker to work on the step that the ladder is at.
    pub fn ladder(services: &mut Services) -> Self {
        let step = services.saved.ladder.step;
        services.ladder_maker.start_mixed(step, services.rng.word());
        Self::Ladder { step, has_last_star: false }
    }

    pub fn daily(daily: Daily, services: &mut Services) -> Self {
        services.fixed_maker = daily.maker();
        Self::Daily { tries: Tries::NONE, counts: daily == services.today, daily }
    }

    pub fn set(set: Set, services: &mut Services) -> Self {
        services.fixed_maker = set.maker();
        Self::Set { done: 0, clean: 0, is_solved: false, set }
    }

    /// Where Next puzzle leads.
    pub fn next(self, services: &mut Services) -> Self {
        match self {
            Self::Set { done, clean, set, .. } if usize::from(done) < Set::LENGTH => {
                Self::Set { done, clean, is_solved: false, set }
            }
            _ => Self::ladder(services),
        }
    }

    /// The board of the position that is to be made.
    pub fn size(&self) -> Size {
        match self {
            Self::Ladder { step, .. } => step.size(),
            Self::Set { set, .. } => set.rung().size(),
            Self::Daily { .. } | Self::Retry(_) | Self::Link => Size::Five,
        }
    }

    pub(super) fn maker<'a>(&self, ladder: &'a mut Maker, fixed: &'a mut Maker) -> &'a mut Maker {
        if let Self::Ladder { .. } = self { ladder } else { fixed }
    }

    /// What Share offers.
    pub fn opens(&self) -> Opens {
        match *self {
            Self::Daily { daily, .. } => Opens::Daily(daily),
            Self::Set { set, .. } => Opens::Set(set),
            Self::Retry(_) | Self::Link | Self::Ladder { .. } => Opens::Puzzle,
        }
    }

    #[inline(never)]
    pub(super) fn note(&mut self, deed: Deed, services: &mut Services) {
        let (saved, is_clean) = (&mut services.saved, deed == Deed::SolvedCleanly);
        let solves = is_clean || deed == Deed::Solved;
        match self {
            Self::Ladder { step, has_last_star } if solves => {
                *has_last_star = saved.ladder.count(*step, is_clean);
            }
            Self::Ladder { step, .. } => saved.ladder.set_stars(*step, 0),
            Self::Daily { tries, counts, daily } => {
                let (days, day) = (&mut saved.days, daily.number());
                if *counts && days.tried == day {
                    *tries = days.tries;
                }
                if !tries.is_solved {
                    tries.wrong = tries.wrong.saturating_add((deed == Deed::WentWrong).into());
                    tries.had_help |= deed == Deed::TookHelp;
                    tries.is_solved = solves;
                }
                // Past midnight, another tab may have begun the next day's.
                if *counts && (days.tried != day + 1 || *daily == services.today) {
                    (days.tried, days.tries) = (day, *tries);
                }
                if *counts && solves {
                    days.count(day);
                }
            }
            Self::Set { done, clean, is_solved, .. } if solves => {
                (*done, *clean, *is_solved) = (*done + 1, *clean + u8::from(is_clean), true);
            }
            Self::Set { .. } | Self::Retry(_) | Self::Link => {}
        }
    }

    pub(super) fn describe(&self, view: &mut View, services: &Services) {
        let saved = &services.saved;
        (view.mode, view.note) = (Mode::Puzzle, Some(Note::Practice));
        view.progress = Some(match *self {
            Self::Retry(_) => return view.mode = Mode::Review,
            Self::Link => return,
            Self::Ladder { step, has_last_star: false } => {
                view.note = Some(Note::LadderPuzzle);
                let stars = saved.ladder.stars(step) as u8;
                Progress::Ladder { step, stars, solved: saved.ladder.solved }
            }
            Self::Ladder { step, has_last_star: true } => {
                let harder = step.harder();
                view.note = Some(if harder.is_some() { Note::Climbed } else { Note::AtTheTop });
                let (step, stars) = (saved.ladder.step, STARS_TO_CLIMB as u8);
                Progress::Ladder { step, stars, solved: saved.ladder.solved }
            }
            Self::Daily { mut tries, counts, daily } => {
                if counts && saved.days.tried == daily.number() {
                    tries = saved.days.tries;
                }
                if tries.is_solved {
                    view.result = Some(tries);
                    if view.lead != Lead::Retry {
                        view.lead = Lead::ShareResult;
                    }
                    if daily == services.today {
                        view.note = Some(Note::DailySolved);
                    }
                }
                // Midnight in mid-solve does not end the run.
                let today = if counts { daily } else { services.today };
                Progress::Daily { daily, streak: saved.days.streak(today.number()) }
            }
            Self::Set { done, clean, .. } if usize::from(done) == Set::LENGTH => {
                view.note = Some(Note::SetFinished);
                Progress::SetDone { clean }
            }
            Self::Set { done, is_solved, .. } => {
                Progress::Set { place: done + u8::from(!is_solved) }
            }
        });
    }
}
