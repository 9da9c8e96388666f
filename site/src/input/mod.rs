//! What the browser's events mean. Those that concern only the page are dealt with here, and the
//! rest become the engine's.

mod buttons;
mod keys;

use engine::app::Event;
use wasm_bindgen::JsCast;

use crate::dom::{Node, document};
use crate::sound::Speaker;
use crate::views::{Views, address};

pub const EVENTS: [&str; 12] = [
    "mousedown",
    "pointerup",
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

/// Passes on what `event` means to the game, if anything.
pub fn dispatch(
    event: &web_sys::Event,
    views: &Views,
    speaker: &Speaker,
    send: impl Fn(Event<'_>),
) {
    // Only asked for where the target is sure to be an element.
    let within = |selector: &str| Node(event.target()?.unchecked_into()).closest(selector);
    match event.type_().as_str() {
        // Opening the audio device takes a moment, so it is begun as soon as a mouse or a finger
        // has given leave, ahead of the click.
        "mousedown" | "pointerup" => speaker.wake(),
        "click" => {
            speaker.wake();
            match within("[data-do]") {
                Some(button) => {
                    send(buttons::press(&button, &buttons::value(&button, views), views))
                }
                None => send(Event::OtherInput),
            }
        }
        "keydown" => {
            let on_board = within("#cells").is_some();
            let pasted = within("#paste").map(|_| views.share.pasted());
            let meaning = keys::meaning(event.unchecked_ref(), on_board, pasted.as_deref(), views);
            if meaning.is_some() {
                event.prevent_default();
                speaker.wake();
            }
            send(meaning.unwrap_or(Event::OtherInput));
        }
        // A touch only shows: the mark waits for the click, which a scroll never sends.
        "touchstart" => views.board.show_pressed(within("[data-cell][aria-disabled=false]")),
        "touchend" | "touchcancel" | "pointercancel" => views.board.show_pressed(None),
        "hashchange" => send(Event::Address(&address().1)),
        "storage" => send(Event::StoreChanged),
        // A change of colour scheme ends up here too, and needs only the redrawing.
        _ => send(presence()),
    }
}

/// Whether the board can be seen.
pub fn presence() -> Event<'static> {
    Event::Away(document().hidden() || open_dialog().is_some())
}

fn open_dialog() -> Option<Node> {
    Node::root().query("dialog[open]")
}
