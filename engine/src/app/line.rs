//! Show me: a forced win played out over the board, and the way back to where the player was.

use super::coaching::{Task, Topic};
use super::state::{Phase, Scene, State};
use super::walk::Walk;
use super::{News, Round};

/// All that a shown line covers.
#[derive(Clone, Copy)]
pub(super) struct Place {
    round: Round,
    scene: Scene,
    phase: Phase,
    topic: Topic,
}

impl State {
    /// How many moves into the game the line would start, if there is one to show.
    pub fn line_start(&self) -> Option<usize> {
        let is_busy =
            matches!(self.phase, Phase::Reply { .. } | Phase::Fading { .. } | Phase::Preparing);
        self.coach.comment.forced_from.filter(|_| !is_busy && !matches!(self.task(), Task::Watch))
    }

    pub fn show_line(&mut self) {
        let Some(start) = self.line_start() else { return };
        self.note_help();
        self.keep_real_round();
        // A line for a what-if within a line takes its place.
        if !matches!(self.scene, Scene::Line(_)) {
            let Self { round, scene, phase, .. } = *self;
            self.under_line = Some(Place { round, scene, phase, topic: self.coach.topic });
        }
        self.round = self.round.for_watching();
        self.round.game.rewind_to(start);
        (self.scene, self.phase) = (Scene::Line(Walk::new(&self.round, start)), Phase::Watching);
        self.coach.drop_topic();
        self.tell(News::PracticeBegan);
    }

    pub fn is_line_over_real_round(&self) -> bool {
        matches!(self.under_line, Some(Place { scene: Scene::Real, .. }))
    }

    pub fn leave_line(&mut self) {
        let Some(place) = self.under_line else { return };
        if self.is_line_over_real_round() {
            // Settings or another tab may have changed the real round meanwhile.
            self.leave_practice();
        } else {
            (self.round, self.scene, self.phase) = (place.round, place.scene, place.phase);
            self.tell(News::Stepped);
        }
        if self.round.game.board() == place.round.game.board() {
            self.coach.raise(place.topic);
        }
    }
}
