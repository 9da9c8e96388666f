//! The ladder: endless puzzles, where three clean solutions in a row climb a rung.

use crate::app::ladder::STARS_TO_CLIMB;
use crate::app::scene::{Button, Note, Offer, Progress, Scene};
use crate::app::services::Services;
use crate::app::tries::Tries;
use crate::puzzle::Rung;

#[derive(Clone, Copy)]
pub struct LadderPuzzle {
    pub rung: Rung,
    /// Whether it has earned the last star of its rung.
    has_last_star: bool,
}

impl LadderPuzzle {
    /// Sets the maker to work on the rung that the player has reached.
    pub fn start(services: &mut Services) -> Self {
        let rung = services.saved.ladder.rung;
        services.ladder_maker.start_mixed(rung, services.rng.word());
        Self::on(rung)
    }

    pub fn on(rung: Rung) -> Self {
        Self { rung, has_last_star: false }
    }

    /// A climb shows at once, while the puzzle that earned it is still on the board.
    fn rung_on_show(&self, services: &Services) -> Rung {
        if self.has_last_star { services.saved.ladder.rung } else { self.rung }
    }

    pub fn go_down(&self, services: &mut Services) {
        let rung = self.rung_on_show(services);
        services.saved.ladder.rung = rung.easier().unwrap_or(rung);
    }

    pub fn go_up(&self, services: &mut Services) {
        let rung = self.rung_on_show(services);
        services.saved.ladder.rung = rung.harder().unwrap_or(rung);
    }

    pub fn count(&mut self, tries: Tries, services: &mut Services) {
        let ladder = &mut services.saved.ladder;
        if tries.is_solved {
            self.has_last_star = ladder.count(self.rung, tries.is_clean());
        } else {
            ladder.set_stars(self.rung, 0);
        }
    }

    pub fn describe(&self, scene: &mut Scene, services: &Services) {
        let ladder = &services.saved.ladder;
        let rung = self.rung_on_show(services);
        let stars = if self.has_last_star { STARS_TO_CLIMB } else { ladder.stars(rung) };
        scene.progress = Some(Progress::Ladder { rung, stars: stars as u8, solved: ladder.solved });
        scene.note = Some(match self.rung.harder() {
            _ if !self.has_last_star => Note::LadderPuzzle,
            Some(_) => Note::Climbed,
            None => Note::AtTheTop,
        });
        scene.buttons.enable_if(Button::Easier, rung.easier().is_some());
        scene.buttons.enable_if(Button::Harder, rung.harder().is_some());
        scene.buttons.set(Button::Daily, Offer::Off);
    }
}
