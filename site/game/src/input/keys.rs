//! The keys that the game takes. The browser keeps all others.

use common::dom::Node;
use common::keys::{self, Direction};
use engine::Size;
use engine::app::Event;
use web_sys::KeyboardEvent;

use super::clicks::{PLAY_AREA, paste};
use crate::dialogs;
use crate::page::Page;

pub fn key(page: &mut Page, target: &Node, event: &KeyboardEvent) {
    let name = event.key();
    let direction = keys::direction(event);
    // Only cursor keys repeat.
    let is_held = event.repeat() && direction.is_none();
    let meaning = if is_held && (name == "Enter" || name == "Escape") {
        // The browser would press whatever has the focus by now, or close the next dialog.
        Some(Event::OtherInput)
    } else if name == " " && target.is_within("#strip") {
        // The browser would scroll the strip out of view.
        Some(Event::OtherInput)
    } else if name == "Enter" && target.is_within("#paste") {
        event.prevent_default();
        return paste(page);
    } else if page.views.board.steer(target, event) {
        page.views.live.explain_timer(&page.screen.root, page.app.view());
        Some(Event::OtherInput)
    } else if let Some(direction) = direction {
        if event.ctrl_key() { None } else { step(page, target, direction) }
    } else {
        shortcut(page, target, event)
    };
    if meaning.is_some() {
        event.prevent_default();
        page.wake_speaker();
        if target.is_within(PLAY_AREA) {
            page.screen.show_play_area();
        }
    }
    if !is_held {
        page.send(&meaning.unwrap_or(Event::OtherInput));
    }
}

fn shortcut(page: &Page, target: &Node, event: &KeyboardEvent) -> Option<Event<'static>> {
    if !target.is_within(PLAY_AREA) {
        return None;
    }
    match keys::shortcut(event)? {
        b'u' => Some(Event::Undo),
        b'r' => Some(Event::Redo),
        b'h' => Some(Event::Hint),
        b'n' => Some(Event::MainButton),
        b'b' => Some(Event::ReadBoard),
        b'l' => Some(Event::RepeatLastMove),
        // Only 3×3 has a digit for every cell. The focus stays, or a screen reader would describe
        // the cell before the reply.
        other if page.app.view().round.game.size() == Size::Three => {
            keys::digit_cell(other).map(Event::Press)
        }
        _ => None,
    }
}

/// A cursor key in a review or a shown line.
fn step(page: &Page, target: &Node, direction: Direction) -> Option<Event<'static>> {
    let root = &page.screen.root;
    if page.app.view().steps.is_none() || dialogs::is_any_open(root) {
        return None;
    }
    // The strip is mirrored with the page.
    let rightward = if root.is_within("[dir=rtl]") { -1 } else { 1 };
    match direction {
        Direction::Home => Some(Event::StepTo(0)),
        Direction::End => Some(Event::StepTo(usize::MAX)),
        Direction::Left => Some(Event::StepBy(-rightward)),
        Direction::Right => Some(Event::StepBy(rightward)),
        // These two scroll, except on the strip itself.
        Direction::Up | Direction::Down if !target.is_within("#strip") => None,
        Direction::Up => Some(Event::StepBy(1)),
        Direction::Down => Some(Event::StepBy(-1)),
    }
}
