//! The Share dialog, and the link in the page's own address.

use alloc::string::String;

use engine::app::{News, Problem};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use crate::page::Page;

impl Page {
    pub(super) fn draw_share(&mut self) {
        let (href, has_fragment) =
            (self.window.location().href().unwrap_or_default(), !self.fragment().is_empty());
        let address =
            href.get(..href.bytes().take_while(|&byte| byte != b'#').count()).unwrap_or_default();
        let (pen, screen) = (&mut self.pen, self.app.screen());
        // The path of a local file is private, and of no use on another machine.
        pen.text.code(if address.starts_with("http") { address } else { "" }).code("#");
        pen.at("#link").say(|text| screen.write_link(&mut text.string));

        // The page behind a dialog is dimmed and silent, so a pasted link's fault is told here too.
        let sharing = pen.has("#share[open]");
        let fault =
            screen.problem().filter(|problem| sharing && matches!(problem, Problem::BadLink(_)));
        pen.at("#fault").say(|text| text.problem(fault));

        let pasted =
            sharing && screen.news().iter().any(|news| matches!(news, News::PracticeBegan));
        if (pasted || screen.news().iter().any(|news| matches!(news, News::PracticeEnded)))
            && has_fragment
            && let Ok(history) = self.window.history()
        {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
        }
        if pasted {
            self.close_dialogs();
        }
    }

    /// The address's fragment, with its `#`.
    pub fn fragment(&self) -> String {
        self.window.location().hash().unwrap_or_default()
    }

    /// The old command, because the Clipboard API is missing on a school's plain HTTP. If it fails,
    /// the link is left selected.
    pub fn copy_link(&mut self) {
        self.pen.at("#link").as_a::<HtmlTextAreaElement>().select();
        let copied = self.pen.document.unchecked_ref::<HtmlDocument>().exec_command("copy");
        self.show_copied(copied.unwrap_or(false));
    }

    pub fn show_copied(&mut self, copied: bool) {
        self.pen.at("#copy").say(|text| if copied { text.copied() } else { text.copy() });
        if copied {
            self.pen.focus();
        }
    }
}
