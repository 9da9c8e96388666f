//! The page's remarks: the coach's words, the note, and problems.

use engine::app::Note;
use engine::app::screen::{Mode, Screen};

use crate::pen::Pen;

pub fn draw(pen: &mut Pen, screen: Screen<'_>) {
    // Practice has a line of its own above the board, except where a review's strip stands there.
    let note = screen.note().filter(|_| matches!(screen.mode(), Mode::Round | Mode::Review));
    pen.at("#coach").say(|text| text.coach(screen));
    pen.at("#note").flag("data-record", note == Some(Note::NewRecord)).say(|text| text.note(note));
    pen.at("#notice").say(|text| text.problem(screen.problem()));
}
