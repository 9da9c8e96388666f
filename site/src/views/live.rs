//! The live region: what has been said, and when the rest is.

use engine::app::{Dial, Event, Mode, News, Note, Offer, Problem, View};

use crate::dom::{Dom, OPEN_DIALOG};
use crate::words::Text;

/// Messages are added, never swapped in, so a screen reader queues them. By the time that this many
/// have followed one, it has been heard.
const MESSAGES_KEPT: usize = 4;

pub struct LiveRegion {
    /// What has happened behind a dialog, where it cannot be heard.
    unsaid: Text,
    /// These two are explained once a visit.
    has_told_timer: bool,
    has_told_show_me: bool,
    /// The note of the last view, which the next puzzle need not say again.
    note: Option<Note>,
}

impl LiveRegion {
    pub const SILENT: Self =
        Self { unsaid: Text::EMPTY, has_told_timer: false, has_told_show_me: false, note: None };

    /// Says all of one event's news as one message, so that no part of it cuts off another.
    pub fn announce(&mut self, dom: &mut Dom, view: &View, news: &[News]) {
        let Self { unsaid, has_told_show_me, note, .. } = self;
        let mut has_moved = false;
        for news in news {
            match news {
                // The slider says its own step, and Share its own fault.
                News::Stepped if dom.has("#strip:focus") => continue,
                News::Problem(Problem::BadLink(_)) if dom.has(OPEN_DIALOG) => continue,
                // Whatever was still to say is about a board that has gone.
                News::Started => unsaid.string.clear(),
                _ => has_moved |= matches!(news, News::Moved(..)),
            }
            unsaid.then().news(news, view);
            if matches!(news, News::PracticeBegan)
                && view.mode == Mode::Puzzle
                && *note != view.note
            {
                unsaid.then().note(view.note);
            }
            if matches!(news, News::Advice)
                && view.offer(&Event::ShowMe) == Offer::Ready
                && !core::mem::replace(has_told_show_me, true)
            {
                unsaid.then().show_me_explained();
            }
        }
        *note = view.note;
        if has_moved { self.explain_timer(dom, view) } else { self.speak(dom) }
    }

    /// Said when the player first moves about the board, or else with the first move.
    pub fn explain_timer(&mut self, dom: &mut Dom, view: &View) {
        if view.mode == Mode::Round
            && view.clock.dial == Dial::Seconds
            && !core::mem::replace(&mut self.has_told_timer, true)
        {
            self.unsaid.then().timer_explained();
        }
        self.speak(dom);
    }

    fn speak(&mut self, dom: &mut Dom) {
        // When a dialog closes, Chromium says again all that the region holds.
        let is_covered = dom.has(OPEN_DIALOG);
        let unsaid = &mut self.unsaid.string;
        if is_covered {
            dom.write_text("#live", 0);
        } else if !unsaid.is_empty() {
            if dom.find("#live p", MESSAGES_KEPT - 1) {
                dom.at("#live p").element.remove();
            }
            dom.at("#live").append("#line");
            core::mem::swap(unsaid, &mut dom.text.string);
            dom.write_text("#live :last-child", 0);
        }
    }
}
