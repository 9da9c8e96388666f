//! The buttons' states, on the page and in Settings.

use alloc::vec::Vec;

use common::dom::Node;
use engine::app::{Event, Offer, View};

use crate::actions::event_of;
use crate::screen::Screen;

/// The buttons of `index.html` that send an event. They last as long as the page.
pub struct Controls(Vec<Button>);

struct Button {
    node: Node,
    event: Event<'static>,
    /// What it was last drawn as.
    offer: Option<Offer>,
}

impl Controls {
    pub fn new(root: &Node) -> Self {
        let mut buttons = Vec::new();
        while let Some(node) = root.find_nth("[data-do]", buttons.len()) {
            let event = event_of(&node, node.get("value").leak()).unwrap_or(Event::OtherInput);
            buttons.push(Button { node, event, offer: None });
        }
        Self(buttons)
    }

    pub fn draw(&mut self, screen: &mut Screen, view: &View) {
        for button in &mut self.0 {
            let offer = view.offer(&button.event);
            if button.offer != Some(offer) {
                button.offer = Some(offer);
                draw_offer(&button.node, offer);
            }
        }
        // A stored theme that has no swatch counts as no choice. `theme.js` does the rest.
        let swatch = screen.root.find("#themes [aria-pressed=true]");
        screen.root.set("data-chosen", &swatch.as_ref().unwrap_or(&screen.root).get("value"));
        screen.flag("#app", "data-due", view.is_daily_due);
        screen.say("[data-do=reset]", |text| {
            if view.can_restore_scores { text.restore_scores() } else { text.reset_scores() }
        });
        screen.say("[data-do=clear]", |text| {
            if view.can_restore_history { text.restore_history() } else { text.clear_history() }
        });
        screen.say("[data-do=main]", |text| text.main_action(view.main_action()));
    }
}

fn draw_offer(button: &Node, offer: Offer) {
    button
        .hide(offer == Offer::Hidden)
        .disable(offer == Offer::Disabled)
        .flag("data-next", offer == Offer::Next);
    if let Offer::On | Offer::Off = offer {
        button.set_state("aria-pressed", offer == Offer::On);
    }
}
