//! The list of recent rounds.

use alloc::vec::Vec;

use engine::app::Round;
use engine::app::screen::Screen;
use engine::{Mark, Outcome};

use crate::pen::Pen;

pub fn draw(pen: &mut Pen, screen: Screen<'_>, drawn: &mut Vec<Round>) {
    if drawn == screen.history() {
        return;
    }
    drawn.clear();
    pen.at("ol").resize(screen.history().len(), "#entry");
    for (index, round) in screen.history().iter().enumerate() {
        drawn.push(*round);
        let result = match round.outcome() {
            Some(Outcome::Win(Mark::X)) => "win",
            Some(Outcome::Win(Mark::O)) => "loss",
            Some(Outcome::Draw) | None => "draw",
        };
        pen.nth("ol li", index).set("data-result", result);
        pen.nth("ol button", index).set_number("value", index);
        pen.nth("ol span", 2 * index).say(|text| text.entry_number(round.number));
        pen.nth("ol b", index).say(|text| text.entry_result(round));
        pen.nth("ol span", 2 * index + 1).say(|text| text.entry_facts(round));
    }
}
