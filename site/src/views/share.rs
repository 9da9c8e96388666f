//! The Share dialog, and the link in the page's own address.

use alloc::string::String;

use engine::app::{News, Problem, View};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlInputElement, HtmlTextAreaElement};

use crate::dom::{Node, document, window};
use crate::strings;

pub struct ShareView {
    link: Node,
    copy: Node,
    paste: Node,
    fault: Node,
    dialog: Node,
}

impl ShareView {
    pub fn find(page: &Node) -> Self {
        Self {
            link: page.find("#link"),
            copy: page.find("#copy"),
            paste: page.find("#paste"),
            fault: page.find("#fault"),
            dialog: page.find("#share"),
        }
    }

    pub fn draw(&self, view: &View, news: &[News]) {
        let (address, fragment) = address();
        // The path of a local file is private, and of no use on another machine.
        let base = if address.starts_with("http") { address.as_str() } else { "" };
        self.link.text(&strings::fill("{}#{}", &[base, &view.round.link()]));

        // The page behind a dialog is dimmed and silent, so a pasted link's fault is told here too.
        let sharing = self.dialog.closest("[open]").is_some();
        let fault =
            view.problem.filter(|problem| sharing && matches!(problem, Problem::BadLink(_)));
        self.fault.text(&fault.map(strings::problem).unwrap_or_default());

        let pasted = sharing && news.iter().any(|news| matches!(news, News::PracticeBegan));
        if pasted {
            self.dialog.close_dialog();
        }
        if (pasted || news.iter().any(|news| matches!(news, News::PracticeEnded)))
            && !fragment.is_empty()
            && let Ok(history) = window().history()
        {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
        }
    }

    /// The old command, because the Clipboard API is missing on a school's plain HTTP. If it fails,
    /// the link is left selected.
    pub fn copy(&self) {
        self.link.0.unchecked_ref::<HtmlTextAreaElement>().select();
        self.show_copied(
            document().unchecked_ref::<HtmlDocument>().exec_command("copy").unwrap_or(false),
        );
    }

    pub fn show_copied(&self, copied: bool) {
        self.copy.text(strings::copy_button(copied));
        if copied {
            self.copy.focus();
        }
    }

    pub fn pasted(&self) -> String {
        self.paste.0.unchecked_ref::<HtmlInputElement>().value()
    }
}

/// The page's address without its fragment, and the fragment with its `#`.
pub fn address() -> (String, String) {
    let location = window().location();
    let (mut whole, fragment) =
        (location.href().unwrap_or_default(), location.hash().unwrap_or_default());
    whole.truncate(whole.bytes().position(|byte| byte == b'#').unwrap_or(whole.len()));
    (whole, fragment)
}
