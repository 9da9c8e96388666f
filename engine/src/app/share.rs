//! Share's one option: a position as a puzzle, or on the ladder a set of the same rung.

use super::event::Event;
use super::formats::Opens;
use super::goal::Goal;
use super::scene::{Button, Offer, Progress, Scene};
use super::services::Services;
use crate::puzzle::Set;
use crate::rng::Rng;

/// Share picks among so many sets, so that the code is short enough for a blackboard.
const SHARED_SETS: usize = 999;

pub(super) struct ShareOption {
    pub is_on: bool,
    /// Picks the set of each rung. It is zero until it is first needed.
    seed: u32,
}

impl ShareOption {
    pub const OFF: Self = Self { is_on: false, seed: 0 };

    /// The id of the store, if it has one, gives the same sets on every visit.
    pub fn toggle(&mut self, store_id: u32, services: &Services) {
        self.is_on = !self.is_on;
        if self.seed == 0 {
            self.seed = if store_id == 0 { services.rng.peek() } else { store_id };
        }
    }

    /// Whether Share is telling what the position of `scene` would ask as a puzzle.
    pub fn tells_task(&self, scene: &Scene) -> bool {
        self.is_on && scene.buttons.allows(&Event::ToggleShareAsPuzzle)
    }

    /// Sets the state of the option's button, and if it is on, the link that Share offers.
    pub fn apply(&self, scene: &mut Scene, services: &mut Services) {
        let offer = if self.is_on { Offer::On } else { Offer::Off };
        if let Some(Progress::Ladder { rung, .. }) = scene.progress {
            scene.buttons.set(Button::AsSet, offer);
            let pick = Rng::new(self.seed ^ u32::from(rung.index())).below(SHARED_SETS);
            if self.is_on
                && let Some(set) = Set::new(rung, 1 + pick as u32)
            {
                scene.link.opens = Opens::Set(set);
            }
        } else if scene.buttons.allows(&Event::ToggleShareAsPuzzle) {
            scene.buttons.set(Button::AsPuzzle, offer);
            if self.is_on {
                scene.link.opens = Opens::Puzzle;
                scene.shared_goal = services.analyses.request(scene.round.board()).map(Goal::of);
            }
        }
    }
}
