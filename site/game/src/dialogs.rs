//! Opening and closing the dialogs.

use common::dom::{Node, well_formed};
use web_sys::{HtmlDialogElement, HtmlInputElement};

const OPEN: &str = "dialog[open]";

pub fn is_any_open(root: &Node) -> bool {
    root.has(OPEN)
}

pub fn open(root: &Node, selector: &str) {
    // A code left from last time would be opened in place of the next.
    root.at("#paste").as_a::<HtmlInputElement>().set_value("");
    let dialog = root.at(selector);
    well_formed(dialog.as_a::<HtmlDialogElement>().show_modal());
    // Orca always reads a dialog that takes the focus, but may pass over anything in it.
    dialog.focus();
}

/// Closes the dialog that lies on top. Returns whether there was one.
pub fn close_top(root: &Node) -> bool {
    let Some(dialog) = root.find_nth(OPEN, 1).or_else(|| root.find(OPEN)) else { return false };
    dialog.as_a::<HtmlDialogElement>().close();
    true
}

/// The upper one first, so that each can hand the focus back to the button that opened it.
pub fn close_all(root: &Node) {
    while close_top(root) {}
}
