//! Stepping through a finished round, and trying a mistake again.

use alloc::vec::Vec;

use super::coaching::Topic;
use super::{App, News, Phase, Round, Store};
use crate::{Board, Mark, Value};

/// A finished round under review.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The round as it was played.
    pub played: Round,
    /// Who stood to win before any move, then after each. It grows as the solver works.
    pub standings: Vec<Option<Mark>>,
    /// How many of the round's moves have been stepped through.
    pub step: usize,
    /// Whether the player has taken over, to better the last of those moves.
    pub retrying: bool,
    /// Whether they have asked for the answer to it.
    answered: bool,
    /// Whether they have chosen a step. Until then, the review finds the turning point for them.
    steered: bool,
}

impl Review {
    /// The number of moves in the round.
    pub fn length(&self) -> usize {
        self.played.game.moves().len()
    }

    /// Whether the move that leads to `step` changed who stood to win.
    pub fn turns_at(&self, step: usize) -> bool {
        matches!(self.standings.get(step.wrapping_sub(1)..step + 1), Some([before, after]) if before != after)
    }

    /// Whether the last move stepped through is a human's mistake.
    pub fn can_retry(&self) -> bool {
        let mover = self.played.game.board_at(self.step).turn().other();
        self.is_ready() && self.turns_at(self.step) && self.played.is_human(mover)
    }

    fn is_ready(&self) -> bool {
        self.standings.len() > self.length()
    }

    /// The move after which the result never changed again, or the last move if it never did.
    fn turning_point(&self) -> usize {
        (1..self.standings.len()).rfind(|&step| self.turns_at(step)).unwrap_or(self.length())
    }
}

impl<S: Store> App<S> {
    pub(super) fn review(&self) -> Option<&Review> {
        self.practice.as_ref()?.review.as_ref()
    }

    fn review_mut(&mut self) -> Option<&mut Review> {
        self.practice.as_mut()?.review.as_mut()
    }

    pub(super) fn can_review(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub(super) fn begin_review(&mut self, played: Round) {
        let (standings, step) = (Vec::new(), played.game.moves().len());
        let review =
            Review { played, standings, step, retrying: false, answered: false, steered: false };
        self.begin_practice(Round::new(played.game, played.level, played.two_player), Some(review));
        self.phase = Phase::Reviewing;
    }

    /// The next position that the strip lacks.
    pub(super) fn review_needs(&self) -> Option<Board> {
        let review = self.review().filter(|review| !review.is_ready())?;
        Some(review.played.game.board_at(review.standings.len()))
    }

    /// Adds to the strip what the solver has found, and turns to the deciding move once it is whole.
    pub(super) fn extend_review(&mut self) {
        while let Some(board) = self.review_needs()
            && let Some(analysis) = self.analyses.get(&board)
        {
            let standing = match analysis.best_value() {
                Some(Value::Win(_)) => Some(board.turn()),
                Some(Value::Draw) => None,
                Some(Value::Loss(_)) => Some(board.turn().other()),
                None => board.winning_lines().next().map(|_| board.turn().other()),
            };
            let Some(review) = self.review_mut() else { return };
            review.standings.push(standing);
            if review.is_ready() && !review.steered {
                let step = review.turning_point();
                self.step_to(step, false);
            }
        }
    }

    pub(super) fn step_to(&mut self, step: usize, answered: bool) {
        let Some(review) = self.review_mut() else { return };
        let step = step.min(review.length());
        (review.step, review.retrying, review.answered, review.steered) =
            (step, false, answered, true);
        self.rewind_to(step);
        self.phase = Phase::Reviewing;
        self.news.push(News::Stepped);
        if let Some(index) = step.checked_sub(1) {
            self.raise(Topic::Move(index));
        }
    }

    pub(super) fn step_by(&mut self, steps: i8) {
        if let Some(review) = self.review() {
            self.step_to(review.step.saturating_add_signed(steps.into()), false);
        }
    }

    pub(super) fn show_answer(&mut self) {
        if let Some(review) = self.review().filter(|review| review.can_retry()) {
            self.step_to(review.step, true);
        }
    }

    /// Whether a human's mistake is on show.
    pub(super) fn invites_retry(&self) -> bool {
        matches!(self.phase, Phase::Reviewing) && self.review().is_some_and(Review::can_retry)
    }

    pub(super) fn retry(&mut self) {
        let Some(review) = self.review_mut().filter(|review| review.can_retry()) else { return };
        review.retrying = true;
        let index = review.step - 1;
        let mistake = review.played.game.moves().get(index).copied().unwrap_or_default();
        self.rewind_to(index);
        self.begin_turn();
        self.raise(Topic::Retry(mistake));
    }

    /// Whether the move with this index is the mistake under review, or an attempt to better it.
    pub(super) fn is_puzzle(&self, index: usize) -> bool {
        self.review().is_some_and(|review| {
            review.step == index + 1 && review.can_retry() && !review.answered
        })
    }

    fn rewind_to(&mut self, moves: usize) {
        let Some(&Round { mut game, two_player, .. }) = self.review().map(|review| &review.played)
        else {
            return;
        };
        while game.moves().len() > moves {
            game.undo();
        }
        let round = self.round_mut();
        (round.game, round.line, round.two_player) = (game, game, two_player);
        self.topic = None;
    }
}
