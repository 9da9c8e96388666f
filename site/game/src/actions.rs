//! What each button does. `index.html` names the action in `data-do`, and its object in `value`.

use common::dom::Node;
use engine::app::{Event, FirstMove};
use engine::names::{MARKS, OPPONENTS, STYLES, Table, parse_number};
use engine::table;

#[derive(Clone, Copy)]
pub enum Action {
    Send(Event<'static>),
    // These take the button's value.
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

    "by-link" => Action::Send(Event::PlayByLink),
    "new-link" => Action::Send(Event::PlayByLinkInShare),
    "send" => Action::Send(Event::SendMove),
    "rematch" => Action::Send(Event::Rematch),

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

pub fn action(button: &Node) -> Option<Action> {
    ACTIONS.value(button.get("data-do"))
}

/// The event that a button sends, if its `value` is this.
pub fn event_of<'a>(button: &Node, value: &'a str) -> Option<Event<'a>> {
    let number = parse_number(value.as_bytes()).unwrap_or_default() as usize;
    Some(match action(button)? {
        Action::Send(event) => event,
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
