//! Draws the engine's view. Each part finds its elements once and then keeps them up to date.

mod board;
mod coach;
mod controls;
mod history;
mod messages;
mod review;
mod share;
mod status;
mod theme;

use engine::Mark;
use engine::app::{News, View};

use crate::dom::{Node, document};
pub use board::Step;
pub use share::address;

pub struct Views {
    pub board: board::BoardView,
    pub theme: theme::ThemeView,
    pub share: share::ShareView,
    coach: coach::CoachView,
    pub review: review::ReviewView,
    status: status::StatusView,
    controls: controls::ControlsView,
    history: history::HistoryView,
    pub messages: messages::MessagesView,
}

impl Views {
    pub fn find() -> Self {
        let page = Node::root();
        Self {
            board: board::BoardView::find(&page),
            theme: theme::ThemeView::find(&page),
            share: share::ShareView::find(&page),
            coach: coach::CoachView::find(&page),
            review: review::ReviewView::find(&page),
            status: status::StatusView::find(&page),
            controls: controls::ControlsView::find(&page),
            history: history::HistoryView::find(&page),
            messages: messages::MessagesView::find(&page),
        }
    }

    pub fn draw(&self, view: &View, news: &[News]) {
        let focused = document().active_element().map(Node);
        // These two may make the browser restyle on the spot, which costs least before other changes.
        self.theme.draw(view);
        self.board.draw(view);
        self.status.draw(view);
        self.controls.draw(view);
        self.history.draw(view);
        self.messages.draw(view, news);
        self.coach.draw(view);
        self.share.draw(view, news);
        self.review.draw(view, news);
        // Focus on something that has just gone would fall back to the top of the page.
        if focused.is_some_and(|node| {
            node.closest("body").is_none() || node.closest("[hidden]").is_some()
        }) {
            self.board.move_cursor(Step::NONE);
        }
    }
}

fn mark_attribute(mark: Option<Mark>) -> &'static str {
    match mark {
        Some(Mark::X) => "x",
        Some(Mark::O) => "o",
        None => "",
    }
}
