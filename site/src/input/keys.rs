//! The keys that the game takes. The browser keeps all others.

use engine::app::Event;
use engine::names::Table;
use engine::{Cell, Size, table};
use web_sys::KeyboardEvent;

use super::clicks::paste;
use crate::dom::OPEN_DIALOG;
use crate::page::Page;

/// Far enough to reach the edge of either board.
const FAR: i8 = 4;

/// How far right and down each moves the cursor.
const CURSOR_KEYS: Table<(i8, i8)> = table! {
    "Home" => (-FAR, 0),
    "End" => (FAR, 0),
    "ArrowLeft" => (-1, 0),
    "ArrowRight" => (1, 0),
    "ArrowUp" => (0, -1),
    "ArrowDown" => (0, 1),
};

const LETTER_KEYS: Table<Event<'static>> = table! {
    "u" => Event::Undo,
    "r" => Event::Redo,
    "h" => Event::Hint,
    "n" => Event::MainButton,
    "b" => Event::ReadBoard,
    "l" => Event::RepeatLastMove,
};

/// A key on the element that the page's `dom` is at.
pub fn key(page: &mut Page, event: &KeyboardEvent) {
    let (key, ctrl) = (event.key(), event.ctrl_key());
    let (right, down) = CURSOR_KEYS.value(&key).unwrap_or_default();
    let (is_cursor_key, is_enter) = ((right, down) != (0, 0), key == "Enter");
    let is_held = event.repeat() && !is_cursor_key;
    let meaning = if event.alt_key() || event.meta_key() || (ctrl && right.abs() != FAR) {
        None
    } else if is_held && (is_enter || key == "Escape") {
        // The browser would press whatever has the focus by now, or close the next dialog.
        Some(Event::OtherInput)
    } else if is_enter && page.dom.climb("#paste") {
        event.prevent_default();
        return paste(page);
    } else if !is_cursor_key {
        shortcut(page, &key, &event.code())
    } else if page.dom.climb("#cells") {
        page.views.board.move_cursor(right, if ctrl { right } else { down });
        page.views.board.focus_cursor(&mut page.dom);
        page.views.live.explain_timer(&mut page.dom, page.app.view());
        Some(Event::OtherInput)
    } else if !ctrl && page.app.view().steps.is_some() && !page.dom.has(OPEN_DIALOG) {
        // The strip is mirrored with the page. Up and Down scroll, except on the strip itself.
        let forward = if right.abs() == 1 && page.dom.has("[dir=rtl]") { -right } else { right };
        step(if page.dom.climb("#strip") { forward - down } else { forward })
    } else {
        None
    };
    if meaning.is_some() {
        event.prevent_default();
        page.wake_speaker();
    }
    if !is_held {
        page.send(&meaning.unwrap_or(Event::OtherInput));
    }
}

fn shortcut(page: &mut Page, key: &str, code: &str) -> Option<Event<'static>> {
    // Where a layout has no Latin letter or digit on the key, its place says which is meant.
    let character = match (key.as_bytes(), code.as_bytes()) {
        (&[character], _) if character.is_ascii_alphanumeric() => character,
        (_, &([b'K', _, _, character] | [b'D', _, _, _, _, character])) => character,
        _ => return None,
    };
    Some(match character.to_ascii_lowercase() {
        _ if !page.dom.climb("#board,#board~*,#review") => return None,
        // Only 3×3 has a digit for every cell.
        digit @ b'1'..=b'9' if page.app.view().round.game.size() == Size::Three => {
            // The focus stays, or a screen reader would describe the cell before the reply.
            Event::Press(Cell::new((digit - b'1') % 3, (digit - b'1') / 3)?)
        }
        letter => LETTER_KEYS.value([letter])?,
    })
}

fn step(forward: i8) -> Option<Event<'static>> {
    match forward {
        0 => None,
        FAR => Some(Event::StepTo(usize::MAX)),
        ..=-2 => Some(Event::StepTo(0)),
        _ => Some(Event::StepBy(forward)),
    }
}
