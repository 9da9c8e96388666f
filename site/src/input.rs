//! What the browser's events mean. Those that concern only the page are dealt with here, and the
//! rest become the engine's.

use engine::app::{Event, FirstMove, Level, Style};
use engine::{Cell, Mark};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, KeyboardEvent};

use crate::dom::{Node, document};
use crate::views::{Step, Views, address};

pub const EVENTS: [&str; 10] = [
    "hashchange",
    "click",
    "keydown",
    "touchstart",
    "touchend",
    "touchcancel",
    "pointercancel",
    "storage",
    "close",
    "visibilitychange",
];

/// Passes on what `event` means to the game, and whether it is a gesture that may start sound.
pub fn dispatch(event: &web_sys::Event, views: &Views, send: impl Fn(Event<'_>, bool)) {
    // Only asked for where the target is sure to be an element.
    let closest = |selector: &str| Node(event.target()?.unchecked_into()).closest(selector);
    match event.type_().as_str() {
        "click" => {
            let Some(button) = closest("[data-do]") else { return send(Event::OtherInput, true) };
            let value = if button.get("data-do") == "paste" {
                views.share.pasted()
            } else {
                button.get("value")
            };
            send(click(&button, &value, views), true);
        }
        "hashchange" => send(Event::Address(&address().1), false),
        "keydown" => {
            let key: &KeyboardEvent = event.unchecked_ref();
            let pasted = views.share.pasted();
            let meaning = if key.alt_key() || key.meta_key() {
                None
            } else if closest("#cells").is_some() {
                board_key(key, views)
            } else if closest("#paste").is_some() && key.key() == "Enter" {
                Some(click(&Node::root().find("[data-do=paste]"), &pasted, views))
            } else if closest("dialog").is_none()
                && Node::root().query("#review:not([hidden])").is_some()
            {
                review_key(key)
            } else {
                None
            };
            if meaning.is_some() {
                event.prevent_default();
            }
            // A browser's own shortcuts and Escape do not count as gestures.
            send(meaning.unwrap_or(Event::OtherInput), meaning.is_some());
        }
        // A touch only shows: the mark waits for the click, which a scroll never sends.
        "touchstart" => views.board.show_pressed(closest("[data-cell][aria-disabled=false]")),
        "touchend" | "touchcancel" | "pointercancel" => views.board.show_pressed(None),
        "storage" => send(Event::StoreChanged, false),
        _ => send(presence(), false),
    }
}

/// Whether the board can be seen.
pub fn presence() -> Event<'static> {
    Event::Away(document().hidden() || Node::root().query("dialog[open]").is_some())
}

fn click<'a>(button: &Node, value: &'a str, views: &Views) -> Event<'a> {
    let close =
        |dialog: Option<Node>| dialog.map(|d| d.0.unchecked_ref::<HtmlDialogElement>().close());
    let number = value
        .bytes()
        .fold(0, |number: usize, digit| number.wrapping_mul(10) + usize::from(digit % 16));
    match (button.get("data-do").as_str(), value) {
        ("cell", _) => {
            let cell = Cell::parse(&button.get("data-cell")).unwrap_or_default();
            views.board.set_cursor(cell);
            Event::Press(cell)
        }
        ("main", _) => Event::MainButton,
        ("undo", _) => Event::Undo,
        ("redo", _) => Event::Redo,
        ("hint", _) => Event::Hint,
        ("coach", _) => Event::ToggleCoach,
        ("review", _) => Event::Review,
        ("entry", _) => Event::ReviewEntry(number),
        ("step", _) => Event::StepTo(number),
        ("back", _) => Event::StepBy(-1),
        ("next", _) => Event::StepBy(1),
        ("retry", _) => {
            views.board.move_cursor(Step::NONE);
            Event::Retry
        }
        ("answer", _) => Event::ShowAnswer,
        ("copy", _) => {
            views.share.copy();
            Event::OtherInput
        }
        ("paste", text) => {
            close(button.closest("dialog"));
            Event::Paste(text)
        }
        ("level", "easy") => Event::Level(Level::Easy),
        ("level", "medium") => Event::Level(Level::Medium),
        ("level", _) => Event::Level(Level::Hard),
        ("friend", _) => Event::ToggleTwoPlayer,
        ("size", _) => Event::ToggleSize,
        ("first", "x") => Event::FirstMove(FirstMove::Always(Mark::X)),
        ("first", "o") => Event::FirstMove(FirstMove::Always(Mark::O)),
        ("first", _) => Event::FirstMove(FirstMove::Alternate),
        ("style", "mixed") => Event::Style(Style::Mixed),
        ("style", _) => Event::Style(Style::Fixed),
        ("theme", name) => Event::Theme(name),
        ("mute", _) => Event::ToggleMute,
        ("timer", _) => Event::ToggleTimer,
        ("reset", _) => Event::ResetScores,
        ("clear", _) => Event::ClearHistory,
        ("dismiss", _) => Event::DismissProblem,
        ("open", dialog) => {
            views.share.show_copied(false);
            let _ = Node::root().find(dialog).0.unchecked_ref::<HtmlDialogElement>().show_modal();
            presence()
        }
        ("erase", _) => {
            close(button.closest("dialog"));
            close(Node::root().query("dialog[open]"));
            Event::Erase
        }
        _ => {
            close(button.closest("dialog"));
            presence()
        }
    }
}

/// The meaning of a key pressed on the board, if it has one. The browser keeps all others.
fn board_key(event: &KeyboardEvent, views: &Views) -> Option<Event<'static>> {
    const FAR: i8 = 4;

    let (right, down) = match (event.key().as_bytes(), event.ctrl_key()) {
        (b"Home", true) => (-FAR, -FAR),
        (b"End", true) => (FAR, FAR),
        (_, true) => return None,
        (b"Home", _) => (-FAR, 0),
        (b"End", _) => (FAR, 0),
        (b"ArrowLeft", _) => (-1, 0),
        (b"ArrowRight", _) => (1, 0),
        (b"ArrowUp", _) => (0, -1),
        (b"ArrowDown", _) => (0, 1),
        (&[digit @ b'1'..=b'9'], _) => {
            return views.board.focus_numbered(digit - b'1').map(Event::Press);
        }
        (&[letter], _) => return shortcut(letter.to_ascii_lowercase()),
        _ => return None,
    };
    views.board.move_cursor(Step { right, down });
    Some(Event::OtherInput)
}

fn review_key(event: &KeyboardEvent) -> Option<Event<'static>> {
    match event.key().as_str() {
        _ if event.ctrl_key() => None,
        "ArrowLeft" => Some(Event::StepBy(-1)),
        "ArrowRight" => Some(Event::StepBy(1)),
        "Home" => Some(Event::StepTo(0)),
        "End" => Some(Event::StepTo(usize::MAX)),
        _ => None,
    }
}

fn shortcut(letter: u8) -> Option<Event<'static>> {
    Some(match letter {
        b'u' => Event::Undo,
        b'r' => Event::Redo,
        b'h' => Event::Hint,
        b'n' => Event::MainButton,
        b'b' => Event::ReadBoard,
        b'l' => Event::RepeatLastMove,
        _ => return None,
    })
}
