//! The list of recent rounds.

use engine::app::{Player, View};
use engine::names::Table;
use engine::{Outcome, table};

use crate::dom::Dom;

/// By who won, in the order of [`Player`].
const RESULTS: Table<Player> = table! {
    "win" => Player::You,
    "loss" => Player::Ai,
    "x" => Player::X,
    "o" => Player::O,
};

/// It knows what it drew by the list's length, and by the id and number of its newest round.
pub struct HistoryView((usize, u32, u32));

impl HistoryView {
    pub const EMPTY: Self = Self((0, 0, 0));

    pub fn draw(&mut self, dom: &mut Dom, view: &View) {
        let (rounds, newest) = (view.history.rounds(), view.history.newest());
        let list = (rounds.len(), newest.id, newest.number);
        if core::mem::replace(&mut self.0, list) == list {
            return;
        }
        dom.at("ol").resize(rounds.len(), "#entry");
        for (index, round) in rounds.iter().enumerate() {
            let result = match round.outcome() {
                Some(Outcome::Win(mark)) => RESULTS.name_at(round.players.of(mark) as usize),
                Some(Outcome::Draw) | None => "draw",
            };
            dom.nth("ol li", index).set("data-result", result);
            dom.nth("ol button", index).set_number("value", index);
            dom.say_in_nth("ol span", 2 * index, |text| text.entry_number(round.number));
            dom.say_in_nth("ol b", index, |text| text.entry_result(round));
            dom.say_in_nth("ol span", 2 * index + 1, |text| text.entry_facts(round));
        }
    }
}
