//! A walk through the moves of a game: one that was played, or one of best play.

use super::Round;
use crate::coach::clearest_move;
use crate::{Analysis, Board, Cell, Mark};

/// What the player is doing at the step that they have reached.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pose {
    /// Nothing yet: the solver is still finding the step to open on.
    Opening,
    /// Looking at it. If it is their mistake, the better move is kept from them.
    Looking,
    /// Looking at it, with the better move named.
    Answered,
    /// Playing on from the position before it, to find that move.
    Retry,
    /// Trying moves of their own after it.
    WhatIf,
}

/// Steps count from its start, which in a shown line is not the game's.
#[derive(Clone, Copy)]
pub struct Walk {
    pub(super) played: Round,
    /// How many of the game's moves come before its first step.
    start: usize,
    /// How many moves have been stepped through.
    pub(super) step: usize,
    pub(super) pose: Pose,
    /// How many of `standings` the solver has filled in.
    solved: usize,
    /// Who stood to win at each step.
    standings: [Option<Mark>; Cell::COUNT + 1],
}

impl Walk {
    #[inline(never)]
    pub(super) fn new(played: &Round, start: usize) -> Self {
        let (step, standings) = (played.game.length() - start, [None; Cell::COUNT + 1]);
        Self { played: *played, start, step, pose: Pose::Opening, solved: 0, standings }
    }

    /// The step on show.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The number of moves.
    pub fn length(&self) -> usize {
        self.played.game.length() - self.start
    }

    /// How many of the game's moves have been made at the step on show.
    pub(super) fn moves_made(&self) -> usize {
        self.start + self.step
    }

    pub(super) fn board_at(&self, step: usize) -> Board {
        self.played.game.board_at(self.start + step)
    }

    /// The move that leads on from `step`, and who makes it.
    pub fn move_from(&self, step: usize) -> Option<(Mark, Cell)> {
        if step >= self.length() {
            return None;
        }
        Some((self.board_at(step).turn(), self.played.game.move_at(self.start + step)?))
    }

    /// The move that leads to the step on show.
    pub fn last_move(&self) -> Option<Cell> {
        Some(self.move_from(self.step.wrapping_sub(1))?.1)
    }

    /// Who stands to win at `step`, once that is known.
    #[inline(never)]
    pub fn standing(&self, step: usize) -> Option<Option<Mark>> {
        self.standings.get(step).copied().filter(|_| step < self.solved)
    }

    /// Whether the move that leads to `step` changed who stood to win.
    pub fn turns_at(&self, step: usize) -> bool {
        (1..self.solved).contains(&step) && self.standing(step) != self.standing(step - 1)
    }

    /// The next position that the solver is to work on, until the walk is whole.
    pub(super) fn unsolved(&self) -> Option<Board> {
        (self.solved <= self.length()).then(|| self.board_at(self.solved))
    }

    /// Takes the analysis of [`Self::unsolved`]. A game with no end yet goes on by best play.
    pub(super) fn learn(&mut self, analysis: &Analysis) {
        if let Some(standing) = self.standings.get_mut(self.solved) {
            *standing = analysis.winner();
        }
        self.solved += 1;
        if self.played.outcome().is_none() {
            let _ = self.played.game.play(clearest_move(analysis));
        }
    }

    /// The move that leads to the step on show, if it was a human's mistake.
    pub(super) fn mistake(&self) -> Option<Cell> {
        let (mover, cell) = self.move_from(self.step.wrapping_sub(1))?;
        (self.unsolved().is_none() && self.turns_at(self.step) && self.played.is_human(mover))
            .then_some(cell)
    }

    /// Whether the board shows a step, and nothing of the player's own.
    pub(super) fn is_on_a_step(&self) -> bool {
        !matches!(self.pose, Pose::Retry | Pose::WhatIf)
    }

    pub(super) fn shows_forfeit(&self) -> bool {
        self.played.forfeit && self.step == self.length() && self.is_on_a_step()
    }

    /// The step that decided the round: the move after which the result never changed again, or
    /// else the last. That is also where the clock decided a round that the board had not.
    pub(super) fn turning_point(&self) -> usize {
        let end = self.length();
        let on_time = self.played.forfeit
            && self.standing(end) != Some(Some(self.board_at(end).turn().other()));
        (1..self.solved).rfind(|&step| self.turns_at(step) && !on_time).unwrap_or(end)
    }
}
