//! The live region: what has been said, and when the rest is.

use common::dom::Node;
use common::live;
use engine::app::{ActivityKind, Dial, Event, News, Note, Offer, Problem, Status, View};

use crate::dialogs;
use crate::words::Text;

pub struct LiveRegion {
    /// What has happened behind a dialog, where it cannot be heard.
    unsaid: Text,
    is_covered: bool,
    /// These two are explained once a visit.
    has_told_timer: bool,
    has_told_show_me: bool,
    /// The note of the last view, which the next puzzle need not say again.
    note: Option<Note>,
}

impl LiveRegion {
    pub const SILENT: Self = Self {
        unsaid: Text::EMPTY,
        is_covered: false,
        has_told_timer: false,
        has_told_show_me: false,
        note: None,
    };

    /// Says all of one event's news as one message, so that no part of it cuts off another.
    pub fn announce(&mut self, root: &Node, view: &View, news: &[News]) {
        let mut has_moved = false;
        for news in news {
            if !is_told_elsewhere(news, root, view) {
                self.add(news, view);
            }
            if let News::Moved(..) = news {
                has_moved = true;
            }
        }
        self.note = view.note;
        if has_moved { self.explain_timer(root, view) } else { self.speak(root) }
    }

    fn add(&mut self, news: &News, view: &View) {
        if let News::Started = news {
            // Whatever was still to say is about a board that has gone.
            self.unsaid.string.clear();
        }
        self.unsaid.then().news(news, view);
        match news {
            News::PracticeBegan
                if view.activity == ActivityKind::Puzzle && self.note != view.note =>
            {
                self.unsaid.then().note(view);
            }
            News::Advice
                if !self.has_told_show_me && view.offer(&Event::ShowMe) == Offer::Ready =>
            {
                self.has_told_show_me = true;
                self.unsaid.then().show_me_explained();
            }
            _ => {}
        }
    }

    /// Said when the player first moves about the board, or else with the first move.
    pub fn explain_timer(&mut self, root: &Node, view: &View) {
        if !self.has_told_timer
            && view.activity == ActivityKind::RealRound
            && view.clock.dial == Dial::Seconds
        {
            self.has_told_timer = true;
            self.unsaid.then().timer_explained();
        }
        self.speak(root);
    }

    fn speak(&mut self, root: &Node) {
        let was_covered = core::mem::replace(&mut self.is_covered, dialogs::is_any_open(root));
        // Orca passes over the focus that a closing dialog hands back.
        if was_covered && !self.is_covered && self.unsaid.string.is_empty() {
            self.unsaid.closed();
        }
        if self.is_covered {
            // When a dialog closes, Chromium says again all that the region holds.
            root.at("#live").set_text("");
        } else if !self.unsaid.string.is_empty() {
            live::announce(root, &self.unsaid.string);
            self.unsaid.string.clear();
        }
    }
}

fn is_told_elsewhere(news: &News, root: &Node, view: &View) -> bool {
    match news {
        // The slider says its own step. Back at a wrong try, the advice opens with the verdict.
        News::Stepped => {
            root.has_focus_within("#strip")
                || matches!(view.status, Status::NotQuite | Status::TooSlow)
        }
        // Share says its own fault.
        News::Problem(Problem::BadLink(_)) => dialogs::is_any_open(root),
        _ => false,
    }
}
