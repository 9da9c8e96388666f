//! A review: the strip of who stood to win after each move, and its buttons.

use engine::app::{News, View};

use super::mark_attribute;
use crate::dom::{Node, Template};
use crate::strings::{self, figures};

pub struct ReviewView {
    bar: Node,
    strip: Node,
    retry: Node,
    begin: Node,
    template: Template,
}

impl ReviewView {
    pub fn find(page: &Node) -> Self {
        Self {
            bar: page.find("#review"),
            strip: page.find("#strip"),
            retry: page.find("#retry"),
            begin: page.find("[data-do=review]"),
            template: Template::find("#step"),
        }
    }

    pub fn draw(&self, view: &View, news: &[News]) {
        self.begin.enabled(view.can_review);
        self.bar.shown(view.review.is_some());
        self.retry.shown(view.review.as_ref().is_some_and(|review| review.can_retry()));
        let Some(review) = &view.review else { return };

        self.strip.truncate(review.length() + 1);
        for step in 0..review.length() + 1 {
            let segment = self.strip.child_from(step, &self.template);
            segment.set("value", &figures(step as u32));
            segment
                .set("data-player", mark_attribute(review.standings.get(step).copied().flatten()));
            segment.flag("data-turns", review.turns_at(step));
            segment.flag("data-here", step == review.step);
        }
        self.strip.set("aria-valuemax", &figures(review.length() as u32));
        self.strip.set("aria-valuenow", &figures(review.step as u32));
        self.strip.set("aria-valuetext", &strings::step(review));
        // This also brings the board back into sight from far down the history.
        if news.iter().any(|news| matches!(news, News::PracticeBegan)) {
            self.strip.focus();
        }
    }
}
