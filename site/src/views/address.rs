//! The page's own address, and the entry in the browser's history that lets Back leave practice.

use alloc::string::String;

use engine::app::News;
use wasm_bindgen::JsValue;

use crate::page::Page;
use crate::pen::required;

impl Page {
    /// The entry for practice is known by its state. It is used again, so that they never pile up.
    pub(super) fn draw_address(&self) {
        for &news in self.app.screen().news() {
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
            if (pasted || matches!(news, News::PracticeEnded)) && !self.fragment().is_empty() {
                replace(&JsValue::TRUE);
            }
        }
    }

    fn href(&self) -> String {
        self.window.location().href().unwrap_or_default()
    }

    /// The address without its fragment.
    pub fn address(&self) -> String {
        let mut address = self.href();
        address.truncate(address.bytes().take_while(|&byte| byte != b'#').count());
        address
    }

    /// The fragment, with its `#`.
    pub fn fragment(&self) -> String {
        self.window.location().hash().unwrap_or_default()
    }
}
