//! What each button does. `index.html` names the action in `data-do`, and its object in `value`.

use engine::app::{Event, FirstMove};
use engine::names::{MARKS, OPPONENTS, STYLES, Table, parse_number};
use engine::{Cell, table};

use crate::dom::Dom;

#[derive(Clone, Copy)]
pub enum Action {
    Send(Event<'static>),
    // These take the button's value.
    Cell,
    Entry,
    Step,
    Level,
    First,
    You,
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
    "daily" => Action::Send(Event::Daily),
    "result" => Action::Send(Event::ShareResult),
    "as-set" => Action::Send(Event::ToggleShareAsSet),
    "again" => Action::Send(Event::TryAgain),
    "as-puzzle" => Action::Send(Event::ToggleShareAsPuzzle),

    "level" => Action::Level,
    "friend" => Action::Send(Event::ToggleTwoPlayer),
    "size" => Action::Send(Event::ToggleSize),
    "first" => Action::First,
    "you" => Action::You,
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

pub fn action(dom: &Dom) -> Option<Action> {
    ACTIONS.value(dom.get("data-do"))
}

/// The event that the button that `dom` is at sends, if its `value` is this.
pub fn event_of<'a>(dom: &Dom, value: &'a str) -> Option<Event<'a>> {
    let number = parse_number(value.as_bytes()).unwrap_or_default() as usize;
    Some(match action(dom)? {
        Action::Send(event) => event,
        Action::Cell => Event::Press(Cell::parse(&dom.get("data-cell"))?),
        Action::Entry => Event::ReviewEntry(number),
        Action::Step => Event::StepTo(number),
        Action::Level => Event::Level(OPPONENTS.value(value)??),
        Action::First => {
            Event::FirstMove(MARKS.value(value).map_or(FirstMove::Alternate, FirstMove::Always))
        }
        Action::You => Event::YouPlay(MARKS.value(value)?),
        Action::Style => Event::Style(STYLES.value(value)?),
        Action::Theme => Event::Theme(value),
        Action::Open | Action::Close | Action::Copy | Action::Paste => return None,
    })
}
