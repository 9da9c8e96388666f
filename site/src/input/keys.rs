//! The keys that the game takes. The browser keeps all others.

use engine::app::Event;
use web_sys::KeyboardEvent;

use super::open_dialog;
use crate::views::{Step, Views};

/// Far enough to reach the edge of either board.
const FAR: i8 = 4;

/// `pasted` is the text of the Share dialog's field, if that has the focus.
pub fn meaning<'a>(
    event: &KeyboardEvent,
    on_board: bool,
    pasted: Option<&'a str>,
    views: &Views,
) -> Option<Event<'a>> {
    let key = event.key();
    match (key.as_str(), event.ctrl_key()) {
        _ if event.alt_key() || event.meta_key() => None,
        ("Home", true) if on_board => step(views, -FAR, -FAR),
        ("End", true) if on_board => step(views, FAR, FAR),
        (_, true) => None,
        (key, _) if on_board => board_key(key, views),
        ("Enter", _) => pasted.map(Event::Paste),
        (key, _) => review_key(key).filter(|_| views.review.is_shown() && open_dialog().is_none()),
    }
}

fn board_key(key: &str, views: &Views) -> Option<Event<'static>> {
    match key {
        "Home" => step(views, -FAR, 0),
        "End" => step(views, FAR, 0),
        "ArrowLeft" => step(views, -1, 0),
        "ArrowRight" => step(views, 1, 0),
        "ArrowUp" => step(views, 0, -1),
        "ArrowDown" => step(views, 0, 1),
        _ => match *key.as_bytes() {
            [digit @ b'1'..=b'9'] => views.board.focus_numbered(digit - b'1').map(Event::Press),
            [b'u' | b'U'] => Some(Event::Undo),
            [b'r' | b'R'] => Some(Event::Redo),
            [b'h' | b'H'] => Some(Event::Hint),
            [b'n' | b'N'] => Some(Event::MainButton),
            [b'b' | b'B'] => Some(Event::ReadBoard),
            [b'l' | b'L'] => Some(Event::RepeatLastMove),
            _ => None,
        },
    }
}

fn step(views: &Views, right: i8, down: i8) -> Option<Event<'static>> {
    views.board.move_cursor(Step { right, down });
    Some(Event::OtherInput)
}

fn review_key(key: &str) -> Option<Event<'static>> {
    match key {
        "ArrowLeft" => Some(Event::StepBy(-1)),
        "ArrowRight" => Some(Event::StepBy(1)),
        "Home" => Some(Event::StepTo(0)),
        "End" => Some(Event::StepTo(usize::MAX)),
        _ => None,
    }
}
