//! Stepping through a finished round or a shown line, and trying a mistake again.

use super::coaching::{Task, Topic};
use super::state::{Phase, Scene, State};
use super::walk::{Pose, Walk};
use super::{Advice, News, Round};
use crate::Cell;

impl Scene {
    fn walk_mut(&mut self) -> Option<&mut Walk> {
        match self {
            Self::Review(walk) | Self::Line(walk) => Some(walk),
            Self::Real | Self::Practice | Self::Puzzle(_) => None,
        }
    }
}

impl State {
    #[inline(never)]
    pub fn walk(&self) -> Option<&Walk> {
        match &self.scene {
            Scene::Review(walk) | Scene::Line(walk) => Some(walk),
            Scene::Real | Scene::Practice | Scene::Puzzle(_) => None,
        }
    }

    /// A drawn puzzle is solved before its game is over.
    pub fn can_review(&self) -> bool {
        matches!(self.phase, Phase::Over { .. }) && self.puzzle().is_none()
    }

    pub fn review_round(&mut self) {
        if self.can_review() {
            self.begin_review(self.round);
        }
    }

    pub fn review_entry(&mut self, index: usize) {
        if let Some(&played) = self.saved.history.get(index) {
            self.begin_review(played);
        }
    }

    fn begin_review(&mut self, played: Round) {
        self.begin_practice(&played.for_watching());
        (self.scene, self.phase) = (Scene::Review(Walk::new(&played, 0)), Phase::Watching);
    }

    /// Adds to the walk what the solver has found, and opens it once it is whole.
    pub fn extend_walk(&mut self) {
        while let Some(walk) = self.scene.walk_mut()
            && let Some(board) = walk.unsolved()
            && let Some(analysis) = self.analyses.request(board)
        {
            walk.learn(analysis);
            if walk.unsolved().is_none() && walk.pose == Pose::Opening {
                let step = walk.turning_point();
                if let Scene::Line(walk) = &mut self.scene {
                    walk.pose = Pose::Looking;
                    self.coach.raise(Topic::Position);
                    self.tell(News::LineShown);
                } else {
                    self.step_to(step);
                }
            }
        }
    }

    pub fn step_to(&mut self, step: usize) {
        self.take_pose(step, Pose::Looking);
    }

    pub fn step_by(&mut self, steps: i8) {
        if let Some(walk) = self.walk() {
            // Back from a what-if is the step that it began at.
            let steps = if walk.pose == Pose::WhatIf { steps.max(0) } else { steps };
            self.step_to(walk.step.saturating_add_signed(steps.into()));
        }
    }

    pub fn show_answer(&mut self) {
        self.take_pose_at_mistake(Pose::Answered);
    }

    pub fn retry(&mut self) {
        self.take_pose_at_mistake(Pose::Retry);
    }

    fn take_pose_at_mistake(&mut self, pose: Pose) {
        if let Some(walk) = self.walk().filter(|_| self.can_retry()) {
            self.take_pose(walk.step, pose);
        }
    }

    fn take_pose(&mut self, step: usize, pose: Pose) {
        let Some(walk) = self.scene.walk_mut() else { return };
        (walk.step, walk.pose) = (step.min(walk.length()), pose);
        let moves = walk.moves_made() - usize::from(pose == Pose::Retry);
        self.round.set_position(&walk.played.game, moves);
        self.round.two_player = walk.played.two_player;
        let is_after_move = walk.step > 0 && pose != Pose::Retry;
        self.coach.raise(if is_after_move {
            Topic::Move(moves as u8 - 1)
        } else {
            Topic::Position
        });
        if pose == Pose::Retry {
            self.begin_turn();
        } else {
            self.phase = Phase::Watching;
            self.tell(News::Stepped);
        }
    }

    pub fn can_retry(&self) -> bool {
        self.walk().is_some_and(|walk| walk.mistake().is_some())
    }

    /// Whether a move that the player was to get right is on the board, and is wrong.
    pub fn has_failed(&self) -> bool {
        // Back from a shown line, the phase knows it before the coach has judged the move again.
        matches!(self.coach.comment.advice, Some(Advice::Puzzle(_)))
            || (matches!(self.phase, Phase::Watching) && self.is_players_own_try())
    }

    /// Whether the board holds the player's own moves, and not a step or a what-if.
    pub fn is_players_own_try(&self) -> bool {
        self.walk().is_none_or(|walk| walk.pose == Pose::Retry)
    }

    /// Whether the player is being offered another try.
    pub fn invites_retry(&self) -> bool {
        match self.walk() {
            // This much is known before the coach has found its words.
            Some(walk) if walk.pose == Pose::Looking => self.can_retry(),
            _ => self.has_failed(),
        }
    }

    /// Whether `cell` holds the first of a shown line's numbers.
    pub fn is_next_in_line(&self, cell: Cell) -> bool {
        matches!(&self.scene, Scene::Line(walk)
            if walk.is_on_a_step() && walk.move_from(walk.step).is_some_and(|(_, at)| at == cell))
    }

    /// Whether `cell` shows the better move and no value, so that a press must play that very mark.
    pub fn is_faint_answer(&self, cell: Cell) -> bool {
        self.walk().is_some_and(|walk| walk.pose == Pose::Answered)
            && !self.round.coach
            && self.coach.comment.faint_mark.is_some_and(|(at, _)| at == cell)
    }

    /// Whether a better move is being kept from the player.
    pub fn hides_answer(&self) -> bool {
        self.invites_retry() || matches!(self.coach.comment.advice, Some(Advice::Retry(_)))
    }

    pub fn task(&self) -> Task {
        match &self.scene {
            Scene::Review(walk) => match (walk.pose, walk.mistake()) {
                (Pose::Looking | Pose::Retry, Some(cell)) => {
                    Task::Better { index: walk.step - 1, cell }
                }
                _ => Task::Nothing,
            },
            Scene::Puzzle(puzzle) => self.moves_to_goal(puzzle).map_or(Task::Wait, Task::Solve),
            Scene::Line(walk) if walk.is_on_a_step() => Task::Watch,
            Scene::Real | Scene::Practice | Scene::Line(_) => Task::Nothing,
        }
    }
}
