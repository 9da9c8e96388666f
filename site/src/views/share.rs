//! The Share dialog.

use engine::app::{News, Problem};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use crate::page::Page;

impl Page {
    pub(super) fn draw_share(&mut self) {
        let address = self.address();
        let (pen, screen) = (&mut self.pen, self.app.screen());
        // The path of a local file is private, and of no use on another machine.
        pen.text.code(if address.starts_with("http") { &address } else { "" }).code("#");
        pen.at("#link").say(|text| screen.write_link(&mut text.string));

        // The page behind a dialog is dimmed and silent, so a pasted link's fault is told here too.
        let sharing = pen.has("#share[open]");
        let fault =
            screen.problem().filter(|problem| sharing && matches!(problem, Problem::BadLink(_)));
        pen.at("#fault").flag("data-bad", fault.is_some()).say(|text| text.problem(fault));
        if sharing && matches!(screen.news(), [.., News::PracticeBegan] | [News::PracticeBegan, ..])
        {
            self.close_dialogs();
            self.show_play_area();
        }
    }

    /// The old command, because the Clipboard API is missing on a school's plain HTTP. If it fails,
    /// the link is left selected.
    pub fn copy_link(&mut self) {
        self.pen.at("#link").as_a::<HtmlTextAreaElement>().select();
        if let Ok(true) = self.pen.document.unchecked_ref::<HtmlDocument>().exec_command("copy") {
            self.pen.at("#copy").focus();
            self.pen.at("#fault").flag("data-bad", false).say(|text| text.copied());
        }
    }
}
