//! The page's remarks: the note under the board, problems, and the live region.

use engine::app::{News, Note, View};

use crate::dom::{Node, Template};
use crate::strings;

/// Messages are added to the live region, never swapped in, so a screen reader queues them. By the
/// time that this many have followed one, it has been heard.
const MESSAGES_KEPT: usize = 4;

pub struct MessagesView {
    row: Node,
    note: Node,
    timer_off: Node,
    notice: Node,
    dismiss: Node,
    live: Node,
    line: Template,
}

impl MessagesView {
    pub fn find(page: &Node) -> Self {
        Self {
            row: page.find(".message"),
            note: page.find("#note"),
            timer_off: page.find("#timer-off"),
            notice: page.find("#notice"),
            dismiss: page.find("#dismiss"),
            live: page.find("#live"),
            line: Template::find("#line"),
        }
    }

    /// On a short screen the row lies just below the fold.
    pub fn reveal(&self) {
        self.row.scroll_to_bottom_edge();
    }

    pub fn draw(&self, view: &View, news: &[News]) {
        self.note.text(strings::note(view.note));
        self.note.flag("data-record", view.note == Some(Note::NewRecord));
        self.timer_off.shown(view.note == Some(Note::TimerCanBeTurnedOff));
        self.notice.text(&view.problem.map(strings::problem).unwrap_or_default());
        self.dismiss.shown(view.problem.is_some());

        if view.round.forfeit && news.iter().any(|news| matches!(news, News::Ended)) {
            self.reveal();
        }

        let message = strings::announcement(news, view);
        if !message.is_empty() {
            if self.live.child(MESSAGES_KEPT - 1).is_some() {
                self.live.remove_child(0);
            }
            self.live.child_from(self.live.children().count(), &self.line).text(&message);
        }
    }
}
