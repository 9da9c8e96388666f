//! A click: on a cell, on a button that sends an event, or on one that concerns only the page.

use common::dom::Node;
use engine::app::{Event, Note};
use web_sys::{HtmlInputElement, MouseEvent};

use crate::actions::{Action, action, event_of};
use crate::page::Page;
use crate::views::copy_link;
use crate::{dialogs, link_text};

/// Where the shortcuts work: the board, and all that comes under it in the play area.
pub const PLAY_AREA: &str = "#board,#board~*";

pub fn click(page: &mut Page, target: &Node, click: &MouseEvent) {
    page.wake_speaker();
    let button = target.closest("[data-do]");
    let button = button.as_ref().unwrap_or(target);
    let value = button.get("value");
    let mut event = event_of(button, &value).unwrap_or(Event::OtherInput);
    if !counts(page, target, click, &event) {
        // This stops a link, and tells `sheet.js` too.
        return click.prevent_default();
    }
    if let Some(cell) = page.views.board.follow(target) {
        event = Event::Press(cell);
    }
    // A key's click has no count, and leaves the focus where the player has put it.
    let is_pointed = click.detail() > 0;
    if is_pointed {
        // A dialog hands the focus back to whatever had it, so this comes before one opens.
        ready_shortcuts(page);
    }
    let root = &page.screen.root;
    match (action(button), event) {
        (Some(Action::Open), _) => {
            dialogs::open(root, &value);
            event = Event::Away(true);
        }
        (Some(Action::Close), _) => {
            dialogs::close_top(root);
            event = Event::Away(page.is_away());
        }
        (Some(Action::Copy), _) => return copy_link(&mut page.screen),
        (Some(Action::Paste), _) => return paste(page),
        (_, Event::Retry | Event::Level(_)) => page.views.board.focus(),
        (_, Event::ReviewEntry(_)) => page.screen.show_play_area(),
        (_, Event::Erase) => dialogs::close_all(root),
        _ => {}
    }
    page.send(&event);
    if is_pointed {
        ready_shortcuts(page);
    } else if let Event::Press(_) | Event::ClearOrRestoreHistory = event {
        // The page may have been scrolled from the cell, or the list has grown above the button.
        button.reveal();
    }
}

/// Whether this is a press of its own, and not the second half of a double one.
fn counts(page: &mut Page, target: &Node, click: &MouseEvent, event: &Event<'_>) -> bool {
    let may_repeat = matches!(event, Event::StepBy(_) | Event::Undo | Event::Redo);
    if !page.presses.counts(click, may_repeat) {
        return false;
    }
    // A taken cell buzzes, which is something.
    if !target.is_within("[data-mark],:is(a,button,i):not([aria-disabled=true])") {
        page.presses.did_nothing();
    } else if page.app.view().note == Some(Note::CanRestore) {
        // This Undo brings back a round, from which another would take a move.
        page.presses.forbid_repeat();
    }
    true
}

/// Puts the focus where the shortcuts work, unless it is there. Behind a dialog, this does nothing.
fn ready_shortcuts(page: &Page) {
    if !page.screen.root.has_focus_within(PLAY_AREA) {
        page.views.board.focus_in_place();
    }
}

pub fn paste(page: &mut Page) {
    let text = page.screen.root.at("#paste").as_a::<HtmlInputElement>().value();
    page.send(&Event::Paste(&link_text::of_paste(text)));
}
