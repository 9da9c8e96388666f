//! The live region: what has been said, and when the rest is.

use engine::app::screen::{Dial, Offer};
use engine::app::{Event, News, Problem};

use crate::input::OPEN_DIALOG;
use crate::page::Page;
use crate::words::Text;

/// Messages are added, never swapped in, so a screen reader queues them. By the time that this many
/// have followed one, it has been heard.
const MESSAGES_KEPT: usize = 4;

#[derive(Default)]
pub struct Announcer {
    /// What has happened behind a dialog, where it cannot be heard.
    unsaid: Text,
    /// These two are explained once a visit.
    has_told_timer: bool,
    has_told_show_me: bool,
}

impl Page {
    /// Says all of one event's news as one message, so that no part of it cuts off another.
    pub(super) fn announce(&mut self) {
        let screen = self.app.screen();
        let Announcer { unsaid, has_told_show_me, .. } = &mut self.announcer;
        let mut has_moved = false;
        for news in screen.news() {
            match news {
                // The slider says its own step, and Share its own fault.
                News::Stepped if self.pen.has("#strip:focus") => continue,
                News::Problem(Problem::BadLink(_)) if self.pen.has(OPEN_DIALOG) => continue,
                // Whatever was still to say is about a board that has gone.
                News::Started => unsaid.string.clear(),
                _ => has_moved |= matches!(news, News::Moved(..)),
            }
            unsaid.then().news(news, screen);
            if matches!(news, News::Advice)
                && screen.offer(Event::ShowMe) == Offer::Ready
                && !core::mem::replace(has_told_show_me, true)
            {
                unsaid.then().show_me_explained();
            }
        }
        if has_moved { self.explain_timer() } else { self.speak() }
    }

    /// The board takes the focus before the first timed turn, unless a digit plays from outside it.
    pub fn explain_timer(&mut self) {
        let screen = self.app.screen();
        if screen.offer(Event::ToggleTimer) == Offer::On
            && screen.dial() == Dial::Seconds
            && !core::mem::replace(&mut self.announcer.has_told_timer, true)
        {
            self.announcer.unsaid.then().timer_explained();
        }
        self.speak();
    }

    fn speak(&mut self) {
        // When a dialog closes, Chromium says again all that the region holds.
        let is_covered = self.pen.has(OPEN_DIALOG);
        let unsaid = &mut self.announcer.unsaid.string;
        if is_covered {
            self.pen.at("#live").write_text();
        } else if !unsaid.is_empty() {
            if self.pen.find("#live p", MESSAGES_KEPT - 1) {
                self.pen.at("#live p").element.remove();
            }
            self.pen.at("#live").append("#line");
            core::mem::swap(unsaid, &mut self.pen.text.string);
            self.pen.at("#live :last-child").write_text();
        }
    }
}
