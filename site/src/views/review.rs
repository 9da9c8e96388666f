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
    tools: Node,
    template: Template,
}

impl ReviewView {
    pub fn find(page: &Node) -> Self {
        Self {
            bar: page.find("#review"),
            strip: page.find("#strip"),
            retry: page.find("#retry"),
            begin: page.find("[data-do=review]"),
            tools: page.find(".tools"),
            template: Template::find("#step"),
        }
    }

    pub fn is_shown(&self) -> bool {
        self.bar.closest("[hidden]").is_none()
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
        if !review.retrying && news.iter().any(|news| matches!(news, News::PracticeBegan)) {
            // A review may be opened from far down the history.
            self.tools.scroll_to_bottom_edge();
            self.strip.focus();
        }
    }
}
