//! The Share dialog.

use engine::app::{Problem, View};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use crate::dom::Dom;

/// `has_begun` says that practice has just been opened.
pub fn draw(dom: &mut Dom, view: &View, address: &str, has_begun: bool) {
    dom.say("#task", |text| text.shared_task(view));
    dom.text.daily_result(view);
    // The path of a local file is private, and of no use on another machine.
    dom.text.code(if address.starts_with("http") { address } else { "" }).code("#");
    dom.say("#link", |text| view.link.write(&mut text.string));

    // The page behind a dialog is dimmed and silent, so a pasted link's fault is told here too.
    let is_open = dom.has("#share[open]");
    let fault =
        view.problem.as_ref().filter(|problem| is_open && matches!(problem, Problem::BadLink(_)));
    dom.say("#fault", |text| text.problem(fault)).flag("data-bad", fault.is_some());
    if is_open && has_begun {
        dom.close_dialogs();
        dom.show_play_area();
    }
}

/// The old command, because the Clipboard API is missing on a school's plain HTTP. If it fails, the
/// link is left selected.
pub fn copy_link(dom: &mut Dom) {
    dom.at("#link").as_a::<HtmlTextAreaElement>().select();
    if let Ok(true) = dom.document.unchecked_ref::<HtmlDocument>().exec_command("copy") {
        dom.at("#copy").focus();
        dom.say("#fault", |text| text.copied()).flag("data-bad", false);
    }
}
