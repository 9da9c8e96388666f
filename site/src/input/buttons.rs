//! What each button does. `index.html` names the deed in `data-do`, and its object in `value`.

use alloc::string::String;

use engine::app::{Event, FirstMove, Level, Style};
use engine::{Cell, Mark};

use super::{open_dialog, presence};
use crate::dom::{Node, required};
use crate::views::{Step, Views};

/// What the button acts on.
pub fn value(button: &Node, views: &Views) -> String {
    match button.get("data-do").as_str() {
        "paste" => views.share.pasted(),
        "cell" => button.get("data-cell"),
        _ => button.get("value"),
    }
}

pub fn press<'a>(button: &Node, value: &'a str, views: &Views) -> Event<'a> {
    // Only the views write these numbers, so they need no checking.
    let number =
        || value.bytes().fold(0, |number: usize, digit| number * 10 + usize::from(digit - b'0'));
    match (button.get("data-do").as_str(), value) {
        ("cell", name) => {
            let cell = required(Cell::parse(name));
            views.board.set_cursor(cell);
            Event::Press(cell)
        }
        ("main", _) => Event::MainButton,
        ("undo", _) => Event::Undo,
        ("redo", _) => Event::Redo,
        ("hint", _) => {
            views.messages.reveal();
            Event::Hint
        }
        ("coach", _) => {
            views.messages.reveal();
            Event::ToggleCoach
        }

        ("review", _) => Event::Review,
        ("entry", _) => Event::ReviewEntry(number()),
        ("step", _) => Event::StepTo(number()),
        ("back", _) => Event::StepBy(-1),
        ("next", _) => Event::StepBy(1),
        ("retry", _) => {
            views.board.move_cursor(Step::NONE);
            Event::Retry
        }
        ("answer", _) => Event::ShowAnswer,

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

        ("open", selector) => {
            views.share.show_copied(false);
            let dialog = Node::root().find(selector);
            dialog.open_dialog();
            // `autofocus` would do, but it makes Chromium log a note if the player is very quick.
            if let Some(start) = dialog.query("[data-focus]") {
                start.focus();
            }
            presence()
        }
        ("close", _) => {
            required(button.closest("dialog")).close_dialog();
            presence()
        }
        ("copy", _) => {
            views.share.copy();
            Event::OtherInput
        }
        ("paste", text) => Event::Paste(text),
        ("erase", _) => {
            while let Some(dialog) = open_dialog() {
                dialog.close_dialog();
            }
            Event::Erase
        }
        _ => Event::OtherInput,
    }
}
