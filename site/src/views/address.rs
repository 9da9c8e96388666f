//! The page's own address, and the entry in the browser's history that lets Back leave practice.

use alloc::string::String;

use engine::app::{Event, Mode, View};
use wasm_bindgen::JsValue;
use web_sys::{History, Window};

use crate::dom::required;

pub struct Address {
    /// The address without the link that it may hold.
    pub bare: String,
    /// The link to what the address opened, for as long as it names that.
    opened: String,
}

/// What comes before the first `separator`, and the rest.
pub fn split_address(address: &str, separator: u8) -> (&str, &str) {
    let place = address.bytes().take_while(|&byte| byte != separator).count();
    address.split_at_checked(place).unwrap_or_default()
}

impl Address {
    pub const UNKNOWN: Self = Self { bare: String::new(), opened: String::new() };

    /// `has_begun` says that practice has just been opened.
    pub fn draw(&mut self, window: &Window, view: &View, event: &Event<'_>, has_begun: bool) {
        let history = required(window.history().ok());
        let mut link = String::new();
        if view.mode != Mode::Round {
            view.link.write(&mut link);
        }
        let typed =
            if let (true, Event::Address(typed)) = (has_begun, *event) { typed } else { "" };
        if typed.starts_with('?') {
            self.bare.truncate(split_address(&self.bare, b'?').0.len());
        }
        // The entry for practice is known by its state. It is used again, so that they never pile up.
        if has_begun && history.state().is_ok_and(|state| state.is_null()) {
            self.drop_link(&history, &JsValue::NULL);
            let _ = history.push_state_with_url(&JsValue::TRUE, "", Some(typed));
        }
        if !typed.is_empty() {
            self.opened = link;
        } else if !self.opened.is_empty() && self.opened != link {
            // The address never names a position that has left the board.
            self.opened.clear();
            if !matches!(event, Event::Address(_)) {
                self.drop_link(&history, &JsValue::TRUE);
            }
        }
    }

    fn drop_link(&self, history: &History, state: &JsValue) {
        let _ = history.replace_state_with_url(state, "", Some(&self.bare));
    }
}
