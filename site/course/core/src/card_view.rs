//! Draws the card on show: its steps, words, board and buttons.

use alloc::string::String;

use common::board::Board;
use common::dom::Node;
use common::words::{self, digits, letter};
use engine::app::{CellView, Ring};
use engine::{Cells, Mark, Outcome};
use logic::{Button, Frame, Player, Say, State};
use web_sys::Element;

use crate::Page;

pub fn draw(page: &Page, board: &mut Board, player: &Player) {
    let frame = player.frame();
    let (kind, state) = match frame.state {
        State::Shown => ("show", ""),
        State::Open(_) => ("ask", "open"),
        State::Busy => ("ask", "busy"),
        State::Right => ("ask", "right"),
        State::Wrong | State::Lost(_) => ("ask", "wrong"),
        State::End(_) => ("end", ""),
    };
    let stars = if let State::End(stars) = frame.state { Some(stars) } else { None };
    page.root
        .at("#card")
        .set("data-kind", kind)
        .set("data-state", state)
        .set("data-task", &player.task().map(|task| digits(task as u32 + 1)).unwrap_or_default())
        .set("data-stars", &stars.map(|stars| digits(stars.into())).unwrap_or_default())
        .flag("data-joy", frame.state == State::Right || stars > Some(0));
    page.root.at("body").flag("data-passed", player.is_test() && stars > Some(0));
    draw_steps(page, player);
    draw_words(page, player);
    draw_board(page, board, frame);
    draw_buttons(page, player);
}

/// Puts the focus on what is to be pressed next. On a new board that is O's last move, so that a
/// doubled Enter places no mark.
pub fn focus(page: &Page, board: &mut Board, player: &Player, is_new_board: bool) {
    if player.main_button().1 {
        return page.root.at("#main").focus();
    }
    if let Some(last) = board.node.find("[data-last]").filter(|_| is_new_board) {
        board.follow(&last);
    }
    board.focus();
}

fn draw_steps(page: &Page, player: &Player) {
    let steps = page.root.at("#steps");
    let total = player.cards().len() + 1;
    steps.set("aria-label", &page.say_count("spoken-card", player.place() + 1, total));
    for (index, step) in steps.all("i").enumerate() {
        step.flag("data-reached", index <= player.place());
    }
    for (index, step) in steps.all(".task").enumerate() {
        step.set("data-grade", player.grades().get(index).map_or("", |grade| grade.letter()));
    }
}

fn draw_words(page: &Page, player: &Player) {
    let says = page.root.at("#says");
    let place = player.place();
    // The author's words are markup that the generator has escaped.
    let copy = |words: Node| {
        says.as_a::<Element>().set_inner_html(&words.as_a::<Element>().inner_html());
    };
    match player.frame().words {
        [Some(Say::Caption), _] => copy(page.root.nth("[data-card]", place).at("span")),
        [Some(Say::Answer), _] => {
            let selector =
                String::from("#answers [value='") + &digits(place as u32 + 1) + "'] span";
            copy(page.root.at(&selector));
        }
        sentences => {
            let (all, mut text) = (says.get("data-sentences"), String::new());
            for sentence in sentences.into_iter().flatten() {
                if !text.is_empty() {
                    text += &page.say("sentence-gap");
                }
                text += sentence.among(&all);
            }
            says.set_text(&text);
        }
    }
}

fn draw_board(page: &Page, board: &mut Board, frame: &Frame) {
    let position = frame.board();
    let size = position.size();
    let overlay = frame.overlay;
    let won = position.winning_lines().fold(Cells::NONE, |cells, line| cells | line);
    board.set_size(size);
    for cell in size.cells() {
        let mark = position.mark_at(cell);
        let good = overlay.good.contains(cell).then_some(Ring::Good);
        let look = CellView {
            mark,
            faint_mark: overlay.ghost.contains(cell).then_some(Mark::X),
            ring: good.or(overlay.danger.contains(cell).then_some(Ring::Danger)),
            playable: mark.is_none() && matches!(frame.state, State::Open(_)),
            last: frame.game.last_move() == Some(cell),
            won: won.contains(cell),
            ..CellView::EMPTY
        };
        if let Some(button) = board.draw_cell(cell, &look) {
            let message = if mark.is_some() { "cell-marked" } else { "cell-empty" };
            let values = [("cell", cell.name()), ("mark", mark.map_or("", letter))];
            button.set("aria-label", &words::say(&page.root, message, &values));
        }
    }
    let winner = if let Some(Outcome::Win(mark)) = position.outcome() { Some(mark) } else { None };
    board.draw_win(winner, position.winning_lines());
    for mark in [Mark::X, Mark::O] {
        board.draw_threats(mark, overlay.lines(mark).on(size));
    }
    // A cell's name is marked up as `bdi`.
    let names_a_cell = page.root.has("#says bdi");
    board.node.flag("data-lost", winner == Some(Mark::O)).flag("data-rulers", names_a_cell);
}

fn draw_buttons(page: &Page, player: &Player) {
    let state = player.frame().state;
    let (main, is_ready) = player.main_button();
    page.root
        .at("#main")
        .set_text(&label(page, main))
        .flag("data-next", is_ready)
        .disable(!is_ready);

    let side = page.root.at("#side");
    side.hide(player.side_button().is_none());
    if let Some(button) = player.side_button() {
        let is_idle = button == Button::Hint && !matches!(state, State::Open(_));
        side.set_text(&label(page, button)).disable(is_idle);
    }
    // The lesson on a lost round's mistake is offered now, and comes first at the end of the test.
    for link in page.root.all("[data-skill]") {
        let is_due = matches!(state, State::Lost(skill) if link.get("data-skill") == skill.name());
        if link.is_within(".buttons") {
            link.hide(!is_due);
        } else if is_due || player.place() == 0 {
            link.flag("data-due", is_due);
        }
    }
}

fn label(page: &Page, button: Button) -> String {
    page.say(match button {
        Button::NextLesson => return page.root.at("#onward").text(),
        Button::Continue => "button-continue",
        Button::TryAgain => "button-try-again",
        Button::Undo => "button-undo",
        Button::Print => "button-print",
        Button::Hint => "button-hint",
        Button::WatchAgain => "button-watch-again",
        Button::PlayAgain => "button-play-again",
    })
}
