//! The loop: an event comes in, the engine updates, the views draw, and the one timer is set again.

use core::cell::{Cell, RefCell};

use engine::app::{App, Event, Millis};
use js_sys::Function;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::dom::{Node, document, required, window};
use crate::input::{self, Input};
use crate::views::Views;

/// The running game.
#[wasm_bindgen]
pub struct Page {
    app: RefCell<App>,
    views: Views,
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

        for name in input::EVENTS {
            let _ = document().add_event_listener_with_callback(name, &listener);
        }
        let app = App::new((js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        let page = Self { app: app.into(), views: Views::find(), listener, timeout: 0.into() };
        page.send(Event::Tick);
        Node::root().find("#app").flag("data-ready", true);
        page
    }

    /// Handles a browser event, or the timeout if there is none.
    pub fn handle(&self, event: Option<web_sys::Event>) {
        match event.map_or(Some(Input::Game(Event::Tick)), |event| input::read(&event)) {
            Some(Input::Game(event)) => self.send(event),
            Some(Input::Cursor(step)) => self.views.board.move_cursor(step),
            None => {}
        }
    }
}

impl Page {
    fn send(&self, event: Event) {
        let now = required(window().performance()).now() as Millis;
        // The borrow ends before the DOM is touched, since that can fire events at once.
        let (news, view, deadline) = {
            let mut app = self.app.borrow_mut();
            (app.update(now, event), app.view(), app.deadline())
        };
        if let Event::Press(cell) = event {
            self.views.board.set_cursor(cell);
        }
        self.views.draw(&view);
        self.views.announce(&news, &view);

        window().clear_timeout_with_handle(self.timeout.get());
        if let Some(deadline) = deadline {
            let wait = deadline.saturating_sub(now) as i32;
            let set = window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&self.listener, wait);
            self.timeout.set(set.unwrap_or_default());
        }
    }
}
