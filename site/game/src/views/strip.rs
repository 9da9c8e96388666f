//! The strip of a review or a shown line, with who stood to win after each move.

use engine::app::View;

use crate::screen::Screen;

pub fn draw(screen: &mut Screen, view: &View) {
    screen.flag("#review", "hidden", view.steps.is_none());
    // It appears at the step that it opens on, or a screen reader would say that step twice.
    let steps = view.steps.as_ref().filter(|steps| steps.is_whole());
    let strip = screen.root.at("#strip");
    strip.hide(steps.is_none());
    let Some(steps) = steps else { return };
    strip
        .resize(steps.length() + 1, &screen.root.at("#step"))
        .set_number("aria-valuemax", steps.length())
        .set_number("aria-valuenow", steps.step);
    screen.label(&strip, "aria-valuetext", |text| text.place_in(steps));
    for step in 0..steps.length() + 1 {
        strip
            .nth("i", step)
            .set_number("value", step)
            .set_mark("data-player", steps.standing(step))
            .flag("data-turns", steps.turns_at(step))
            .flag("data-here", step == steps.step);
    }
}
