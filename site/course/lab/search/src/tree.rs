//! Draws the open part of the tree, as small boards and as a flat ARIA tree.

use alloc::string::String;

use bench::{Bench, digits, draw_small_board, letter, names, set_property};
use engine::Mark;
use machines::search::{Bound, Explorer, Node, ROW, Score, WIDTH};

/// As many as any tree starts with, so that the board under it stays still while a position is made.
const FEWEST_ROWS: u32 = 4;

pub fn draw(bench: &Bench, nodes: &[Node], explorer: &Explorer) {
    let reason = explorer.reason(nodes);
    let tree = bench.root.at("#tree");
    tree.resize(nodes.len(), &bench.root.at("#node"));
    let (mut edges, mut skipped_edges, mut rows) = (String::new(), String::new(), FEWEST_ROWS);
    for (index, (item, node)) in tree.all("li").zip(nodes).enumerate() {
        let (board, is_selected) = (node.game.board(), node.game == explorer.selected());
        let state = match node {
            Node { skipped: Some(_), .. } => "skipped",
            Node { score: Some(_), .. } => "scored",
            Node { best_so_far: Some(_), .. } => "so-far",
            _ => "unscored",
        };
        let tag = match reason {
            Some(reason) if reason.known == node.game => "A",
            Some(reason) if reason.reply == node.game => "B",
            _ => "",
        };
        let mut name = String::from(tag) + if tag.is_empty() { "" } else { ": " };
        name.push_str(&label(bench, node, state));
        item.set_number("aria-level", node.depth + 1)
            .set_number("aria-posinset", node.place)
            .set_number("aria-setsize", node.siblings)
            .set("aria-expanded", node.is_open.map_or("", |it| if it { "true" } else { "false" }))
            .set_state("aria-selected", is_selected)
            .set("tabindex", if is_selected { "0" } else { "-1" })
            .set("aria-label", &name)
            .set("data-tag", tag)
            .set("data-state", state)
            .set_number("data-index", index);
        // Beside a choice, where there is room: who picks, and which way.
        let is_choice = node.is_open == Some(true) && board.legal_moves().len() > 1;
        let picker = Some(board.turn()).filter(|_| is_choice && node.width >= WIDTH / 3);
        let picks = picker.map(|it| bench.say(if it == Mark::X { "x-picks" } else { "o-picks" }));
        item.set_mark("data-turn", picker).set("data-picks", &picks.unwrap_or_default());
        set_property(&item, "--depth", node.depth as u32);
        set_property(&item, "--middle", node.middle);
        set_property(&item, "--width", node.width);
        draw_small_board(&item, &board, node.game.last_move().filter(|_| node.depth > 0));
        item.at("b").set_text(&badge(node));
        node.add_edge(if node.skipped.is_some() { &mut skipped_edges } else { &mut edges });
        rows = rows.max(node.depth as u32 + 1);
    }
    let forest = bench.root.at("#forest");
    set_property(&forest, "--rows", rows);
    forest
        .at("svg")
        .set("viewBox", &(String::from("0 0 ") + &digits(WIDTH) + " " + &digits(ROW * rows)));
    forest.at(".edges").set("d", &edges);
    forest.at(".skipped").set("d", &skipped_edges);
}

/// The move that leads to a node, what is known of it, and its marks.
fn label(bench: &Bench, node: &Node, state: &str) -> String {
    let board = node.game.board();
    let last = node.game.last_move().filter(|_| node.depth > 0);
    let [x, o] = [Mark::X, Mark::O].map(|mark| names(board.marks(mark)));
    let values = [
        ("mark", letter(board.turn().other())),
        ("cell", last.map_or("", |cell| cell.name())),
        ("score", &badge(node)),
        ("x", &x),
        ("o", &o),
    ];
    // Below the top, the moves on the way say what is on the board.
    let opening = match last {
        Some(_) => "after",
        None if node.game.moves().is_empty() => "empty-board",
        None => "top",
    };
    let mut text = bench.say_with(opening, &values);
    bench.join(&mut text, &bench.say_with(state, &values));
    text
}

/// A node's score as far as it is known, such as `≤0`.
pub fn badge(node: &Node) -> String {
    let (sign, score) = match node.score.or(node.best_so_far.map(|best| (best, Bound::Exact))) {
        Some((score, Bound::Exact)) => ("", score_text(score)),
        Some((score, Bound::AtMost)) => ("≤", score_text(score)),
        Some((score, Bound::AtLeast)) => ("≥", score_text(score)),
        None if node.skipped.is_some() => ("", ""),
        None => ("", "?"),
    };
    String::from(sign) + score
}

pub fn score_text(score: Score) -> &'static str {
    match score {
        0 => "0",
        1.. => "1",
        _ => "−1",
    }
}
