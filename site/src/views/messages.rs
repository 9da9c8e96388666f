//! The page's remarks: the coach's words, the note, problems, and the live region.

use engine::app::screen::Screen;
use engine::app::{News, Note};

use crate::page::Page;
use crate::pen::Pen;

/// Messages are added to the live region, never swapped in, so a screen reader queues them. By the
/// time that this many have followed one, it has been heard.
const MESSAGES_KEPT: usize = 4;

pub fn draw(pen: &mut Pen, screen: Screen<'_>) {
    let note = screen.note();
    pen.at("#coach").say(|text| text.coach(screen));
    pen.at("#note").flag("data-record", note == Some(Note::NewRecord)).say(|text| text.note(note));
    pen.at("#notice").say(|text| text.problem(screen.problem()));
    if screen.round().forfeit && screen.news().iter().any(|news| matches!(news, News::Ended)) {
        reveal(pen);
    }

    if !screen.news().is_empty() {
        if pen.find("#live p", MESSAGES_KEPT - 1) {
            pen.at("#live p").element.remove();
        }
        pen.at("#live").append("#line");
        pen.at("#live :last-child").say(|text| text.announcement(screen));
    }
}

/// On a short screen the row lies just below the fold.
fn reveal(pen: &mut Pen) {
    pen.at(".message").element.scroll_into_view_with_bool(false);
}

impl Page {
    pub fn reveal_message(&mut self) {
        reveal(&mut self.pen);
    }
}
