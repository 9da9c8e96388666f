//! What each button does. `index.html` names the action in `data-do`, and its object in `value`.

use engine::app::screen::{MARKS, OPPONENTS, STYLES, Table, parse_number};
use engine::app::{Event, FirstMove};
use engine::{Cell, table};
use web_sys::{HtmlDialogElement, HtmlInputElement, MouseEvent};

use super::OPEN_DIALOG;
use super::presses::Click;
use crate::page::Page;
use crate::pen::Pen;

#[derive(Clone, Copy)]
enum Action {
    Send(Event<'static>),
    // These take the button's value.
    Cell,
    Entry,
    Step,
    Level,
    First,
    Style,
    Theme,
    // These concern the page.
    Open,
    Close,
    Copy,
    Paste,
}

const ACTIONS: Table<Action> = table! {
    "cell" => Action::Cell,
    "main" => Action::Send(Event::MainButton),
    "undo" => Action::Send(Event::Undo),
    "redo" => Action::Send(Event::Redo),
    "hint" => Action::Send(Event::Hint),
    "coach" => Action::Send(Event::ToggleCoach),

    "show" => Action::Send(Event::ShowMe),
    "review" => Action::Send(Event::Review),
    "entry" => Action::Entry,
    "step" => Action::Step,
    "back" => Action::Send(Event::StepBy(-1)),
    "next" => Action::Send(Event::StepBy(1)),
    "retry" => Action::Send(Event::Retry),
    "answer" => Action::Send(Event::ShowAnswer),

    "puzzles" => Action::Send(Event::Puzzles),
    "another" => Action::Send(Event::NextPuzzle),
    "easier" => Action::Send(Event::Easier),
    "harder" => Action::Send(Event::Harder),
    "again" => Action::Send(Event::TryAgain),
    "as-puzzle" => Action::Send(Event::ToggleShareAsPuzzle),

    "level" => Action::Level,
    "friend" => Action::Send(Event::ToggleTwoPlayer),
    "size" => Action::Send(Event::ToggleSize),
    "first" => Action::First,
    "style" => Action::Style,
    "theme" => Action::Theme,
    "mute" => Action::Send(Event::ToggleMute),
    "timer" => Action::Send(Event::ToggleTimer),
    "timer-off" => Action::Send(Event::TurnTimerOff),
    "reset" => Action::Send(Event::ResetOrRestoreScores),
    "clear" => Action::Send(Event::ClearOrRestoreHistory),
    "erase" => Action::Send(Event::Erase),
    "dismiss" => Action::Send(Event::DismissProblem),

    "open" => Action::Open,
    "close" => Action::Close,
    "copy" => Action::Copy,
    "paste" => Action::Paste,
};

fn action(pen: &Pen) -> Option<Action> {
    ACTIONS.value(pen.get("data-do"))
}

/// The event that the button under the pen sends, if its `value` is this.
pub fn event_of<'a>(pen: &Pen, value: &'a str) -> Option<Event<'a>> {
    let number = parse_number(value.as_bytes()).unwrap_or_default() as usize;
    Some(match action(pen)? {
        Action::Send(event) => event,
        Action::Cell => Event::Press(Cell::parse(&pen.get("data-cell"))?),
        Action::Entry => Event::ReviewEntry(number),
        Action::Step => Event::StepTo(number),
        Action::Level => Event::Level(OPPONENTS.value(value)??),
        Action::First => {
            Event::FirstMove(MARKS.value(value).map_or(FirstMove::Alternate, FirstMove::Always))
        }
        Action::Style => Event::Style(STYLES.value(value)?),
        Action::Theme => Event::Theme(value),
        Action::Open | Action::Close | Action::Copy | Action::Paste => return None,
    })
}

impl Page {
    /// A click on the element under the pen.
    pub(super) fn click(&mut self, click: &MouseEvent) {
        self.wake_speaker();
        self.pen.climb("[data-do]");
        let value = self.pen.get("value");
        let event = event_of(&self.pen, &value).unwrap_or(Event::OtherInput);
        if !self.presses.counts(Click::of(click), matches!(event, Event::StepBy(_))) {
            return;
        }
        match action(&self.pen) {
            Some(Action::Open) => {
                // A code left from last time would be opened in place of the next.
                self.pen.at("#paste").as_a::<HtmlInputElement>().set_value("");
                let _ = self.pen.at(&value).as_a::<HtmlDialogElement>().show_modal();
                // `autofocus` would do, but it makes Chromium log a note if the player is very quick.
                if self.pen.find("[open] [data-focus]", 0) {
                    self.pen.focus();
                }
                return self.send(self.presence());
            }
            Some(Action::Close) => {
                self.pen.climb("dialog");
                self.pen.as_a::<HtmlDialogElement>().close();
                return self.send(self.presence());
            }
            Some(Action::Copy) => return self.copy_link(),
            Some(Action::Paste) => return self.paste(),
            _ => {}
        }
        match event {
            Event::Press(cell) => self.cursor = cell,
            Event::Retry => self.focus_cursor(),
            Event::ReviewEntry(_) => self.show_play_area(),
            Event::Erase => self.close_dialogs(),
            _ => {}
        }
        self.send(event);
    }

    pub(super) fn paste(&mut self) {
        let text = self.pen.at("#paste").as_a::<HtmlInputElement>().value();
        self.send(Event::Paste(&text));
    }

    /// For what is opened from the history or from Share, which lie below it.
    pub fn show_play_area(&mut self) {
        self.pen.at(".game").element.scroll_into_view_with_bool(false);
    }

    /// The upper one first, so that each can hand the focus back to the button that opened it.
    pub fn close_dialogs(&mut self) {
        while self.pen.find(OPEN_DIALOG, 1) || self.pen.find(OPEN_DIALOG, 0) {
            self.pen.as_a::<HtmlDialogElement>().close();
        }
    }
}
