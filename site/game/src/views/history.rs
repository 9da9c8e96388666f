//! The list of recent rounds.

use engine::Outcome;
use engine::app::{Player, Round, View};

use crate::screen::Screen;

/// What was last drawn. Two lists that agree in this are the same.
#[derive(Default, PartialEq)]
pub struct HistoryView {
    length: usize,
    newest_id: u32,
    newest_number: u32,
}

impl HistoryView {
    pub fn draw(&mut self, screen: &mut Screen, view: &View) {
        let (rounds, newest) = (view.history.rounds(), view.history.newest());
        let wanted =
            Self { length: rounds.len(), newest_id: newest.id, newest_number: newest.number };
        if *self == wanted {
            return;
        }
        *self = wanted;
        let list = screen.root.at("ol");
        list.resize(rounds.len(), &screen.root.at("#entry"));
        for (index, round) in rounds.iter().enumerate() {
            let entry = list.nth("li", index);
            entry.set("data-result", result(round));
            entry.at("button").set_number("value", index);
            screen.say_in(&entry.at("span"), |text| text.entry_number(round.number));
            screen.say_in(&entry.at("b"), |text| text.entry_result(round));
            screen.say_in(&entry.at("b+*"), |text| text.entry_facts(round));
        }
    }
}

/// Anything else is grey.
fn result(round: &Round) -> &'static str {
    match round.outcome() {
        Some(Outcome::Win(mark)) if round.players.of(mark) == Player::You => "win",
        Some(Outcome::Win(mark)) if round.players.of(mark) == Player::Ai => "loss",
        _ => "",
    }
}
