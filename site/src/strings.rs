//! Every word that the core puts on the page or in the live region.

use alloc::string::{String, ToString};

use engine::app::{News, View};
use engine::{Cell, Mark, Outcome, Size};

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

pub fn rule(size: Size) -> &'static str {
    match size {
        Size::Three => "Three in a row wins",
        Size::Five => "Four in a row wins",
    }
}

pub fn status(view: &View) -> &'static str {
    match (view.game.board().outcome(), view.game.board().turn()) {
        (Some(Outcome::Win(Mark::X)), _) => "You Win!",
        (Some(Outcome::Win(Mark::O)), _) => "AI Wins!",
        (Some(Outcome::Draw), _) => "It's a Draw!",
        (None, Mark::X) => "Your turn",
        (None, Mark::O) => "AI's turn",
    }
}

pub fn score(view: &View) -> String {
    let [x, o, draws] = view.tally.map(|count| count.to_string());
    fill("You: {} — AI: {} — Draws: {}", &[&x, &o, &draws])
}

pub fn main_button(view: &View) -> &'static str {
    if view.game.board().outcome().is_some() { "Play Again" } else { "New Game" }
}

pub fn cell(cell: Cell, view: &View) -> String {
    let content = match view.game.board().mark_at(cell) {
        Some(Mark::X) => "X",
        Some(Mark::O) => "O",
        None => "empty",
    };
    fill("{}, {}", &[cell.name(), content])
}

pub fn news(news: News, view: &View) -> String {
    match news {
        News::Moved(Mark::X, cell) => fill("You played {}.", &[cell.name()]),
        News::Moved(Mark::O, cell) => fill("AI played {}.", &[cell.name()]),
        News::Taken(cell) => fill("{} is taken.", &[cell.name()]),
        News::Ended(_) => status(view).into(),
        News::Started => fill("New game. {}.", &[status(view)]),
    }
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
