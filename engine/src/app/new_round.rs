//! From one round to another: starting afresh, coming back, and changing opponent or board.

use super::formats::Saved;
use super::state::{Phase, Scene, State};
use super::walk::{Pose, Walk};
use super::{FirstMove, Level, Millis, News};
use crate::{Mark, Size};

const FADE: Millis = 200;

impl State {
    pub fn clear_board(&mut self) {
        if self.round.game.length() == 0 {
            self.start_round();
        } else {
            self.phase = Phase::Fading { until: self.now + FADE };
        }
    }

    pub fn start_round(&mut self) {
        self.start_round_on(self.round.game.size(), self.round.opponent());
    }

    fn start_round_on(&mut self, size: Size, opponent: Option<Level>) {
        if self.round.outcome().is_none() && self.round.has_human_move() {
            self.saved.abandoned = Some(self.round);
        }
        self.round.restart(size, self.saved.settings.first);
        self.round.set_opponent(opponent);
        self.change_position(News::Started);
    }

    pub fn can_restore(&self) -> bool {
        self.saved.abandoned.is_some()
            && matches!(self.scene, Scene::Real)
            && !self.round.has_human_move()
    }

    pub fn restore_abandoned(&mut self) {
        if let (Scene::Real, Some(abandoned)) = (self.scene, &mut self.saved.abandoned) {
            abandoned.coach = self.round.coach;
            (self.round, self.saved.abandoned) = (*abandoned, None);
            self.change_position(News::Restored);
        }
    }

    pub fn change_opponent(&mut self, opponent: Option<Level>) {
        match self.scene {
            Scene::Real | Scene::Practice if self.round.opponent() == opponent => {}
            Scene::Real => self.start_round_on(self.round.game.size(), opponent),
            // A retry keeps its task, unless the AI is taking over the side that was set it.
            Scene::Review(walk @ Walk { pose: Pose::Retry, .. })
                if opponent.is_none() || walk.board_at(walk.step - 1).turn() == Mark::X =>
            {
                self.round.set_opponent(opponent);
                self.begin_turn();
            }
            // Any other position is played out.
            Scene::Practice | Scene::Review(_) | Scene::Line(_) | Scene::Puzzle(_) => {
                (self.scene, self.round.given) = (Scene::Practice, 0);
                self.round.set_opponent(opponent);
                self.change_position(News::PracticeBegan);
            }
        }
    }

    pub fn change_size(&mut self) {
        let size = if self.round.game.size() == Size::Three { Size::Five } else { Size::Three };
        self.leave_practice();
        if self.round.game.size() != size {
            self.start_round_on(size, self.round.opponent());
        }
    }

    pub fn change_first_move(&mut self, choice: FirstMove) {
        let Saved { settings, round: real, history, .. } = &mut self.saved;
        settings.alternate = choice == FirstMove::Alternate;
        let last_finished = if real.outcome().is_some() { Some(&*real) } else { history.first() };
        settings.first = match (choice, last_finished) {
            (FirstMove::Always(mark), _) => mark,
            (FirstMove::Alternate, Some(round)) => round.game.first().other(),
            (FirstMove::Alternate, None) => settings.first,
        };
        self.apply_first_move();
    }

    /// A board with no human mark can still take the chosen order.
    pub fn apply_first_move(&mut self) {
        let Saved { settings, round: real, .. } = &mut self.saved;
        if !real.has_human_move() && real.game.first() != settings.first {
            real.restart(real.game.size(), settings.first);
            if let Scene::Real = self.scene {
                self.round = *real;
                self.change_position(News::Started);
            }
        }
    }
}
