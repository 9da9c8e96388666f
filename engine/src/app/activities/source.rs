//! Where an exercise comes from, and what its result does. That is all that tells them apart.

use crate::Cell;
use crate::app::ladder::RUN_TO_CLIMB;
use crate::app::services::Services;
use crate::app::view::{Mode, Note, Progress, View};
use crate::puzzle::Rung;

#[derive(Clone, Copy)]
pub enum Source {
    /// A mistake in a review, made in this cell.
    Retry(Cell),
    Link,
    Ladder {
        step: Rung,
        is_todays: bool,
        has_climbed: bool,
    },
}

impl Source {
    /// Moves the ladder to `step`, and sets the maker to work on a puzzle there.
    pub fn ladder(step: Rung, services: &mut Services) -> Self {
        let is_todays = services.saved.ladder.open(step, services.today);
        if is_todays {
            services.maker = crate::puzzle::Maker::new();
            services.maker.start(step, services.today);
        } else {
            services.maker.start(step, services.rng.word());
        }
        Self::Ladder { step, is_todays, has_climbed: false }
    }

    pub(super) fn note_help(&self, services: &mut Services) {
        if let Self::Ladder { .. } = self {
            services.saved.ladder.run = 0;
        }
    }

    /// `is_clean` means at the first try and without help.
    pub(super) fn note_solved(&mut self, is_clean: bool, services: &mut Services) {
        if let Self::Ladder { step, has_climbed, .. } = self {
            *has_climbed = services.saved.ladder.count(*step, is_clean);
        }
    }

    pub(super) fn describe(&self, view: &mut View, services: &Services) {
        (view.mode, view.note) = (Mode::Puzzle, Some(Note::Practice));
        match *self {
            Self::Retry(_) => view.mode = Mode::Review,
            Self::Link => {}
            Self::Ladder { step, is_todays, has_climbed } => {
                let ladder = &services.saved.ladder;
                let (step, stars, note) = match (has_climbed, is_todays) {
                    (true, _) => (ladder.rung, RUN_TO_CLIMB, Note::Climbed),
                    (_, true) => (step, ladder.run, Note::TodaysPuzzle),
                    _ => (step, ladder.run, Note::LadderPuzzle),
                };
                view.progress = Some(Progress { step, solved: ladder.solved, stars });
                view.note = Some(note);
            }
        }
    }
}
