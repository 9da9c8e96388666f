//! The browser's events that the page listens for, and where each goes.

use engine::app::Event;
use engine::names::Table;
use engine::{Cell, table};
use wasm_bindgen::JsCast;

use super::clicks::click;
use super::keys::key;
use super::presses::Presses;
use crate::page::Page;
use crate::views::split_address;

#[derive(Clone, Copy)]
pub enum Signal {
    /// A mouse or a finger has given leave for sound, ahead of its click.
    Gesture,
    Click,
    Key,
    Focus,
    TouchStart,
    TouchEnd,
    Address,
    /// The browser's Back or Forward.
    Travel,
    Storage,
    Presence,
}

/// The events that the window is listened to for.
pub const SIGNALS: Table<Signal> = table! {
    "mousedown" => Signal::Gesture,
    "pointerup" => Signal::Gesture,
    "click" => Signal::Click,
    "keydown" => Signal::Key,
    "focusin" => Signal::Focus,
    "touchstart" => Signal::TouchStart,
    "touchend" => Signal::TouchEnd,
    "touchcancel" => Signal::TouchEnd,
    "pointercancel" => Signal::TouchEnd,
    "hashchange" => Signal::Address,
    "popstate" => Signal::Travel,
    "storage" => Signal::Storage,
    "close" => Signal::Presence,
    "visibilitychange" => Signal::Presence,
};

pub fn dispatch(page: &mut Page, presses: &mut Presses, event: &web_sys::Event) {
    let dom = &mut page.dom;
    // It is read only where the target is sure to be an element.
    dom.go(event.target().map(JsCast::unchecked_into));
    match SIGNALS.value(event.type_()) {
        Some(Signal::Gesture) => page.wake_speaker(),
        Some(Signal::Click) => click(page, presses, event.unchecked_ref()),
        // Autofill sends a `keydown` that is no keyboard event, and has no key.
        Some(Signal::Key) => {
            if let Some(event) = event.dyn_ref() {
                key(page, event);
                page.dom.show_focus();
            }
        }
        Some(Signal::Focus) => {
            if let Some(cell) = Cell::parse(&dom.get("data-cell")) {
                page.views.board.cursor = cell;
                page.views.live.explain_timer(dom, page.app.view());
            }
            dom.show_focus();
        }
        // A touch only shows: the mark waits for the click, which a scroll never sends.
        Some(Signal::TouchStart) => {
            presses.note_touch();
            if dom.climb("[data-cell][aria-disabled=false]") {
                dom.flag("data-pressed", true);
            }
        }
        Some(Signal::TouchEnd) => {
            while dom.find("[data-pressed]", 0) {
                dom.flag("data-pressed", false);
            }
        }
        Some(signal @ (Signal::Address | Signal::Travel)) => {
            // A step to or from a link is followed when its `hashchange` comes.
            let address = dom.address();
            let (_, fragment) = split_address(&address, b'#');
            if fragment.is_empty() || matches!(signal, Signal::Address) {
                page.send(&Event::Address(fragment));
            }
        }
        Some(Signal::Storage) => page.send(&Event::StoreChanged),
        // A change of colour scheme has no entry, and needs only the redrawing.
        Some(Signal::Presence) | None => page.send(&page.presence()),
    }
}
