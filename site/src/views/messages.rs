//! The page's remarks: the coach's words, the note, problems, and the live region.

use engine::app::Note;
use engine::app::screen::{Mode, Screen};

use crate::pen::Pen;

/// Messages are added to the live region, never swapped in, so a screen reader queues them. By the
/// time that this many have followed one, it has been heard.
const MESSAGES_KEPT: usize = 4;

pub fn draw(pen: &mut Pen, screen: Screen<'_>) {
    // Practice has a line of its own above the board, except where a review's strip stands there.
    let note = screen.note().filter(|_| matches!(screen.mode(), Mode::Round | Mode::Review));
    pen.at("#coach").say(|text| text.coach(screen));
    pen.at("#note").flag("data-record", note == Some(Note::NewRecord)).say(|text| text.note(note));
    pen.at("#notice").say(|text| text.problem(screen.problem()));

    if !screen.news().is_empty() {
        if pen.find("#live p", MESSAGES_KEPT - 1) {
            pen.at("#live p").element.remove();
        }
        pen.at("#live").append("#line");
        pen.at("#live :last-child").say(|text| text.announcement(screen));
    }
}
