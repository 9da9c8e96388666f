//! The browser's events that the page listens for, and where each goes.

use common::dom::Node;
use common::{Browser, Core};
use engine::app::Event;
use engine::names::Table;
use engine::table;
use wasm_bindgen::JsCast;
use web_sys::PageTransitionEvent;

use super::clicks::click;
use super::keys::key;
use crate::page::Page;

#[derive(Clone, Copy)]
enum Signal {
    /// A mouse or a finger has given leave for sound, ahead of its click.
    Gesture,
    Click,
    Key,
    Focus,
    TouchStart,
    TouchEnd,
    /// The browser's Back or Forward, or a new fragment in the address.
    Travel,
    PageShown,
    Storage,
    Presence,
}

/// The events that the window is listened to for.
const SIGNALS: Table<Signal> = table! {
    "mousedown" => Signal::Gesture,
    "pointerup" => Signal::Gesture,
    "click" => Signal::Click,
    "keydown" => Signal::Key,
    "focusin" => Signal::Focus,
    "touchstart" => Signal::TouchStart,
    "touchend" => Signal::TouchEnd,
    "touchcancel" => Signal::TouchEnd,
    "pointercancel" => Signal::TouchEnd,
    "popstate" => Signal::Travel,
    "pageshow" => Signal::PageShown,
    "storage" => Signal::Storage,
    "close" => Signal::Presence,
    "visibilitychange" => Signal::Presence,
};

impl Core for Page {
    fn start(browser: Browser) -> Self {
        for index in 0..SIGNALS.values.len() {
            browser.listen(SIGNALS.name_at(index));
        }
        Page::new(browser)
    }

    fn open(&mut self) {
        self.load();
    }

    fn handle(&mut self, event: Option<web_sys::Event>) {
        match event {
            Some(event) => dispatch(self, &event),
            None => self.send(&Event::Tick),
        }
    }
}

fn dispatch(page: &mut Page, event: &web_sys::Event) {
    let target = &Node::target_of(event);
    match SIGNALS.value(event.type_()) {
        Some(Signal::Gesture) => page.wake_speaker(),
        Some(Signal::Click) => click(page, target, event.unchecked_ref()),
        // Autofill sends a `keydown` that is no keyboard event, and has no key.
        Some(Signal::Key) => {
            if let Some(event) = event.dyn_ref() {
                key(page, target, event);
                page.views.board.show_focus();
            }
        }
        Some(Signal::Focus) => {
            if page.views.board.follow(target).is_some() {
                page.views.live.explain_timer(&page.screen.root, page.app.view());
            }
            page.views.board.show_focus();
        }
        Some(Signal::TouchStart) => {
            page.presses.note_touch();
            page.views.board.touch(target);
        }
        Some(Signal::TouchEnd) => page.views.board.release(),
        Some(Signal::Travel) => page.follow_entry(),
        Some(Signal::PageShown) => {
            if event.unchecked_ref::<PageTransitionEvent>().persisted() {
                page.reload();
            }
        }
        Some(Signal::Storage) => page.send(&Event::StoreChanged),
        Some(Signal::Presence) | None => page.send(&Event::Away(page.is_away())),
    }
}
