//! The page's own address and the browser's history, as the engine steers them.

use alloc::string::String;

use common::Browser;
use common::dom::well_formed;
use engine::app::Navigation;
use wasm_bindgen::JsValue;
use web_sys::{History, ScrollRestoration};

pub struct Address {
    /// The address without the link that it may hold.
    pub bare: String,
    history: History,
    /// In a frame, the history is the host page's.
    pub is_guest: bool,
}

/// What comes before the first `separator`, and the rest.
pub fn split_address(address: &str, separator: u8) -> (&str, &str) {
    let place = address.bytes().take_while(|&byte| byte != separator).count();
    address.split_at_checked(place).unwrap_or_default()
}

impl Address {
    pub fn new(browser: &Browser) -> Self {
        let history = well_formed(browser.window.history());
        // Or leaving practice would scroll to where the page was when it began, away from the focus.
        let _ = history.set_scroll_restoration(ScrollRestoration::Manual);
        Self { bare: String::new(), history, is_guest: browser.is_in_frame() }
    }

    /// What the engine wrote in the present entry, unless the browser has only just made it.
    pub fn record(&self) -> Option<String> {
        self.history.state().ok()?.as_string()
    }
}

impl Navigation for Address {
    fn rewrite(&mut self, record: &str, keeps_link: bool) {
        let address = if keeps_link { None } else { Some(self.bare.as_str()) };
        // A sandbox may refuse it, and then only a reload is the worse.
        let _ = self.history.replace_state_with_url(&JsValue::from_str(record), "", address);
    }

    fn add(&mut self) -> bool {
        !self.is_guest
            && self.history.push_state_with_url(&JsValue::NULL, "", Some(&self.bare)).is_ok()
    }

    fn go_back(&mut self, count: u32) -> bool {
        !self.is_guest && self.history.go_with_delta(-(count as i32)).is_ok()
    }
}
