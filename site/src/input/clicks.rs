//! A click: on a button that sends an event, or on one that concerns only the page.

use engine::app::Event;
use web_sys::{HtmlDialogElement, HtmlInputElement, MouseEvent};

use super::presses::{Click, Presses};
use crate::actions::{Action, action, event_of};
use crate::page::Page;
use crate::views::copy_link;

/// A click on the element that the page's `dom` is at.
pub fn click(page: &mut Page, presses: &mut Presses, click: &MouseEvent) {
    page.wake_speaker();
    let dom = &mut page.dom;
    dom.climb("[data-do]");
    let value = dom.get("value");
    let mut event = event_of(dom, &value).unwrap_or(Event::OtherInput);
    if !presses
        .counts(Click::of(click), matches!(event, Event::StepBy(_) | Event::Undo | Event::Redo))
    {
        return;
    }
    match (action(dom), event) {
        (Some(Action::Open), _) | (_, Event::ShareResult) => {
            // A code left from last time would be opened in place of the next.
            dom.at("#paste").as_a::<HtmlInputElement>().set_value("");
            let _ = dom.at(&value).as_a::<HtmlDialogElement>().show_modal();
            // Orca always reads a dialog that takes the focus, but may pass over anything in it.
            dom.focus();
            event = page.presence();
        }
        (Some(Action::Close), _) => {
            dom.climb("dialog");
            dom.as_a::<HtmlDialogElement>().close();
            event = page.presence();
        }
        (Some(Action::Copy), _) => return copy_link(dom),
        (Some(Action::Paste), _) => return paste(page),
        (_, Event::Press(cell)) => page.views.board.cursor = cell,
        (_, Event::Retry | Event::Level(_)) => page.views.board.focus_cursor(dom),
        (_, Event::ReviewEntry(_)) => dom.show_play_area(),
        (_, Event::Erase) => dom.close_dialogs(),
        _ => {}
    }
    page.send(&event);
}

pub fn paste(page: &mut Page) {
    let text = page.dom.at("#paste").as_a::<HtmlInputElement>().value();
    page.send(&Event::Paste(&text));
}
