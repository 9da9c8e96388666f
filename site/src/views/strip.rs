//! The strip of a review or a shown line, with who stood to win after each move.

use engine::app::View;

use crate::dom::Dom;

pub fn draw(dom: &mut Dom, view: &View) {
    dom.at("#review").hide(view.steps.is_none());
    let Some(steps) = &view.steps else { return };
    dom.at("#strip")
        .resize(steps.length() + 1, "#step")
        .set_number("aria-valuemax", steps.length())
        .set_number("aria-valuenow", steps.step)
        .with(|text| text.place_in(steps))
        .write("aria-valuetext");
    for step in 0..steps.length() + 1 {
        dom.nth("#strip i", step)
            .set_number("value", step)
            .set_mark("data-player", steps.standing(step))
            .flag("data-turns", steps.turns_at(step))
            .flag("data-here", step == steps.step);
    }
}
