//! The Share dialog.

use common::dom::well_formed;
use engine::app::{Event, Problem, View};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use crate::dialogs;
use crate::screen::Screen;

/// `has_begun` says that practice has just been opened.
pub fn draw(screen: &mut Screen, view: &View, address: &str, event: &Event<'_>, has_begun: bool) {
    screen.say("#task", |text| text.shared_task(view));
    screen.say("#link", |text| {
        text.shared_result(view);
        // The path of a local file is private, and of no use on another machine.
        if address.starts_with("http") {
            text.code(address);
        }
        text.code("#");
        view.link.write(&mut text.string);
    });
    // What Copy has said stays until the player does something.
    if let Event::Tick = event {
        return;
    }

    // The page behind a dialog is dimmed and silent, so a pasted link's fault is told here too.
    let is_open = screen.root.has("#share[open]");
    let fault =
        view.problem.as_ref().filter(|problem| is_open && matches!(problem, Problem::BadLink(_)));
    screen.say("#fault", |text| text.problem(fault));
    screen.flag("#fault", "data-bad", fault.is_some());
    if is_open && has_begun {
        dialogs::close_all(&screen.root);
        screen.show_play_area();
    }
}

/// The old command, because the Clipboard API is missing on a school's plain HTTP. If it fails, the
/// link is left selected.
pub fn copy_link(screen: &mut Screen) {
    screen.root.at("#link").as_a::<HtmlTextAreaElement>().select();
    let document = screen.root.document();
    let is_copied = well_formed(document.unchecked_ref::<HtmlDocument>().exec_command("copy"));
    if is_copied {
        screen.root.at("#copy").focus();
    }
    screen.say("#fault", |text| if is_copied { text.copied() } else { text.not_copied() });
    screen.flag("#fault", "data-bad", !is_copied);
}
