//! The buttons' states, on the page and in Settings.

use alloc::vec::Vec;

use engine::app::{Event, Offer, View};
use web_sys::Element;

use crate::actions::event_of;
use crate::dom::Dom;

/// The buttons of `index.html` that send an event. They last as long as the page.
pub struct Controls(Vec<Button>);

struct Button {
    element: Element,
    event: Event<'static>,
    offer: Option<Offer>,
}

impl Controls {
    pub const UNDRAWN: Self = Self(Vec::new());

    fn find_all(&mut self, dom: &mut Dom) {
        let mut index = 0;
        while dom.find("button[data-do]:not([data-cell],li *)", index) {
            if let Some(event) = event_of(dom, dom.get("value").leak()) {
                self.0.push(Button { element: dom.element.clone(), event, offer: None });
            }
            index += 1;
        }
    }

    pub fn draw(&mut self, dom: &mut Dom, view: &View) {
        if self.0.is_empty() {
            self.find_all(dom);
        }
        for button in &mut self.0 {
            let offer = view.offer(&button.event);
            if button.offer.replace(offer) != Some(offer) {
                dom.element = button.element.clone();
                dom.hide(offer == Offer::Hidden)
                    .disable(offer == Offer::Disabled)
                    .flag("data-next", offer == Offer::Next);
                if let Offer::On | Offer::Off = offer {
                    dom.set_state("aria-pressed", offer == Offer::On);
                }
            }
        }
        for index in 0..2 {
            dom.nth("[data-do=puzzles],[data-do=daily]", index).flag("data-dot", view.is_daily_due);
        }
        dom.say("[data-do=reset]", |text| {
            if view.can_restore_scores { text.restore_scores() } else { text.reset_scores() }
        });
        dom.say("[data-do=clear]", |text| {
            if view.can_restore_history { text.restore_history() } else { text.clear_history() }
        });
        dom.say(".main", |text| text.main_action(view.main_action()));
    }
}
