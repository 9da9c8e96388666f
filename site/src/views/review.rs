//! The strip of a review or a shown line, with who stood to win after each move.

use engine::app::News;
use engine::app::screen::Screen;

use crate::pen::Pen;

/// Returns whether it has just appeared.
pub fn draw(pen: &mut Pen, screen: Screen<'_>) -> bool {
    pen.at("#review").hide(screen.walk().is_none());
    let Some(walk) = screen.walk() else { return false };
    pen.at("#strip")
        .resize(walk.length() + 1, "#step")
        .set_number("aria-valuemax", walk.length())
        .set_number("aria-valuenow", walk.step())
        .with(|text| text.place_in(walk))
        .write("aria-valuetext");
    for step in 0..walk.length() + 1 {
        pen.nth("#strip i", step)
            .set_number("value", step)
            .set_mark("data-player", walk.standing(step).flatten())
            .flag("data-turns", walk.turns_at(step))
            .flag("data-here", step == walk.step());
    }
    screen.news().iter().any(|news| matches!(news, News::PracticeBegan))
}
