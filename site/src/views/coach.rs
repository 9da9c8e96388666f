//! The coach: its sentence, and what it shows in each cell.

use alloc::string::String;

use engine::app::{Advice, Reason, View};
use engine::{Cell, Cells, Value};

use crate::dom::{Node, required};
use crate::strings;

pub struct CoachView {
    sentence: Node,
    toggle: Node,
    hint: Node,
}

impl CoachView {
    pub fn find(page: &Node) -> Self {
        Self {
            sentence: page.find("#coach"),
            toggle: page.find("#coaching"),
            hint: page.find("#hint"),
        }
    }

    pub fn draw(&self, view: &View) {
        self.sentence.text(&strings::coach(view));
        self.toggle.pressed(view.round.coach);
        self.hint.enabled(view.can_hint);
    }
}

/// Writes the cell's value on its button, and rings it if the coach is speaking of it.
pub fn annotate(button: &Node, cell: Cell, view: &View) {
    let value = view.values.as_ref().and_then(|values| values.value(cell));
    button.set("data-value", &value.map(value_attribute).unwrap_or_default());
    required(button.child(1)).text(&value.map(strings::value).unwrap_or_default());

    let (good, bad) = mentioned(view.advice);
    let ring = if good.contains(cell) {
        "good"
    } else if bad.contains(cell) {
        "bad"
    } else {
        ""
    };
    button.set("data-ring", ring);
}

fn value_attribute(value: Value) -> String {
    let (template, plies) = match value {
        Value::Win(plies) => ("W{}", plies),
        Value::Draw => ("D", 0),
        Value::Loss(plies) => ("L{}", plies),
    };
    strings::fill(template, &[&strings::figures(plies.into())])
}

/// The cells that the sentence is about: those good for the mover, and those bad.
fn mentioned(advice: Option<Advice>) -> (Cells, Cells) {
    let verdict = match advice {
        Some(Advice::Hint(verdict)) => return (verdict.cell.into(), Cells::NONE),
        Some(Advice::Puzzle(verdict)) => return (Cells::NONE, verdict.cell.into()),
        Some(Advice::Retry(cell)) => return (Cells::NONE, cell.into()),
        Some(Advice::Move(verdict) | Advice::Solved(verdict)) => verdict,
        _ => return Default::default(),
    };
    let better = verdict.better.unwrap_or(verdict.cell).into();
    let left_open = verdict.left_open.map_or(Cells::NONE, Cells::from);
    match verdict.reason {
        Reason::MissedBlock(at) | Reason::AllowedWin(at) | Reason::StopsFork(at) => {
            (better, at.into())
        }
        Reason::AllowedFork(at, threats) => (better, threats | at.into()),
        Reason::Forks(threats) => (threats, Cells::NONE),
        Reason::Threatens(at) => (at.into(), Cells::NONE),
        Reason::Wins => Default::default(),
        Reason::Keeps if matches!(verdict.value, Value::Loss(_)) => (Cells::NONE, left_open),
        _ => (better, left_open),
    }
}
