//! What the browser's events mean. Those that concern only the page are dealt with here, and the
//! rest become the engine's.

mod buttons;
mod keys;
mod presses;

pub use buttons::event_of;
use engine::app::Event;
use engine::app::screen::Table;
use engine::table;
pub use presses::Presses;
use wasm_bindgen::JsCast;

use crate::page::Page;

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

pub const OPEN_DIALOG: &str = "dialog[open]";

impl Page {
    pub fn dispatch(&mut self, event: &web_sys::Event) {
        // It is read only where the target is sure to be an element.
        self.pen.go(event.target().map(JsCast::unchecked_into));
        match SIGNALS.value(event.type_()) {
            Some(Signal::Gesture) => self.wake_speaker(),
            Some(Signal::Click) => self.click(event.unchecked_ref()),
            // Autofill sends a `keydown` that is no keyboard event, and has no key.
            Some(Signal::Key) => {
                if let Some(event) = event.dyn_ref() {
                    self.key(event);
                }
            }
            Some(Signal::Focus) => {
                if self.pen.climb("#cells") {
                    self.explain_timer();
                }
            }
            // A touch only shows: the mark waits for the click, which a scroll never sends.
            Some(Signal::TouchStart) => {
                self.presses.note_touch();
                if self.pen.climb("[data-cell][aria-disabled=false]") {
                    self.pen.flag("data-pressed", true);
                }
            }
            Some(Signal::TouchEnd) => {
                while self.pen.find("[data-pressed]", 0) {
                    self.pen.flag("data-pressed", false);
                }
            }
            Some(Signal::Address) => self.follow_address(),
            // A step to or from a link is followed when its `hashchange` comes.
            Some(Signal::Travel) if self.fragment().is_empty() => self.follow_address(),
            Some(Signal::Travel) => {}
            Some(Signal::Storage) => self.send(Event::StoreChanged),
            // A change of colour scheme has no entry, and needs only the redrawing.
            Some(Signal::Presence) | None => self.send(self.presence()),
        }
    }

    fn wake_speaker(&mut self) {
        if !self.app.screen().settings().muted {
            self.speaker.wake();
        }
    }

    pub fn follow_address(&mut self) {
        self.send(Event::Address(&self.fragment()));
    }

    /// Whether the board can be seen.
    pub fn presence(&self) -> Event<'static> {
        Event::Away(self.pen.document.hidden() || self.pen.has(OPEN_DIALOG))
    }
}
