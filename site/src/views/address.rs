//! The page's own address, and the entry in the browser's history that lets Back leave practice.

use alloc::string::String;

use engine::app::{Event, Mode, View};
use wasm_bindgen::JsValue;
use web_sys::Window;

use crate::dom::required;

pub struct Address {
    pub has_link_in_query: bool,
    /// The link to the practice that was last drawn. It is empty for the real round.
    drawn: String,
}

fn href(window: &Window) -> String {
    window.location().href().unwrap_or_default()
}

impl Address {
    pub const UNDRAWN: Self = Self { has_link_in_query: false, drawn: String::new() };

    /// `has_begun` says that practice has just been opened.
    pub fn draw(&mut self, window: &Window, view: &View, event: &Event<'_>, has_begun: bool) {
        let (history, bare) = (required(window.history().ok()), self.without_link(window));
        let replace =
            |state: &JsValue| drop(history.replace_state_with_url(state, "", Some(&bare)));
        let is_from_address = has_begun && matches!(event, Event::Address(_));
        // The entry for practice is known by its state. It is used again, so that they never pile up.
        if has_begun && history.state().is_ok_and(|state| state.is_null()) {
            let whole = href(window);
            replace(&JsValue::NULL);
            let address = if is_from_address { &whole } else { &bare };
            let _ = history.push_state_with_url(&JsValue::TRUE, "", Some(address));
        }
        let mut code = String::new();
        if view.mode != Mode::Round {
            view.link.write(&mut code);
        }
        // The address never names a position that has left the board.
        if !is_from_address && code != self.drawn && href(window) != bare {
            replace(&JsValue::TRUE);
        }
        self.drawn = code;
    }

    pub fn without_link(&self, window: &Window) -> String {
        let mut address = href(window);
        let starts_link = |byte: u8| byte == b'#' || (byte == b'?' && self.has_link_in_query);
        address.truncate(address.bytes().take_while(|&byte| !starts_link(byte)).count());
        address
    }
}
