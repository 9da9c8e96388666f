//! The buttons' states, on the page and in Settings.

use engine::app::screen::{Offer, Screen};

use crate::input::event_of;
use crate::pen::Pen;

pub fn draw(pen: &mut Pen, screen: Screen<'_>) {
    let mut index = 0;
    while pen.find("button[data-do]:not([data-cell],li *)", index) {
        if let Some(event) = event_of(pen, &pen.get("value")) {
            let offer = screen.offer(event);
            pen.hide(offer == Offer::Hidden)
                .disable(offer == Offer::Disabled)
                .flag("data-next", offer == Offer::Next);
            if let Offer::On | Offer::Off = offer {
                pen.set_state("aria-pressed", offer == Offer::On);
            }
        }
        index += 1;
    }
    pen.at("[data-do=reset]").say(|text| {
        if screen.can_restore_scores() { text.restore_scores() } else { text.reset_scores() }
    });
    pen.at("[data-do=clear]").say(|text| {
        if screen.can_restore_history() { text.restore_history() } else { text.clear_history() }
    });
    pen.at(".main").say(|text| text.main_action(screen.main_action()));
}
