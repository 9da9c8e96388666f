//! What the coach says and when, and which positions the solver must work on for that.

use super::{App, News, Phase, Store};
use crate::coach::Verdict;
use crate::{Analysis, Board, Cell};

/// What the coach has been asked about. The answer is worked out from the position on the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    /// The move with this index.
    Move(usize),
    Hint,
    /// This move is to be bettered.
    Retry(Cell),
}

/// What the coach is saying.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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

impl<S: Store> App<S> {
    pub(super) fn toggle_coach(&mut self) {
        let round = self.round_mut();
        round.coach = !round.coach;
        if round.coach {
            self.note_help();
        } else if self.review().is_none() {
            self.topic = None;
        }
    }

    pub(super) fn give_hint(&mut self) {
        if matches!(self.phase, Phase::Turn { .. }) {
            self.note_help();
            self.begin_turn();
            self.raise(Topic::Hint);
        }
    }

    pub(super) fn note_help(&mut self) {
        let round = self.round_mut();
        round.assisted |= round.outcome().is_none();
    }

    /// Takes up the move that a human has just made, if the coach is commenting.
    pub(super) fn comment_on_move(&mut self) {
        self.topic = None;
        if self.round().coach || self.review().is_some() {
            self.raise(Topic::Move(self.round().game.moves().len() - 1));
        }
    }

    pub(super) fn raise(&mut self, topic: Topic) {
        (self.topic, self.advice_untold) = (Some(topic), true);
    }

    pub(super) fn tell_advice(&mut self) {
        if self.advice_untold && self.advice().is_some() {
            self.advice_untold = false;
            self.news.push(News::Advice);
        }
    }

    /// The position whose values are needed next. It follows from the state, so there is never any
    /// work to cancel.
    pub(super) fn position_to_solve(&self) -> Option<Board> {
        let game = &self.round().game;
        let unsolved = |board: Board| self.analyses.get(&board).is_none().then_some(board);
        if let Some(board) = self.review_needs() {
            return Some(board);
        }
        if let Some(Topic::Move(index)) = self.topic
            && self.advice().is_none()
        {
            return unsolved(game.board_at(index)).or_else(|| unsolved(game.board_at(index + 1)));
        }
        let needed =
            self.shows_values() || self.topic == Some(Topic::Hint) || self.phase.is_perfect_reply();
        unsolved(game.board()).filter(|_| needed)
    }

    fn shows_values(&self) -> bool {
        self.round().coach && matches!(self.phase, Phase::Turn { .. } | Phase::Reviewing)
    }

    pub(super) fn values(&self) -> Option<Analysis> {
        self.analyses.get(&self.round().game.board()).copied().filter(|_| self.shows_values())
    }

    pub(super) fn advice(&self) -> Option<Advice> {
        let game = &self.round().game;
        let analysis = |moves: usize| self.analyses.get(&game.board_at(moves));
        Some(match self.topic? {
            Topic::Retry(cell) => Advice::Retry(cell),
            Topic::Hint => Advice::Hint(Verdict::hint(analysis(game.moves().len())?)?),
            Topic::Move(index) => {
                let verdict =
                    Verdict::of(analysis(index)?, *game.moves().get(index)?, analysis(index + 1))?;
                match (self.is_puzzle(index), verdict.is_mistake()) {
                    (false, _) => Advice::Move(verdict),
                    (true, true) => Advice::Puzzle(verdict),
                    (true, false) => Advice::Solved(verdict),
                }
            }
        })
    }
}
