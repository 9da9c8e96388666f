//! Moves within a round: the human's, the AI's, undo and redo.

use super::clock::TURN_TIME;
use super::{App, Millis, News, Phase, Store};
use crate::Cell;
use crate::ai::{Method, perfect_move};

const REPLY_DELAY: Millis = 400;

impl<S: Store> App<S> {
    /// Starts waiting afresh for whatever the round on the board needs next.
    pub(super) fn begin_turn(&mut self) {
        let round = self.round();
        self.phase = if round.outcome().is_some() {
            Phase::Over { new_record: false }
        } else if round.humans_turn() {
            Phase::Turn { left: TURN_TIME }
        } else {
            let method = Method::draw(round.level, self.saved.settings.style, &mut self.rng);
            Phase::Reply { due: self.now + REPLY_DELAY, method }
        };
    }

    /// Turns to a position that no single move led to, so any advice is out of date.
    pub(super) fn change_scene(&mut self, news: News) {
        self.topic = None;
        self.news.push(news);
        self.begin_turn();
    }

    pub(super) fn press(&mut self, cell: Cell) {
        if self.round().game.board().mark_at(cell).is_some() {
            return self.news.push(News::Taken(cell));
        }
        // A press on the board answers "Can you find a better move?" without the Retry button.
        if self.invites_retry() && self.round().game.size().cells().contains(cell) {
            self.retry();
        }
        if matches!(self.phase, Phase::Turn { .. }) && self.round_mut().play(cell).is_ok() {
            if self.practice.is_none() {
                self.abandoned = None;
                self.commit_to_round();
            }
            // A bad link is old news once the player has moved on. Trouble with saving is not.
            self.bad_link = None;
            self.comment_on_move();
            self.tell_move(cell);
            self.end_turn();
        }
    }

    fn commit_to_round(&mut self) {
        self.saved.round.under_way = true;
        if self.saved.round.id == 0 {
            // Tabs share one counter. If it is lost, it starts again far from any id in use.
            self.storage.refresh(&mut self.saved);
            let last = if self.saved.last_id == 0 { self.rng.word() } else { self.saved.last_id };
            self.saved.last_id = last.wrapping_add(1).max(1);
            self.saved.round.id = self.saved.last_id;
        }
    }

    pub(super) fn reply(&mut self, method: Method) {
        self.tell_advice();
        let board = self.round().game.board();
        let cell = match (method, self.analyses.get(&board)) {
            (Method::Perfect, Some(analysis)) => Some(perfect_move(analysis, &mut self.rng)),
            _ => method.quick_move(&board, &mut self.rng),
        };
        if let Some(cell) = cell
            && self.round_mut().play(cell).is_ok()
        {
            self.tell_move(cell);
            self.end_turn();
        }
    }

    pub(super) fn forfeit(&mut self) {
        self.saved.round.forfeit = true;
        self.topic = None;
        self.end_turn();
    }

    fn tell_move(&mut self, cell: Cell) {
        self.news.push(News::Moved(self.round().game.board().turn().other(), cell));
    }

    fn end_turn(&mut self) {
        self.begin_turn();
        if let Some(outcome) = self.round().outcome() {
            self.news.push(News::Ended);
            if self.practice.is_none() {
                self.count(outcome);
            }
        }
    }

    pub(super) fn can_take_back(&self) -> bool {
        let round = self.round();
        (round.has_human_move() || round.forfeit) && !matches!(self.phase, Phase::Reviewing)
    }

    pub(super) fn undo(&mut self) {
        if !self.can_take_back() {
            return self.restore_abandoned();
        }
        if self.practice.is_none() && self.saved.round.outcome().is_some() {
            // A finished round has been counted, so only a copy of it can be reopened.
            let mut copy = self.saved.round;
            copy.take_back();
            self.begin_practice(copy, None);
        } else {
            self.round_mut().take_back();
            self.change_scene(News::Undone);
        }
    }

    pub(super) fn redo(&mut self) {
        while let Some(cell) = self.round().next_redo()
            && self.round_mut().game.play(cell).is_ok()
        {
            self.topic = None;
            self.tell_move(cell);
            if self.round().humans_turn() || self.round().next_redo().is_none() {
                return self.end_turn();
            }
        }
    }
}
