//! The keys that the game takes. The browser keeps all others.

use engine::app::Event;
use engine::app::screen::Table;
use engine::{Cell, Size, table};
use web_sys::KeyboardEvent;

use super::OPEN_DIALOG;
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

impl Page {
    /// A key on the element under the pen.
    pub(super) fn key(&mut self, event: &KeyboardEvent) {
        let (key, ctrl) = (event.key(), event.ctrl_key());
        let (right, down) = CURSOR_KEYS.value(&key).unwrap_or_default();
        let meaning = if event.alt_key() || event.meta_key() || (ctrl && right.abs() != FAR) {
            None
        } else if self.pen.climb("#cells") {
            self.board_key(&key, right, if ctrl { right } else { down })
        } else if key == "Enter" && self.pen.climb("#paste") {
            event.prevent_default();
            return self.paste();
        } else if !ctrl && self.app.screen().walk().is_some() && !self.pen.has(OPEN_DIALOG) {
            review_key(right)
        } else {
            None
        };
        if meaning.is_some() {
            event.prevent_default();
            self.wake_speaker();
        }
        self.send(meaning.unwrap_or(Event::OtherInput));
    }

    fn board_key(&mut self, key: &str, right: i8, down: i8) -> Option<Event<'static>> {
        Some(match *key.as_bytes() {
            _ if (right, down) != (0, 0) => {
                self.move_cursor(right, down);
                self.focus_cursor();
                Event::OtherInput
            }
            // Only 3×3 has a digit for every cell.
            [digit @ b'1'..=b'9'] if self.app.screen().round().game.size() == Size::Three => {
                self.cursor = Cell::new((digit - b'1') % 3, (digit - b'1') / 3)?;
                self.focus_cursor();
                Event::Press(self.cursor)
            }
            [letter] => match letter.to_ascii_lowercase() {
                b'u' => Event::Undo,
                b'r' => Event::Redo,
                b'h' => Event::Hint,
                b'n' => Event::MainButton,
                b'b' => Event::ReadBoard,
                b'l' => Event::RepeatLastMove,
                _ => return None,
            },
            _ => return None,
        })
    }
}

fn review_key(right: i8) -> Option<Event<'static>> {
    match right {
        0 => None,
        FAR => Some(Event::StepTo(usize::MAX)),
        ..=-2 => Some(Event::StepTo(0)),
        _ => Some(Event::StepBy(right)),
    }
}
