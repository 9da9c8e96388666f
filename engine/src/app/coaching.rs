//! What the coach has been asked about, and its answer for the position on the board.

use super::analyses::Analyses;
use crate::coach::Verdict;
use crate::{Analysis, Board, Cell, Game};

#[derive(Clone, Copy)]
pub(super) enum Topic {
    /// The move with this index.
    Move(u8),
    Hint,
    /// This move is to be bettered.
    Retry(Cell),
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
    topic: Option<Topic>,
    /// Whether the answer to the topic has yet to be announced.
    untold: bool,
    pub advice: Option<Advice>,
    /// Every empty cell's value, if they are to be shown and are known.
    pub values: Option<Analysis>,
}

impl Coach {
    pub fn raise(&mut self, topic: Topic) {
        (self.topic, self.untold) = (Some(topic), true);
    }

    pub fn drop_topic(&mut self) {
        self.topic = None;
    }

    /// Whether there is advice to announce. It says so once for each topic.
    pub fn take_news(&mut self) -> bool {
        self.advice.is_some() && core::mem::take(&mut self.untold)
    }

    /// Answers as far as the solver's results allow. `task` is a position in which the player is to
    /// find the right move.
    pub fn think(
        &mut self,
        game: &Game,
        task: Option<Board>,
        shows_values: bool,
        analyses: &mut Analyses,
    ) {
        self.advice = self.advise(game, task, analyses);
        self.values = if shows_values { analyses.request(game.board()).copied() } else { None };
    }

    fn advise(&self, game: &Game, task: Option<Board>, analyses: &mut Analyses) -> Option<Advice> {
        Some(match self.topic? {
            Topic::Retry(cell) => Advice::Retry(cell),
            Topic::Hint => Advice::Hint(Verdict::hint(analyses.request(game.board())?)?),
            Topic::Move(index) => {
                let (board, cell) = (game.board_at(index.into()), game.move_at(index.into())?);
                let before = *analyses.request(board)?;
                let verdict = match Verdict::of(&before, cell, None) {
                    Some(verdict) => verdict,
                    None => Verdict::of(&before, cell, analyses.request(board.after(cell)))?,
                };
                match (task == Some(board), verdict.is_mistake()) {
                    (false, _) => Advice::Move(verdict),
                    (true, true) => Advice::Puzzle(verdict),
                    (true, false) => Advice::Solved(verdict),
                }
            }
        })
    }
}
