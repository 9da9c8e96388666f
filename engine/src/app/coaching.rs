//! What the coach has been asked about, and when its answer is to be announced.

use super::Round;
use super::analyses::Analyses;
use super::comment::Comment;
use crate::Cell;
use crate::coach::Verdict;

#[derive(Clone, Copy, Default)]
pub(super) enum Topic {
    /// The board as it stands.
    #[default]
    Position,
    /// The move with this index, and any reply to it.
    Move(u8),
    Hint,
}

/// What the player is being asked to do.
#[derive(Clone, Copy)]
pub(super) enum Task {
    Nothing,
    /// Find a better move than the one with this index.
    Better {
        index: usize,
        cell: Cell,
    },
    /// Look at a line of best play.
    Watch,
    /// Wait for a puzzle.
    Wait,
    /// Win a puzzle in this many more moves. With none, find the draw.
    Solve(u8),
}

/// All that the coach is told.
#[derive(Clone, Copy)]
pub(super) struct Lesson<'a> {
    pub round: &'a Round,
    pub task: Task,
    /// Whether a press would play for the side to move.
    pub takes_marks: bool,
    /// Whether this is a review or a shown line, where the coach speaks even if it is off.
    pub is_stepping: bool,
    /// Whether this is the step at which a round was lost on time.
    pub time_ran_out: bool,
}

/// What the coach is saying.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Advice {
    /// The verdict on a move.
    Move(Verdict),
    /// The verdict on a mistake in review. Its cells would give the answer away: name none.
    Puzzle(Verdict),
    /// The verdict on a move that put the mistake right.
    Solved(Verdict),
    /// A best move.
    Hint(Verdict),
    /// Look for a better move than this one.
    Retry(Cell),
}

#[derive(Default)]
pub(super) struct Coach {
    pub topic: Topic,
    /// Whether the comment on the topic has yet to be announced.
    untold: bool,
    is_whole: bool,
    pub comment: Comment,
}

impl Coach {
    pub fn raise(&mut self, topic: Topic) {
        (self.topic, self.untold) = (topic, true);
    }

    pub fn drop_topic(&mut self) {
        (self.topic, self.untold) = (Topic::Position, false);
    }

    /// Whether there is a whole comment to announce. It says so once for each topic.
    pub fn take_news(&mut self) -> bool {
        self.is_whole
            && core::mem::take(&mut self.untold)
            && matches!(self.comment.remarks, [Some(_), ..])
    }

    /// Comments as far as the solver's results allow.
    pub fn think(&mut self, lesson: &Lesson<'_>, analyses: &mut Analyses) {
        self.comment = Comment::default();
        self.is_whole = self.comment.compose(self.topic, lesson, analyses).is_some();
    }
}
