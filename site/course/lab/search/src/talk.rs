//! What the search's page says of the selected position, and the controls and program beside that.

use alloc::string::String;

use bench::{Bench, letter};
use engine::Mark;
use machines::search::{Answer, Bound, Cut, Explorer, Line, Mode, Node, Reason};

use crate::tree::{badge, score_text};

pub fn draw(bench: &mut Bench, explorer: &Explorer, nodes: &[Node], answer: Option<Answer>) {
    let (selected, mode) = (explorer.selected(), explorer.mode());
    let mut rest = nodes.iter().skip_while(|node| node.game != selected);
    let Some(node) = rest.next() else { return };
    let below = rest.take_while(|other| other.depth > node.depth);
    let comment = match explorer.reason(nodes) {
        Some(Reason { cut, .. }) => explain(bench, cut),
        None => comment(bench, explorer, node, answer),
    };

    let is_right = answer == Some(Answer::Right);
    let feedback = answer.map(|_| bench.say(if is_right { "right" } else { "wrong" }));
    let feedback = feedback.unwrap_or_default();
    bench.root.at("#feedback").flag("data-right", is_right).set_text(&feedback);
    bench.tell(&feedback);
    let is_news = bench.root.at("#comment").text() != comment || answer.is_some();
    bench.root.at("#comment").set_text(&comment);
    if is_news {
        if !bench.root.has_focus_within("#tree") {
            // The selection has moved, though the focus has not.
            bench.tell_once_ready(&bench.root.at("[aria-selected=true]").get("aria-label"));
        }
        bench.tell_once_ready(&comment);
        if mode == Mode::Score && node.score.is_none() {
            // What the eye finds one row down.
            for child in below.filter(|it| it.depth == node.depth + 1 && it.score.is_some()) {
                let cell = child.game.last_move().map_or("", |cell| cell.name());
                let values = [("cell", cell), ("score", &badge(child))];
                bench.tell_once_ready(&bench.say_with("below", &values));
            }
        }
    }
    if node.skipped.is_some() {
        bench.set_goal(2, true);
    }
    draw_controls(bench, explorer, node);
}

fn draw_controls(bench: &Bench, explorer: &Explorer, selected: &Node) {
    let lit = match explorer.mode() {
        Mode::Watch(_) if selected.skipped.is_some() => Some(Line::Skip),
        Mode::Watch(step) => Some(step.line),
        Mode::Score => None,
    };
    let lab = bench.root.at("#lab");
    lab.flag("data-prunes", explorer.prunes());
    lab.at("[data-do=by-hand]").set_state("aria-pressed", lit.is_none());
    lab.at("[data-do=watch]").set_state("aria-pressed", lit.is_some());
    lab.at("[data-do=prune]").set_state("aria-checked", explorer.prunes());
    let has_ended = explorer.shows_score(&explorer.root());
    lab.at("#answers").hide(lit.is_some() || has_ended);
    lab.at("#steps").hide(lit.is_none() && !has_ended);
    lab.at("[data-do=finish]").hide(lit.is_none()).disable(has_ended);
    // The second half of a double press on the last step must not start again.
    lab.at("[data-do=step]").flag("data-repeats", !has_ended).set_text(&bench.say(match lit {
        None => "now-watch",
        Some(_) if has_ended => "start-again",
        Some(_) => "next-step",
    }));
    for button in lab.all("#answers button") {
        button.disable(selected.score.is_some());
    }
    let lines = [Line::Over, Line::Try, Line::Keep, Line::Skip, Line::Give];
    for (item, line) in lab.all("#code li").zip(lines) {
        item.set("aria-current", if lit == Some(line) { "step" } else { "" });
    }
}

fn comment(bench: &Bench, explorer: &Explorer, node: &Node, answer: Option<Answer>) -> String {
    let board = node.game.board();
    let by_mover = |for_x, for_o| if board.turn() == Mark::X { for_x } else { for_o };
    let has_one_move = board.legal_moves().len() == 1;
    let message = match (explorer.mode(), node.score) {
        (_, Some(_)) if node.is_open.is_none() => "is-over",
        (Mode::Watch(_), Some(_)) if node.depth == 0 && !explorer.prunes() => "now-prune",
        (_, Some(_)) if node.depth == 0 => "top-scored",
        (_, Some((_, Bound::AtMost))) => "at-most",
        (_, Some((_, Bound::AtLeast))) => "at-least",
        (_, Some(_)) => by_mover("x-gave", "o-gave"),
        (Mode::Score, None) if node.is_open == Some(false) => "closed",
        (Mode::Score, None) if !explorer.is_ready(&node.game) => "look-below",
        (Mode::Score, None) if answer == Some(Answer::Wrong) && has_one_move => "copy-it",
        (Mode::Score, None) if answer == Some(Answer::Wrong) => by_mover("x-wants", "o-wants"),
        (Mode::Score, None) if has_one_move => "ask-one",
        (Mode::Score, None) => by_mover("ask-x", "ask-o"),
        (Mode::Watch(step), None) if step.at == node.game && step.line == Line::Try => "tries",
        (Mode::Watch(_), None) if node.best_so_far.is_some() => by_mover("x-keeps", "o-keeps"),
        (Mode::Watch(_), None) => "not-yet",
    };
    let result = bench.say(match node.score {
        Some((1, _)) => "means-x",
        Some((-1, _)) => "means-o",
        _ => "means-draw",
    });
    let score = node.score.map(|(score, _)| score).or(node.best_so_far).map_or("", score_text);
    let spared = bench.number(node.spared);
    let mark = letter(board.turn());
    let values = [("score", score), ("result", &result), ("mark", mark), ("number", &spared)];
    bench.say_with(message, &values)
}

/// Why alpha-beta skips. It points at the nodes that the tree marks A and B.
fn explain(bench: &Bench, cut: Cut) -> String {
    let values = [
        ("mover", letter(cut.mover)),
        ("other", letter(cut.mover.other())),
        ("found", score_text(cut.found)),
        ("elsewhere", score_text(cut.elsewhere)),
    ];
    bench.say_with("cut", &values)
}
