//! The loop: an event comes in, the engine updates, the views draw, and the one timer is set again.

use engine::app::{App, Event, Millis};
use js_sys::Function;
use web_sys::{EventTarget, Window};

use crate::dom::{Dom, OPEN_DIALOG, required};
use crate::sound::Speaker;
use crate::store::BrowserStore;
use crate::views::{Views, prefers_dark, split_address};

// In this order, the fields that are read most have the shortest addresses in the wasm.
#[repr(C)]
pub struct Page {
    pub dom: Dom,
    pub window: Window,
    pub views: Views,
    pub speaker: Speaker,
    listener: Function,
    timeout: i32,
    /// The date that the game has been told.
    today: u32,
    pub app: App<BrowserStore>,
}

impl Page {
    pub fn new(window: Window, listener: Function) -> Self {
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        Self {
            app: App::new(BrowserStore::of(&window), seed, now(&window)),
            dom: Dom::new(required(window.document())),
            views: Views::UNDRAWN,
            window,
            speaker: Speaker::ASLEEP,
            listener,
            timeout: 0,
            today: u32::MAX,
        }
    }

    pub fn start(&mut self) {
        self.listen(&prefers_dark(&self.window), "change");
        let address = self.dom.address();
        let (bare, fragment) = split_address(&address, b'#');
        self.views.address.bare.push_str(bare);
        // People also write a link after a `?`.
        let link = if fragment.len() > 1 { fragment } else { split_address(bare, b'?').1 };
        self.send(&Event::Address(link));
        // Most pages start in sight, as the engine assumes, and are spared another drawing.
        if let away @ Event::Away(true) = self.presence() {
            self.send(&away);
        }
        // On a slow connection, the player may have chosen a button by now.
        if !(self.dom.go(self.dom.document.active_element()) && self.dom.climb("#app")) {
            self.views.board.focus_cursor(&mut self.dom);
        }
        self.dom.at("#app").flag("data-ready", true);
    }

    /// Listens while capturing, which also catches the events that do not bubble.
    pub fn listen(&self, target: &EventTarget, name: &str) {
        let _ = target.add_event_listener_with_callback_and_bool(name, &self.listener, true);
    }

    /// Whether the board can be seen.
    pub fn presence(&self) -> Event<'static> {
        Event::Away(self.dom.document.hidden() || self.dom.has(OPEN_DIALOG))
    }

    pub fn send(&mut self, event: &Event<'_>) {
        let (now, today) = (now(&self.window), today());
        if core::mem::replace(&mut self.today, today) != today {
            self.app.update(now, Event::Date(today));
        }
        let news = self.app.update(now, *event);
        self.window.clear_timeout_with_handle(self.timeout);
        let view = self.app.view();
        self.speaker.play(view, &news, now);
        // The speaker needs a tick too, to go to sleep.
        let deadline = self.app.deadline().unwrap_or(Millis::MAX).min(self.speaker.sleeps_at);
        if deadline != Millis::MAX {
            let (window, wait) = (&self.window, deadline.saturating_sub(now) as i32);
            let set =
                window.set_timeout_with_callback_and_timeout_and_arguments_0(&self.listener, wait);
            self.timeout = set.unwrap_or_default();
            // Between two slices of a search there is nothing worth the cost of drawing.
            if wait == 0 && matches!(event, Event::Tick) && news.is_empty() {
                return;
            }
        }
        self.views.draw(&mut self.dom, &self.window, view, event, &news);
    }

    pub fn wake_speaker(&mut self) {
        if !self.app.view().settings.muted {
            self.speaker.wake(now(&self.window));
        }
    }
}

fn now(window: &Window) -> Millis {
    required(window.performance()).now() as Millis
}

/// Days since 1970, by the calendar on the player's wall.
fn today() -> u32 {
    let date = js_sys::Date::new_0();
    ((date.get_time() / 60_000.0 - date.get_timezone_offset()) / 1_440.0) as u32
}
