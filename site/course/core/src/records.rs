//! Shows the progress wherever a page has a place for it: stars, grades, the name, and the way on.

use alloc::string::String;

use common::dom::Node;
use logic::{Grade, MOST_STARS, Record};
use web_sys::HtmlInputElement;

use crate::Page;

pub fn draw(page: &Page) {
    let progress = page.keeper.progress();
    let mut due = None;
    let mut has_begun = false;
    for row in page.root.all("[data-record]") {
        let record = progress.record(&row.get("data-record"));
        draw_record(page, &row, &record);
        has_begun |= record.stars > 0 || record.run != Default::default();
        let is_due = due.is_none() && record.stars == 0;
        row.flag("data-due", is_due);
        if is_due {
            due = Some(record.name);
        }
    }
    if let Some(button) = page.root.find("#go") {
        let label = match due {
            None => "record-see-report",
            Some(_) if has_begun => "record-continue",
            Some(_) => "record-start",
        };
        let address = due.unwrap_or_else(|| "report".into()) + ".html";
        // A link that is being followed has more after its address.
        if !button.get("href").starts_with(&address) {
            button.set("href", &address);
        }
        button.set_text(&page.say(label));
    }
    if let Some(field) = page.root.find("#name") {
        // Writing an equal value would move the caret.
        let field = field.as_a::<HtmlInputElement>();
        if field.value() != progress.pupil {
            field.set_value(&progress.pupil);
        }
        page.root.at("#pupil").set_text(&progress.pupil);
    }
}

fn draw_record(page: &Page, row: &Node, record: &Record) {
    let stars = record.stars.into();
    row.set_number("data-stars", stars);
    if let Some(picture) = row.find(".rating") {
        let label = page.say_count("record-stars", stars, MOST_STARS.into());
        picture.set("aria-label", &label).set("aria-hidden", "");
    }
    if let Some(verdict) = row.find(".verdict") {
        verdict.set_text(&page.say(if stars > 0 { "record-passed" } else { "record-not-passed" }));
    }
    for (index, sign) in row.all(".grades i").enumerate() {
        let letter = record.first_grades.get(index).copied().map(Grade::letter);
        let message = String::from("record-") + letter.unwrap_or("none");
        sign.set("data-grade", letter.unwrap_or_default()).set("aria-label", &page.say(&message));
    }
}
