//! The loop: an event comes in, the engine updates, the views draw, and the one timer is set again.

use alloc::boxed::Box;

use engine::Cell;
use engine::app::{App, Event, Millis};
use js_sys::Function;
use spin::mutex::SpinMutex;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{EventTarget, MediaQueryList, Window};

use crate::input::{Presses, SIGNALS};
use crate::pen::{Pen, required};
use crate::sound::Speaker;
use crate::store::LocalStore;
use crate::views::{Announcer, Drawn};

/// Leaked, since it lives as long as the page does: no code to free it ships.
static PAGE: SpinMutex<Option<&mut Page>> = SpinMutex::new(None);

pub struct Page {
    pub pen: Pen,
    pub drawn: Drawn,
    pub announcer: Announcer,
    pub window: Window,
    pub prefers_dark: MediaQueryList,
    /// The board's one tab stop.
    pub cursor: Cell,
    pub has_link_in_query: bool,
    pub presses: Presses,
    pub speaker: Speaker,
    listener: Function,
    timeout: i32,
    pub app: App<LocalStore>,
}

/// Starts the game. `listener` must pass its argument on to [`handle`].
#[wasm_bindgen]
pub fn start(window: Window, listener: Function) {
    #[cfg(feature = "dev")]
    console_error_panic_hook::set_once();

    let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    let page = Box::leak(Box::new(Page {
        app: App::new(LocalStore::of(&window), seed, now(&window)),
        pen: Pen::new(required(window.document())),
        prefers_dark: required(window.match_media("(prefers-color-scheme: dark)").ok().flatten()),
        window,
        drawn: Drawn::default(),
        announcer: Announcer::default(),
        cursor: Cell::default(),
        has_link_in_query: false,
        presses: Presses::default(),
        speaker: Speaker::default(),
        listener,
        timeout: 0,
    }));
    for index in 0..SIGNALS.values.len() {
        page.listen(&page.window, SIGNALS.name_at(index));
    }
    page.listen(&page.prefers_dark, "change");
    page.open_first_address();
    // Most pages start in sight, as the engine assumes, and are spared a second drawing.
    if let away @ Event::Away(true) = page.presence() {
        page.send(away);
    }
    page.pen.at("#app").flag("data-ready", true);
    if let Some(mut slot) = PAGE.try_lock() {
        *slot = Some(page);
    }
}

/// Handles a browser event, or the timeout if there is none.
///
/// An event that the page itself sets off, by moving the focus, finds the lock held and is dropped.
/// A crash leaves the lock held, so that no later event finds the game half updated.
#[wasm_bindgen]
pub fn handle(event: Option<web_sys::Event>) {
    if let Some(mut slot) = PAGE.try_lock()
        && let Some(page) = slot.as_mut()
    {
        match event {
            Some(event) => page.dispatch(&event),
            None => page.send(Event::Tick),
        }
    }
}

impl Page {
    /// Listens while capturing, which also catches the events that do not bubble.
    fn listen(&self, target: &EventTarget, name: &str) {
        let _ = target.add_event_listener_with_callback_and_bool(name, &self.listener, true);
    }

    pub fn send(&mut self, event: Event<'_>) {
        let is_searching = self.update(event);
        // Between two slices of a search there is nothing worth the cost of drawing.
        if !(is_searching && matches!(event, Event::Tick) && self.app.screen().news().is_empty()) {
            self.present();
        }
    }

    /// Passes `event` to the game, and sets the timer. Returns whether the solver has more to do.
    pub fn update(&mut self, event: Event<'_>) -> bool {
        let now = now(&self.window);
        self.app.set_day(today());
        self.app.handle(now, event);
        self.window.clear_timeout_with_handle(self.timeout);
        let Some(deadline) = self.app.deadline() else { return false };
        let wait = deadline.saturating_sub(now) as i32;
        let set =
            self.window.set_timeout_with_callback_and_timeout_and_arguments_0(&self.listener, wait);
        self.timeout = set.unwrap_or_default();
        wait == 0
    }

    pub fn present(&mut self) {
        self.draw();
        self.speaker.play(self.app.screen());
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
