//! The daily: one puzzle a day, which counts towards a run of days.

use crate::app::scene::{Button, Note, Offer, Progress, Scene};
use crate::app::services::Services;
use crate::app::tries::Tries;
use crate::puzzle::Daily;

#[derive(Clone, Copy)]
pub struct DailyPuzzle {
    pub daily: Daily,
}

impl DailyPuzzle {
    pub fn start(daily: Daily, services: &mut Services) -> Self {
        services.fixed_maker = daily.maker();
        Self { daily }
    }

    /// The day before and the day after count too, so midnight and a friend's time zone cost nothing.
    fn can_count(&self, services: &Services) -> bool {
        self.daily.number().abs_diff(services.today.number()) <= 1
    }

    pub fn recall(&self, tries: &mut Tries, services: &Services) {
        tries.merge(services.saved.days.tries_at(self.daily));
    }

    pub fn count(&self, tries: Tries, services: &mut Services) {
        if self.can_count(services) {
            services.saved.days.merge(self.daily, tries);
        }
    }

    pub fn describe(&self, tries: Tries, scene: &mut Scene, services: &Services) {
        let daily = self.daily;
        let days = &services.saved.days;
        let is_todays = daily == services.today;
        let counts =
            if tries.is_solved { days.tries_at(daily).is_solved } else { self.can_count(services) };
        let streak = counts.then(|| days.streak(services.today));
        scene.progress = Some(Progress::Daily { daily, tries, streak });
        if scene.buttons.next == Some(Button::NextPuzzle) {
            scene.buttons.next = Some(Button::ShareResult);
        }
        if tries.is_solved && is_todays {
            scene.note = Some(Note::DailySolved);
        } else if counts && !tries.is_solved {
            scene.note = Some(Note::DailyPuzzle);
        }
        // A daily that is too hard has a way back to the ladder.
        scene.buttons.show(Button::Easier);
        scene.buttons.enable_if(Button::Harder, false);
        scene.buttons.set(Button::Daily, if is_todays { Offer::On } else { Offer::Off });
    }
}
