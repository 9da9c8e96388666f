//! Every word that the core puts on the page or in the live region. The rest are in `index.html`.

mod coach;
mod problems;
mod review;
mod speech;

use alloc::string::{String, ToString};

pub use coach::{coach, value};
use engine::app::{Level, Note, Round, View};
use engine::{Board, Cell, Mark, Outcome, Size};
pub use problems::problem;
pub use review::step;
pub use speech::announcement;

/// Puts `words` in place of each `{}` in turn. `format!` would cost several kilobytes.
pub fn fill(template: &str, words: &[&str]) -> String {
    let (mut text, mut words) = (String::new(), words.iter());
    for char in template.chars() {
        match char {
            '{' => text.push_str(words.next().unwrap_or(&"")),
            '}' => {}
            _ => text.push(char),
        }
    }
    text
}

/// A number in figures. One type for all of them keeps a single copy of the code.
pub fn figures(number: u32) -> String {
    number.to_string()
}

fn letter(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

fn player(mark: Mark, round: &Round) -> &'static str {
    match (round.two_player, mark) {
        (false, Mark::X) => "You",
        (false, Mark::O) => "AI",
        (true, Mark::X) => "Player 1 (X)",
        (true, Mark::O) => "Player 2 (O)",
    }
}

fn board_name(size: Size) -> &'static str {
    match size {
        Size::Three => "3×3",
        Size::Five => "5×5",
    }
}

fn opponent(round: &Round) -> &'static str {
    match round.level {
        _ if round.two_player => "2 Player",
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
    }
}

pub fn rule(size: Size) -> &'static str {
    match size {
        Size::Three => "Three in a row wins",
        Size::Five => "Four in a row wins",
    }
}

pub fn status(view: &View) -> String {
    if let Some(review) = view.review.as_ref().filter(|review| !review.retrying) {
        return step(review);
    }
    let round = &view.round;
    let is_you = |mark: Mark| mark == Mark::X && !round.two_player;
    let (template, mark) = match (round.outcome(), round.game.board().turn()) {
        (Some(Outcome::Draw), mark) => ("It's a Draw!", mark),
        (Some(Outcome::Win(mark)), _) if is_you(mark) => ("You Win!", mark),
        (Some(Outcome::Win(mark)), _) if round.forfeit => ("{} Wins!\nTime ran out.", mark),
        (Some(Outcome::Win(mark)), _) => ("{} Wins!", mark),
        (None, mark) if is_you(mark) => ("Your turn", mark),
        (None, mark) => ("{}'s turn", mark),
    };
    fill(template, &[player(mark, round)])
}

pub fn score(view: &View) -> String {
    let (round, tally) = (&view.round, view.tally);
    let (x, o) = (player(Mark::X, round), player(Mark::O, round));
    fill(
        "{}: {} — {}: {} — Draws: {}",
        &[x, &figures(tally.x), o, &figures(tally.o), &figures(tally.draws)],
    )
}

pub fn streak(view: &View) -> String {
    fill("Streak {} · Best {}", &[&figures(view.streak), &figures(view.best_streak)])
}

pub fn seconds(view: &View) -> String {
    if !view.settings.timer {
        "off".into()
    } else if view.note == Some(Note::Practice) || view.round.coach {
        "–".into()
    } else {
        figures(view.clock.seconds.into())
    }
}

pub fn main_button(view: &View) -> &'static str {
    match view.round.outcome() {
        _ if view.note == Some(Note::Practice) => "Back to my game",
        Some(_) => "Play Again",
        None => "New Game",
    }
}

pub fn note(note: Option<Note>) -> &'static str {
    match note {
        Some(Note::Practice) => "Practice: this round is not counted.",
        Some(Note::WorthReviewing) => "Why did you lose? Review shows the move that decided it.",
        Some(Note::NewRecord) => "New Record!",
        Some(Note::AssistedWin) => "You had help, so your streak stays as it is.",
        _ => "",
    }
}

pub fn copy_button(copied: bool) -> &'static str {
    if copied { "Copied" } else { "Copy" }
}

fn content(board: &Board, cell: Cell) -> &'static str {
    board.mark_at(cell).map_or("empty", letter)
}

pub fn cell(board: &Board, cell: Cell, view: &View) -> String {
    let worth = view.values.as_ref().and_then(|values| values.value(cell)).map(value);
    let template = if worth.is_some() { "{}, {}, {}" } else { "{}, {}" };
    fill(template, &[cell.name(), content(board, cell), &worth.unwrap_or_default()])
}

/// A history entry's number, its result, and the rest.
pub fn entry(round: &Round) -> [String; 3] {
    let result = match round.outcome() {
        Some(Outcome::Win(mark)) if round.two_player => fill("{} won", &[letter(mark)]),
        Some(Outcome::Win(Mark::X)) => "Win".into(),
        Some(Outcome::Win(Mark::O)) => "Loss".into(),
        _ => "Draw".into(),
    };
    let moves = round.game.moves().len() as u32;
    let details = [
        opponent(round),
        board_name(round.game.size()),
        &figures(moves),
        plural(moves),
        if round.assisted { " · assisted" } else { "" },
        if round.forfeit { " · time ran out" } else { "" },
    ];
    [fill("#{}", &[&figures(round.number)]), result, fill("{} · {} · {} move{}{}{}", &details)]
}

fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn fill_takes_its_words_as_they_are() {
        assert_eq!(fill("{} × {}.", &["{}", "é"]), "{} × é.");
    }
}
