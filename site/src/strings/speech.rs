//! What the live region says.

use alloc::string::String;

use engine::app::{News, Round, View};
use engine::{Cell, Cells, Mark};

use super::coach::coach;
use super::review::standing;
use super::{board_name, content, figures, fill, note, opponent, player, problem, status};

/// All of one update's news as one message, so that no part of it cuts off another.
pub fn announcement(news: &[News], view: &View) -> String {
    let mut message = String::new();
    // A change of board may leave practice and start a round at once. Only the second is heard.
    let started = news.iter().any(|item| matches!(item, News::Started));
    for &item in news {
        if !(started && matches!(item, News::PracticeEnded)) {
            add_sentence(&mut message, &sentence(item, view));
        }
    }
    message
}

pub(super) fn add_sentence(text: &mut String, sentence: &str) {
    if !(text.is_empty() || sentence.is_empty()) {
        text.push(' ');
    }
    text.push_str(sentence);
}

fn sentence(news: News, view: &View) -> String {
    let round = &view.round;
    let scene = match news {
        News::Moved(mark, cell) => return moved(mark, cell, round),
        News::Taken(cell) => return fill("{} is taken.", &[cell.name()]),
        News::Ended => return result(view),
        News::TimeShort => return fill("{} seconds left.", &[&figures(view.clock.seconds.into())]),
        News::Board => return rows(round),
        News::LastMove => {
            let mover = round.game.board().turn().other();
            let last = round.game.moves().last();
            return last.map_or("No moves yet.".into(), |&cell| moved(mover, cell, round));
        }
        News::Problem(what) => return problem(what),
        News::Started => "New game, {}, {}. {}",
        News::Restored | News::PracticeEnded => "Back to your game, {}, {}. {}",
        News::PracticeBegan if view.review.is_some() => return "Review.".into(),
        News::PracticeBegan => "Practice, not counted, {}, {}. {}",
        News::Stepped => {
            let outlook = view.review.as_ref().map(standing).unwrap_or_default();
            return fill("{}. {}", &[&status(view), &outlook]);
        }
        News::Advice => return coach(view),
        News::Undone => return fill("Move undone. {}", &[&spoken_status(view)]),
        _ => return String::new(),
    };
    fill(scene, &[board_name(round.game.size()), opponent(round), &spoken_status(view)])
}

fn spoken_status(view: &View) -> String {
    fill(if view.round.outcome().is_some() { "{}" } else { "{}." }, &[&status(view)])
}

fn moved(mark: Mark, cell: Cell, round: &Round) -> String {
    fill("{} played {}.", &[player(mark, round), cell.name()])
}

fn result(view: &View) -> String {
    let mut text = status(view);
    for line in view.round.game.board().winning_lines() {
        add_sentence(&mut text, &fill("Line: {}.", &[&list(line)]));
    }
    add_sentence(&mut text, note(view.note));
    text
}

/// `a1`, `a1 and b1`, or `a1, b1 and c1`.
pub(super) fn list(mut cells: Cells) -> String {
    let mut text = String::new();
    while let Some(cell) = cells.next() {
        text.push_str(cell.name());
        text.push_str(match cells.len() {
            0 => "",
            1 => " and ",
            _ => ", ",
        });
    }
    text
}

fn rows(round: &Round) -> String {
    let (board, mut text) = (round.game.board(), String::new());
    for cell in board.size().cells() {
        if cell.column() == 0 {
            add_sentence(&mut text, &fill("Row {}:", &[&figures(u32::from(cell.row()) + 1)]));
        }
        add_sentence(&mut text, content(&board, cell));
        text.push(if cell.column() + 1 == board.size().side() { '.' } else { ',' });
    }
    text
}
