//! The page's own address, and the entry in the browser's history that lets Back leave practice.

use alloc::string::String;

use engine::app::screen::Mode;
use engine::app::{Event, News};
use wasm_bindgen::JsValue;

use crate::page::Page;
use crate::pen::required;

impl Page {
    /// The entry for practice is known by its state. It is used again, so that they never pile up.
    pub(super) fn draw_address(&self) {
        for news in self.app.screen().news() {
            let (history, address) = (required(self.window.history().ok()), self.address());
            let replace =
                |state: &JsValue| drop(history.replace_state_with_url(state, "", Some(&address)));
            let began = matches!(news, News::PracticeBegan);
            if began && history.state().is_ok_and(|state| state.is_null()) {
                let whole = self.href();
                replace(&JsValue::NULL);
                let _ = history.push_state_with_url(&JsValue::TRUE, "", Some(&whole));
            }
            let pasted = began && self.pen.has("#share[open]");
            if (pasted || matches!(news, News::PracticeEnded)) && self.href() != address {
                replace(&JsValue::TRUE);
            }
        }
    }

    fn href(&self) -> String {
        self.window.location().href().unwrap_or_default()
    }

    /// The address without the link that it may hold.
    pub fn address(&self) -> String {
        let mut address = self.href();
        let starts_link = |byte: u8| byte == b'#' || (byte == b'?' && self.has_link_in_query);
        address.truncate(address.bytes().take_while(|&byte| !starts_link(byte)).count());
        address
    }

    /// Opens the link that the page was loaded with. People also write it after a `?`.
    pub fn open_first_address(&mut self) {
        let fragment = self.fragment();
        if fragment.is_empty() {
            let query = self.window.location().search().unwrap_or_default();
            self.update(Event::Address(&query));
            self.has_link_in_query = self.app.screen().mode() != Mode::Round;
        } else {
            self.update(Event::Address(&fragment));
        }
        self.present();
    }

    /// The fragment, with its `#`.
    pub fn fragment(&self) -> String {
        self.window.location().hash().unwrap_or_default()
    }
}
