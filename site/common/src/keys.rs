//! What a key means, whatever the keyboard's layout.

use engine::Cell;
use web_sys::KeyboardEvent;

/// A key that moves a cursor.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Home.
    Home,
    /// End.
    End,
}

const DIRECTIONS: engine::names::Table<Direction> = engine::table! {
    "ArrowLeft" => Direction::Left,
    "ArrowRight" => Direction::Right,
    "ArrowUp" => Direction::Up,
    "ArrowDown" => Direction::Down,
    "Home" => Direction::Home,
    "End" => Direction::End,
};

/// Whether the key is the browser's own: any with Ctrl, Alt or Meta, but Ctrl+Home and Ctrl+End.
fn is_the_browsers(event: &KeyboardEvent, direction: Option<Direction>) -> bool {
    let takes_ctrl = matches!(direction, Some(Direction::Home | Direction::End));
    event.alt_key() || event.meta_key() || (event.ctrl_key() && !takes_ctrl)
}

/// The way that a cursor key points.
pub fn direction(event: &KeyboardEvent) -> Option<Direction> {
    let direction = DIRECTIONS.value(event.key());
    if is_the_browsers(event, direction) { None } else { direction }
}

/// The key's digit, or its Latin letter in lower case.
pub fn shortcut(event: &KeyboardEvent) -> Option<u8> {
    if is_the_browsers(event, None) {
        return None;
    }
    let character = match *event.key().as_bytes() {
        [character] if character.is_ascii_alphanumeric() => character,
        // Where a layout has neither on the key, its place says which is meant: `KeyU` or `Digit1`.
        _ => match *event.code().as_bytes() {
            [b'K', _, _, character] | [b'D', _, _, _, _, character] => character,
            _ => return None,
        },
    };
    Some(character.to_ascii_lowercase())
}

/// The cell of 3×3 that a digit from 1 to 9 stands for, in reading order.
pub fn digit_cell(shortcut: u8) -> Option<Cell> {
    match shortcut {
        b'1'..=b'9' => Cell::new((shortcut - b'1') % 3, (shortcut - b'1') / 3),
        _ => None,
    }
}
