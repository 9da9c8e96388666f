//! Draws the boxes that the learner opened in this game, and the wall of all 304.

use alloc::string::String;

use bench::{Bench, digits, draw_small_board, set_property};
use common::dom::Node;
use engine::{Cells, Game, Size};
use machines::matchboxes::{Bead, LEARNER, Learner, reward};
use machines::sketch::move_to;

/// The wall has eight rows of so many boxes.
const BOXES_A_ROW: u32 = 38;

pub fn draw(bench: &Bench, learner: &Learner, game: &Game, emptied: Cells) {
    let shelf = bench.root.at("#boxes");
    let change = match game.board().outcome().map(reward) {
        Some(..0) => "−1".into(),
        Some(gain) => String::from("+") + &digits(gain.unsigned_abs()),
        None => String::new(),
    };
    // Its fifth move needs no box.
    shelf.resize(game.board().marks(LEARNER).len().min(4), &bench.root.at("#box"));
    for (turn, item) in shelf.all("li").enumerate() {
        let Some(&drawn) = game.moves().get(2 * turn) else { break };
        let board = game.board_at(2 * turn);
        draw_small_board(&item, &board, Some(drawn));
        let contents = draw_beads(bench, &item, &learner.open(&board));
        item.at("[role=img]").set("aria-label", &contents);
        let message = if emptied.contains(drawn) { "refilled" } else { "drew" };
        item.at("span").set_text(&bench.say_with(message, &[("cell", drawn.name())]));
        item.at("em").flag("data-loss", change == "−1").set_text(&change);
    }
    draw_wall(bench, learner);
}

/// Returns the same in words.
fn draw_beads(bench: &Bench, item: &Node, beads: &[Bead]) -> String {
    let most = beads.iter().fold(1, |most, bead| bead.count.max(most));
    let mut words = bench.say("beads");
    for (spot, cell) in item.all("b").zip(Size::Three.cells()) {
        let count = beads.iter().find(|bead| bead.cell == cell).map(|bead| bead.count);
        spot.set_text(&match count {
            Some(count @ 10_000..) => digits(count / 1_000) + "k",
            Some(count) => digits(count),
            None => String::new(),
        });
        spot.flag("data-heap", count > Some(0));
        set_property(&spot, "--share", count.unwrap_or(0) * 20 / most);
        if let Some(count) = count {
            let values = [("cell", cell.name()), ("number", &digits(count))];
            bench.join(&mut words, &bench.say_with("beads-for", &values));
        }
    }
    words
}

fn draw_wall(bench: &Bench, learner: &Learner) {
    let (mut path, mut changed) = (String::new(), 0);
    for (index, _) in (0..).zip(learner.changed_boxes()).filter(|(_, has_changed)| *has_changed) {
        move_to(&mut path, index % BOXES_A_ROW, index / BOXES_A_ROW);
        path.push_str("h.8v.8h-.8");
        changed += 1;
    }
    let wall = bench.root.at("#wall");
    wall.at(".changed").set("d", &path);
    wall.at("p").set_text(&bench.say_with("changed", &[("number", &digits(changed))]));
}
