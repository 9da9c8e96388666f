//! The report's buttons: Print, Copy, Start over and Restore.

use alloc::string::String;

use common::Browser;
use common::dom::Node;
use common::store::Store;
use logic::{Grade, MOST_STARS};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use crate::{Page, links};

/// Holds what was cleared, in the tab's own store, so that Restore outlasts a reload and no more.
const CLEARED: &str = "course-cleared";

pub fn press(page: &mut Page, target: &Node) {
    let Some(button) = target.closest(".actions button") else { return };
    let outcome = match button.get("id").as_str() {
        "copy" => copy(page),
        "start-over" if !page.keeper.progress().is_blank() => {
            let cleared = page.keeper.start_over();
            remember(page, cleared);
            follow_change(page);
            "report-cleared"
        }
        "restore" => {
            page.keeper.restore(&page.cleared);
            remember(page, String::new());
            follow_change(page);
            page.root.at("#print").focus();
            "report-restored"
        }
        "print" => {
            let _ = page.browser.window.print();
            return;
        }
        _ => return,
    };
    let outcome = page.say(outcome);
    page.root.at("#outcome").set_text(&outcome);
    page.announce(&outcome);
}

/// What Start over cleared in this tab, before the page was loaded.
pub fn recall(browser: &Browser) -> String {
    Store::of_tab(&browser.window).read(CLEARED).unwrap_or_default()
}

fn remember(page: &mut Page, cleared: String) {
    // If the store refuses, Restore lasts only as long as the page.
    let _ = Store::of_tab(&page.browser.window).write(CLEARED, &cleared);
    page.cleared = cleared;
}

/// A pupil's name and marks are kept no longer than Restore is on offer.
pub fn forget_stale(page: &mut Page) {
    if !page.cleared.is_empty() && page.keeper.restorable(&page.cleared).is_none() {
        remember(page, String::new());
        // It may still be telling of Restore.
        if let Some(outcome) = page.root.find("#outcome") {
            outcome.set_text("");
        }
    }
}

/// The whole progress has been cleared or restored.
fn follow_change(page: &Page) {
    page.root.at("#text").hide(true);
    links::tell_contents(page);
}

pub fn draw(page: &Page) {
    if let Some(restore) = page.root.find("#restore") {
        restore.hide(page.keeper.restorable(&page.cleared).is_none());
        page.root.at("#start-over").disable(page.keeper.progress().is_blank());
    }
}

/// The older way to copy, which also works over plain HTTP. The text stays on show if it fails.
fn copy(page: &Page) -> &'static str {
    let field = page.root.at("#text");
    field.hide(false).set_text(&as_text(page)).as_a::<HtmlTextAreaElement>().select();
    field.focus();
    let document: HtmlDocument = page.root.document().unchecked_into();
    if !document.exec_command("copy").unwrap_or(false) {
        return "report-not-copied";
    }
    field.hide(true);
    page.root.at("#copy").focus();
    "report-copied"
}

fn as_text(page: &Page) -> String {
    let progress = page.keeper.progress();
    let mut text = page.root.at("title").text() + "\n" + &progress.pupil + "\n";
    for row in page.root.all("[data-record]") {
        let record = progress.record(&row.get("data-record"));
        text = text + "\n" + &row.at("a").text() + ": ";
        for (index, _) in row.all(".grades i").enumerate() {
            text += sign(record.first_grades.get(index).copied());
        }
        text += " ";
        if let Some(verdict) = row.find(".verdict") {
            text += &verdict.text();
        } else {
            for star in 0..MOST_STARS {
                text += if star < record.stars { "★" } else { "☆" };
            }
        }
    }
    text += "\n";
    for grade in [Grade::Clean, Grade::Hinted, Grade::Missed] {
        let meaning = page.say(&(String::from("record-") + grade.letter()));
        text = text + "\n" + sign(Some(grade)) + " " + &meaning;
    }
    text
}

/// The signs that the game shares a set's result with.
fn sign(grade: Option<Grade>) -> &'static str {
    match grade {
        Some(Grade::Clean) => "✅",
        Some(Grade::Hinted) => "💡",
        Some(Grade::Missed) => "❌",
        None => "⬜",
    }
}
