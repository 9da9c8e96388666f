//! The loop: an event comes in, the engine updates, the views draw, and the one timer is set again.

use alloc::boxed::Box;
use core::cell::{Cell, RefCell};

use engine::app::{App, Event, Millis};
use js_sys::Function;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::EventTarget;

use crate::dom::{Node, required, window};
use crate::input::{self, EVENTS};
use crate::sound::Speaker;
use crate::store::LocalStore;
use crate::views::{Views, address};

/// The loader's handle on the running game.
#[wasm_bindgen]
pub struct Page(&'static Running);

/// It lives as long as the page does, so it is leaked and no code to free it ships.
struct Running {
    app: RefCell<App<LocalStore>>,
    views: Views,
    speaker: Speaker,
    listener: Function,
    timeout: Cell<i32>,
}

#[wasm_bindgen]
impl Page {
    /// Starts the game. `listener` must pass its argument on to [`Page::handle`].
    #[wasm_bindgen(constructor)]
    pub fn new(listener: Function) -> Self {
        #[cfg(feature = "dev")]
        console_error_panic_hook::set_once();

        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let page: &Running = Box::leak(Box::new(Running {
            app: App::new(LocalStore, seed, now()).into(),
            views: Views::find(),
            speaker: Speaker::default(),
            listener,
            timeout: 0.into(),
        }));
        for name in EVENTS {
            page.listen(&window(), name);
        }
        page.listen(&page.views.theme.prefers_dark, "change");
        page.send(Event::Address(&address().1));
        // Most pages start in sight, as the engine assumes, and are spared a second drawing.
        if let away @ Event::Away(true) = input::presence() {
            page.send(away);
        }
        Node::root().find("#app").flag("data-ready", true);
        Self(page)
    }

    /// Handles a browser event, or the timeout if there is none.
    pub fn handle(&self, event: Option<web_sys::Event>) {
        let Self(page) = self;
        match event {
            Some(event) => {
                input::dispatch(&event, &page.views, &page.speaker, |event| page.send(event))
            }
            None => page.send(Event::Tick),
        }
    }
}

impl Running {
    /// Listens while capturing, which also catches the events that do not bubble.
    fn listen(&self, target: &EventTarget, name: &str) {
        let _ = target.add_event_listener_with_callback_and_bool(name, &self.listener, true);
    }

    fn send(&self, event: Event<'_>) {
        let now = now();
        // The borrow ends before the DOM is touched, since that can fire events at once.
        let (news, view, deadline) = {
            let mut app = self.app.borrow_mut();
            (app.update(now, event), app.view(), app.deadline())
        };
        // Between two slices of a search there is nothing worth the cost of drawing.
        let searching = matches!(event, Event::Tick) && news.is_empty() && deadline == Some(now);
        if !searching {
            self.views.draw(&view, &news);
        }

        window().clear_timeout_with_handle(self.timeout.get());
        if let Some(deadline) = deadline {
            let wait = deadline.saturating_sub(now) as i32;
            let set = window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&self.listener, wait);
            self.timeout.set(set.unwrap_or_default());
        }

        self.speaker.follow(&view, &news);
    }
}

fn now() -> Millis {
    required(window().performance()).now() as Millis
}
