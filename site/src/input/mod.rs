//! What the browser's events mean. Those that concern only the page are dealt with here, and the
//! rest become the engine's.

mod buttons;
mod keys;

use engine::app::Event;
use wasm_bindgen::JsCast;

use crate::dom::{Node, document};
use crate::views::{Views, address};

pub const EVENTS: [&str; 10] = [
    "click",
    "keydown",
    "touchstart",
    "touchend",
    "touchcancel",
    "pointercancel",
    "hashchange",
    "storage",
    "close",
    "visibilitychange",
];

/// Whether an event lets the page start sound.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Yes,
    No,
}

/// Passes on what `event` means to the game, if anything.
pub fn dispatch(event: &web_sys::Event, views: &Views, send: impl Fn(Event<'_>, Gesture)) {
    // Only asked for where the target is sure to be an element.
    let within = |selector: &str| Node(event.target()?.unchecked_into()).closest(selector);
    match event.type_().as_str() {
        "click" => {
            let button = within("[data-do]");
            let value =
                button.as_ref().map(|button| buttons::value(button, views)).unwrap_or_default();
            send(
                button.map_or(Event::OtherInput, |button| buttons::press(&button, &value, views)),
                Gesture::Yes,
            );
        }
        "keydown" => {
            match keys::meaning(event.unchecked_ref(), within, views, &views.share.pasted()) {
                Some(meaning) => {
                    event.prevent_default();
                    send(meaning, Gesture::Yes);
                }
                None => send(Event::OtherInput, Gesture::No),
            }
        }
        // A touch only shows: the mark waits for the click, which a scroll never sends.
        "touchstart" => views.board.show_pressed(within("[data-cell][aria-disabled=false]")),
        "touchend" | "touchcancel" | "pointercancel" => views.board.show_pressed(None),
        "hashchange" => send(Event::Address(&address().1), Gesture::No),
        "storage" => send(Event::StoreChanged, Gesture::No),
        // A change of colour scheme ends up here too, and needs only the redrawing.
        _ => send(presence(), Gesture::No),
    }
}

/// Whether the board can be seen.
pub fn presence() -> Event<'static> {
    Event::Away(document().hidden() || open_dialog().is_some())
}

fn open_dialog() -> Option<Node> {
    Node::root().query("dialog[open]")
}
