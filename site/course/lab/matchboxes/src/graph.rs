//! Draws the learner's chance of losing to each teacher: as figures, as lines and as a table.

use alloc::string::String;

use bench::{Bench, digits};
use common::dom::Node;
use machines::matchboxes::{CERTAIN, Learner, Point, Teacher};
use machines::sketch::{move_to, point};

/// The graph is this many units wide, and [`CERTAIN`] high.
const WIDTH: u64 = 1_000;

pub fn draw(bench: &Bench, panel: &Node, learner: &Learner) {
    let (curve, present) = (learner.curve(), learner.present());
    panel.set_number("data-games", present.games as usize);
    panel.set("data-loses", &decimal(Teacher::Sensible.of(present.loses), "."));

    let span = present.games.max(1);
    let played = bench.say_with("games-played", &[("number", &bench.number(present.games))]);
    panel.at("#played").set_text(&played);
    for (index, teacher) in Teacher::ALL.into_iter().enumerate() {
        panel.nth("#chances b", index).set_text(&percent(bench, teacher.of(present.loses)));
        let mut path = String::from("M");
        for Point { games, loses } in &curve {
            let across = u64::from(*games) * WIDTH / u64::from(span);
            point(&mut path, across as u32, CERTAIN - teacher.of(*loses));
        }
        // A dot marks the present.
        let mut dot = String::new();
        let across = if present.games == 0 { 0 } else { WIDTH as u32 };
        move_to(&mut dot, across, CERTAIN - teacher.of(present.loses));
        panel.nth("#graph .dot", index).set("d", &(dot + "h0"));
        panel.nth("#graph .line", index).set("d", &path);
    }

    let table = panel.at("tbody");
    table.resize(curve.len(), &bench.root.at("#point"));
    for (row, point) in table.all("tr").zip(curve) {
        draw_row(bench, &row, Some(point));
    }
}

/// What each teacher has taught, side by side.
pub fn draw_results(bench: &Bench, results: [Option<Point>; 3]) {
    for (row, result) in bench.root.all("#results tbody tr").zip(results) {
        draw_row(bench, &row, result);
    }
}

fn draw_row(bench: &Bench, row: &Node, point: Option<Point>) {
    let games = bench.number(point.map_or(0, |point| point.games));
    row.at("span").set_text(&games);
    for (cell, teacher) in row.all("td").zip(Teacher::ALL) {
        cell.set_text(&point.map_or("–".into(), |point| percent(bench, teacher.of(point.loses))));
    }
}

/// How the learner stands, in a sentence.
pub fn summary(bench: &Bench, Point { games, loses }: Point) -> String {
    let [random, sensible, perfect] = loses.map(|chance| percent(bench, chance));
    let values = [
        ("number", &*bench.number(games)),
        ("random", &random),
        ("sensible", &sensible),
        ("perfect", &perfect),
    ];
    bench.say_with("summary", &values)
}

fn percent(bench: &Bench, chance: u32) -> String {
    bench.say_with("percent", &[("number", &decimal(chance, &bench.say("decimal")))])
}

/// A chance in percent, to one decimal place. Under one percent it has two, so that only a learner
/// that cannot lose shows zero.
fn decimal(hundredths: u32, separator: &str) -> String {
    if hundredths < 100 {
        return digits(0) + separator + &digits(hundredths / 10) + &digits(hundredths % 10);
    }
    let tenths = (hundredths + 5) / 10;
    digits(tenths / 10) + separator + &digits(tenths % 10)
}
