//! From one round to another: starting afresh, coming back, and changing opponent or board.

use super::{App, FirstMove, Level, Millis, News, Phase, Round, Store};
use crate::Size;

const FADE: Millis = 200;

impl<S: Store> App<S> {
    pub(super) fn clear_board(&mut self) {
        if self.saved.round.game.moves().is_empty() {
            self.start_round();
        } else {
            self.phase = Phase::Fading { until: self.now + FADE };
        }
    }

    pub(super) fn start_round(&mut self) {
        self.start_round_on(self.saved.round.game.size());
    }

    fn start_round_on(&mut self, size: Size) {
        self.replace_round(self.saved.round.fresh(size, self.saved.settings.first));
    }

    fn replace_round(&mut self, fresh: Round) {
        let old = core::mem::replace(&mut self.saved.round, fresh);
        if old.outcome().is_none() && old.id != 0 {
            self.abandoned = Some(old);
        }
        self.change_scene(News::Started);
    }

    pub(super) fn can_restore(&self) -> bool {
        self.abandoned.is_some() && self.practice.is_none()
    }

    pub(super) fn restore_abandoned(&mut self) {
        if self.can_restore()
            && let Some(round) = self.abandoned.take()
        {
            self.saved.round = Round { coach: self.saved.round.coach, ..round };
            self.change_scene(News::Restored);
        }
    }

    pub(super) fn change_opponent(&mut self, level: Level, two_player: bool) {
        let round = self.round();
        let reviewing = matches!(self.phase, Phase::Reviewing);
        if (round.level, round.two_player) == (level, two_player) && !reviewing {
            return;
        }
        if let Some(practice) = &mut self.practice {
            (practice.round.level, practice.round.two_player) = (level, two_player);
            // Choosing an opponent for a step of a review plays the position out.
            practice.review.take_if(|_| reviewing);
            self.change_scene(News::PracticeBegan);
        } else {
            let round = &self.saved.round;
            let fresh = round.fresh(round.game.size(), self.saved.settings.first);
            self.replace_round(Round { level, two_player, ..fresh });
        }
    }

    pub(super) fn change_size(&mut self) {
        let size = if self.round().game.size() == Size::Three { Size::Five } else { Size::Three };
        self.leave_practice();
        if self.saved.round.game.size() != size {
            self.start_round_on(size);
        }
    }

    pub(super) fn change_first_move(&mut self, choice: FirstMove) {
        let settings = &mut self.saved.settings;
        settings.alternate = choice == FirstMove::Alternate;
        if let FirstMove::Always(mark) = choice {
            settings.first = mark;
        }
        // A round that no human has played in yet can still take the new order.
        let round = &mut self.saved.round;
        if round.id == 0 && round.game.first() != settings.first {
            *round = round.fresh(round.game.size(), settings.first);
            if self.practice.is_none() {
                self.change_scene(News::Started);
            }
        }
    }
}
