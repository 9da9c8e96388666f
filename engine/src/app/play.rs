//! Moves within a round: the human's, the AI's, undo and redo, and the round's end.

use super::coaching::Topic;
use super::formats::{HISTORY_LENGTH, Saved};
use super::state::{Phase, Scene, State};
use super::walk::Pose;
use super::{Millis, News};
use crate::ai::Method;
use crate::{Cell, Outcome};

const REPLY_DELAY: Millis = 400;

impl State {
    /// Starts waiting afresh for whatever the round on the board needs next.
    pub fn begin_turn(&mut self) {
        self.timer.refill();
        self.phase = if self.round.outcome().is_some() {
            Phase::Over { new_record: false }
        } else if self.round.humans_turn() {
            Phase::Turn
        } else {
            let method = Method::draw(self.round.level, self.saved.settings.style, &mut self.rng);
            Phase::Reply { due: self.now + REPLY_DELAY, method }
        };
    }

    /// Turns to a position that no single move led to, so any advice is out of date.
    pub fn change_position(&mut self, news: News) {
        self.coach.drop_topic();
        self.tell(news);
        self.begin_turn();
    }

    /// Whether a press on an empty cell would place a mark.
    pub fn takes_marks(&self) -> bool {
        match self.phase {
            Phase::Turn => true,
            Phase::Watching => self.round.outcome().is_none(),
            Phase::Reply { .. } | Phase::Fading { .. } | Phase::Over { .. } | Phase::Preparing => {
                false
            }
        }
    }

    pub fn press(&mut self, cell: Cell) {
        let board = self.round.game.board();
        if board.mark_at(cell).is_some() {
            return self.tell(News::Taken(cell));
        }
        if !self.takes_marks() || !board.legal_moves().contains(cell) {
            return;
        }
        if self.is_next_in_line(cell) {
            return self.step_by(1);
        }
        // A press on the board is another try, without the button for one.
        if self.invites_retry() || self.is_faint_answer(cell) {
            self.retry();
            self.try_again();
        }
        if self.round.play(cell).is_ok() {
            if let Scene::Real = self.scene {
                self.commit_to_round();
            }
            // A bad link is old news once the player has moved on. Trouble with saving is not.
            self.bad_link = None;
            self.cleared_history.clear();
            self.scoreboard.forget_reset();
            self.coach.drop_topic();
            if self.round.coach || !matches!(self.scene, Scene::Real | Scene::Practice) {
                self.coach.raise(Topic::Move(self.round.game.length() as u8 - 1));
            }
            self.tell_move(cell);
            match (&mut self.scene, self.phase) {
                (Scene::Review(walk) | Scene::Line(walk), Phase::Watching) => {
                    walk.pose = Pose::WhatIf
                }
                // Its end waits to be counted.
                (Scene::Puzzle(_), _) if self.round.outcome().is_some() => {}
                _ => self.end_turn(),
            }
        }
    }

    fn commit_to_round(&mut self) {
        self.saved.abandoned = None;
        self.round.first_new_move =
            self.round.first_new_move.min(self.round.game.length() as u8 - 1);
        if self.round.id == 0 {
            // Random, so that no write need succeed. Earlier ids part tabs that share a seed.
            let newest = self.saved.history.first().map_or(0, |round| round.id);
            let earlier = self.saved.last_id.wrapping_mul(3).wrapping_add(newest);
            self.round.id = self.rng.word().wrapping_add(earlier).max(1);
            self.saved.last_id = self.round.id;
        }
    }

    pub fn reply(&mut self, method: Method) {
        let board = self.round.game.board();
        let cell = match method {
            Method::Perfect => {
                self.analyses.request_traps(board).map(|traps| traps.choose(&mut self.rng))
            }
            _ => method.quick_move(&board, &mut self.rng),
        };
        if let Some(cell) = cell
            && self.round.play(cell).is_ok()
        {
            self.tell_move(cell);
            self.end_turn();
        }
    }

    pub fn forfeit(&mut self) {
        self.round.forfeit = true;
        self.coach.drop_topic();
        self.end_turn();
    }

    fn tell_move(&mut self, cell: Cell) {
        self.tell(News::Moved(self.round.game.board().turn().other(), cell));
    }

    fn end_turn(&mut self) {
        self.begin_turn();
        if let Some(outcome) = self.round.outcome() {
            self.tell(News::Ended);
            if let Scene::Real = self.scene {
                self.count(outcome);
            }
        }
    }

    /// Counts the real round, which has just ended.
    fn count(&mut self, outcome: Outcome) {
        let is_listed = self.saved.lists(&self.round);
        let Saved { history, best_streak, settings, .. } = &mut self.saved;
        if !is_listed {
            let mut entry = self.round;
            entry.number = history.first().map_or(1, |newest| newest.number.saturating_add(1));
            history.truncate(HISTORY_LENGTH - 1);
            history.insert(0, entry);
        }
        if settings.alternate {
            settings.first = self.round.game.first().other();
        }
        if self.scoreboard.count(&self.round, outcome) && self.scoreboard.streak > *best_streak {
            (*best_streak, self.phase) = (self.scoreboard.streak, Phase::Over { new_record: true });
        }
    }

    pub fn can_take_back(&self) -> bool {
        match (self.phase, self.puzzle()) {
            (Phase::Watching, None) | (Phase::Over { .. } | Phase::Preparing, Some(_)) => false,
            _ => self.round.has_human_move() || self.round.forfeit,
        }
    }

    pub fn try_again(&mut self) {
        if self.puzzle().is_some() && self.has_failed() {
            self.undo();
        }
    }

    pub fn undo(&mut self) {
        if !self.can_take_back() {
            return self.restore_abandoned();
        }
        let mut news = News::Undone;
        // A finished round has been counted, so only a copy of it can be reopened.
        if let (Scene::Real, Phase::Over { .. }) = (self.scene, self.phase) {
            (self.scene, news) = (Scene::Practice, News::PracticeBegan);
        }
        self.round.take_back();
        self.note_help();
        self.change_position(news);
    }

    /// Not in a task, where every move must be judged as it is made.
    pub fn can_redo(&self) -> bool {
        matches!(self.scene, Scene::Real | Scene::Practice) && self.round.can_redo()
    }

    pub fn redo(&mut self) {
        while self.can_redo()
            && let Some(cell) = self.round.redo()
        {
            self.coach.drop_topic();
            self.tell_move(cell);
            if self.round.humans_turn() || !self.round.can_redo() {
                return self.end_turn();
            }
        }
    }
}
