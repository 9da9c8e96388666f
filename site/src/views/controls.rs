//! The buttons' states, on the page and in Settings.

use alloc::vec::Vec;

use engine::app::Event;
use engine::app::screen::{Offer, Screen};
use web_sys::Element;

use crate::input::event_of;
use crate::pen::Pen;

pub struct Button {
    element: Element,
    event: Event<'static>,
    offer: Option<Offer>,
}

/// Finds those of `index.html` that send an event. They last as long as the page.
fn find_all(pen: &mut Pen, buttons: &mut Vec<Button>) {
    let mut index = 0;
    while pen.find("button[data-do]:not([data-cell],li *)", index) {
        if let Some(event) = event_of(pen, pen.get("value").leak()) {
            buttons.push(Button { element: pen.element.clone(), event, offer: None });
        }
        index += 1;
    }
}

pub fn draw(pen: &mut Pen, screen: Screen<'_>, buttons: &mut Vec<Button>) {
    if buttons.is_empty() {
        find_all(pen, buttons);
    }
    for button in buttons {
        let offer = screen.offer(button.event);
        if button.offer.replace(offer) != Some(offer) {
            pen.element = button.element.clone();
            pen.hide(offer == Offer::Hidden)
                .disable(offer == Offer::Disabled)
                .flag("data-next", offer == Offer::Next);
            if let Offer::On | Offer::Off = offer {
                pen.set_state("aria-pressed", offer == Offer::On);
            }
        }
    }
    pen.at("[data-do=reset]").say(|text| {
        if screen.can_restore_scores() { text.restore_scores() } else { text.reset_scores() }
    });
    pen.at("[data-do=clear]").say(|text| {
        if screen.can_restore_history() { text.restore_history() } else { text.clear_history() }
    });
    pen.at(".main").say(|text| text.main_action(screen.main_action()));
}
