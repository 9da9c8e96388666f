//! Stepping through a finished round, and trying a mistake again.

use super::coaching::Topic;
use super::state::{Phase, Scene, State};
use super::{News, Round};
use crate::{Board, Cell, Mark};

/// A walk through the moves of a game.
#[derive(Clone, Copy)]
pub struct Walk {
    pub(super) played: Round,
    /// How many of its moves have been stepped through.
    pub(super) step: usize,
    /// Who stood to win before any move, then after each. The solver has filled in `solved` of them.
    standings: [Option<Mark>; Cell::COUNT + 1],
    pub(super) solved: usize,
    /// Whether the player has chosen a step. Until then, the turning point is found for them.
    steered: bool,
    /// Whether they have asked for the answer to the mistake at this step.
    answered: bool,
}

impl Walk {
    /// The step on show.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The number of moves.
    pub fn length(&self) -> usize {
        self.played.game.length()
    }

    /// The move that leads to the step on show.
    pub fn last_move(&self) -> Option<Cell> {
        self.played.game.move_at(self.step.wrapping_sub(1))
    }

    /// Who stands to win at `step`, once that is known.
    pub fn standing(&self, step: usize) -> Option<Option<Mark>> {
        self.standings.get(step).copied().filter(|_| step < self.solved)
    }

    /// Whether the move that leads to `step` changed who stood to win.
    pub fn turns_at(&self, step: usize) -> bool {
        (1..self.solved).contains(&step) && self.standing(step) != self.standing(step - 1)
    }

    fn is_ready(&self) -> bool {
        self.solved > self.length()
    }

    /// The position before the step on show, if a human made a mistake in it.
    pub(super) fn mistake(&self) -> Option<Board> {
        let board = self.played.game.board_at(self.step.wrapping_sub(1));
        (self.is_ready() && self.turns_at(self.step) && self.played.is_human(board.turn()))
            .then_some(board)
    }

    /// The move after which the result never changed again, or the last move if it never did.
    fn turning_point(&self) -> usize {
        (1..self.solved).rfind(|&step| self.turns_at(step)).unwrap_or(self.length())
    }
}

impl State {
    pub fn walk(&self) -> Option<&Walk> {
        if let Scene::Review(walk) = &self.scene { Some(walk) } else { None }
    }

    pub fn review_round(&mut self) {
        if let Phase::Over { .. } = self.phase {
            self.begin_review(self.round);
        }
    }

    pub fn review_entry(&mut self, index: usize) {
        if let Some(&played) = self.saved.history.get(index) {
            self.begin_review(played);
        }
    }

    fn begin_review(&mut self, played: Round) {
        self.begin_practice(&Round::new(played.game, played.level, played.two_player));
        let (step, standings) = (played.game.length(), [None; Cell::COUNT + 1]);
        let walk = Walk { played, step, standings, solved: 0, steered: false, answered: false };
        (self.scene, self.phase) = (Scene::Review(walk), Phase::Watching);
    }

    /// Adds to the strip what the solver has found, and turns to the deciding move once it is whole.
    pub fn extend_review(&mut self) {
        while let Scene::Review(walk) = &mut self.scene
            && !walk.is_ready()
            && let Some(analysis) = self.analyses.request(walk.played.game.board_at(walk.solved))
            && let Some(standing) = walk.standings.get_mut(walk.solved)
        {
            *standing = analysis.winner();
            walk.solved += 1;
            if walk.is_ready() && !walk.steered {
                let step = walk.turning_point();
                self.step_to(step);
            }
        }
    }

    pub fn step_to(&mut self, step: usize) {
        let Scene::Review(walk) = &mut self.scene else { return };
        (walk.step, walk.answered, walk.steered) = (step.min(walk.length()), false, true);
        self.round.set_position(&walk.played.game, walk.step);
        self.round.two_player = walk.played.two_player;
        match walk.step.checked_sub(1) {
            Some(index) => self.coach.raise(Topic::Move(index as u8)),
            None => self.coach.drop_topic(),
        }
        self.phase = Phase::Watching;
        self.tell(News::Stepped);
    }

    pub fn step_by(&mut self, steps: i8) {
        if let Some(walk) = self.walk() {
            self.step_to(walk.step.saturating_add_signed(steps.into()));
        }
    }

    pub fn can_retry(&self) -> bool {
        self.walk().is_some_and(|walk| walk.mistake().is_some())
    }

    /// Whether a human's mistake is on show.
    pub fn invites_retry(&self) -> bool {
        matches!(self.phase, Phase::Watching) && self.can_retry()
    }

    pub fn show_answer(&mut self) {
        if self.can_retry() {
            self.step_by(0);
            if let Scene::Review(walk) = &mut self.scene {
                walk.answered = true;
            }
        }
    }

    pub fn retry(&mut self) {
        if let Scene::Review(walk) = &self.scene
            && let (Some(_), Some(mistake)) = (walk.mistake(), walk.last_move())
        {
            self.round.set_position(&walk.played.game, walk.step - 1);
            self.round.two_player = walk.played.two_player;
            self.begin_turn();
            self.coach.raise(Topic::Retry(mistake));
        }
    }

    /// The position in which the player is asked to find a better move.
    pub fn task(&self) -> Option<Board> {
        self.walk().filter(|walk| !walk.answered)?.mistake()
    }
}
