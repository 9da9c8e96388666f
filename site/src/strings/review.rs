//! Where a review stands.

use alloc::string::String;

use engine::app::Review;

use super::{figures, fill, letter};

/// The step of a review that is on show.
pub fn step(review: &Review) -> String {
    let (step, length) = (figures(review.step as u32), figures(review.length() as u32));
    let cell = review.played.game.moves().get(review.step.wrapping_sub(1));
    match cell {
        Some(cell) => fill("Move {} of {}: {}", &[&step, &length, cell.name()]),
        None => "Start".into(),
    }
}

/// What the strip shows at that step.
pub fn standing(review: &Review) -> String {
    match review.standings.get(review.step) {
        Some(&Some(mark)) => fill("{} stands to win.", &[letter(mark)]),
        Some(None) => "Heading for a draw.".into(),
        None => String::new(),
    }
}
