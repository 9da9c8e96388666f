//! Turns yes-or-no answers into values and best moves.
//!
//! A plan is plain sequential code that stops at `?` when the slice runs out. The next slice runs
//! it again from the top, and the answers already found are played back at no cost.

use alloc::vec::Vec;

use super::question::Question;
use super::search::Search;
use super::{Analysis, Value};
use crate::{Board, Cell, Mark, Outcome};

/// One slice of work on one position. Its methods give `None` when the slice is over.
pub(crate) struct Inquiry<'a> {
    board: Board,
    search: &'a mut Search,
    answers: &'a mut Vec<bool>,
    asked: usize,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(board: Board, search: &'a mut Search, answers: &'a mut Vec<bool>) -> Self {
        Self { board, search, answers, asked: 0 }
    }

    /// Whether `attacker` can force a win on `board` within `moves` more moves of their own.
    pub fn can_win(&mut self, board: Board, attacker: Mark, moves: u8) -> Option<bool> {
        match board.outcome() {
            Some(outcome) => Some(outcome == Outcome::Win(attacker)),
            None => self.ask(Question { moves, ..Question::new(&board, attacker) }),
        }
    }

    pub(super) fn every_cell(mut self) -> Option<Analysis> {
        let board = self.board;
        let mover = self.board.turn();
        let mut analysis = Analysis::new(board);
        if board.outcome().is_some() {
            return Some(analysis);
        }
        // No move wins sooner than the best one, and none loses sooner than a pass would.
        let attack = Question::new(&board, mover);
        let soonest_win = self.distance(attack, 1)?;
        let defence = Question::new(&board, mover.other());
        let soonest_loss = self.distance(Question { attackers_turn: true, ..defence }, 1)?;

        for cell in board.legal_moves() {
            let value = if board.threats(mover).contains(cell) {
                Value::Win(1)
            } else if let Some(soonest) = soonest_win
                && let Some(further) = self.distance_after(&attack, cell, soonest - 1)?
            {
                Value::Win(2 * further + 1)
            } else if let Some(soonest) = soonest_loss
                && let Some(moves) = self.distance_after(&defence, cell, soonest)?
            {
                Value::Loss(2 * moves)
            } else {
                Value::Draw
            };
            analysis.set(cell, value);
        }
        Some(analysis)
    }

    pub(super) fn best_move(mut self) -> Option<Option<(Cell, Value)>> {
        let board = self.board;
        let mover = self.board.turn();
        if let Some(cell) = (board.threats(mover) & board.legal_moves()).first() {
            return Some(Some((cell, Value::Win(1))));
        }
        let mut cells: Vec<Cell> = board.legal_moves().collect();
        if cells.is_empty() {
            return Some(None);
        }
        cells.sort_by_key(|&cell| core::cmp::Reverse(board.promise(cell)));

        let attack = Question::new(&board, mover);
        if let Some(moves) = self.distance(attack, 1)? {
            for &cell in &cells {
                if self.ask(Question { moves, ..attack }.after(cell))? {
                    return Some(Some((cell, Value::Win(2 * moves - 1))));
                }
            }
        }
        let defence = Question::new(&board, mover.other());
        for &cell in &cells {
            if !self.ask(defence.after(cell))? {
                return Some(Some((cell, Value::Draw)));
            }
        }
        // Every move loses, so a move matters only if it outlasts the best so far.
        let mut best = None;
        let mut moves = 0;
        for cell in cells {
            while !self.ask(Question { moves, ..defence }.after(cell))? {
                moves += 1;
                best = Some((cell, Value::Loss(2 * moves)));
            }
        }
        Some(best)
    }

    /// The fewest moves in which the attacker wins, if they can, given that it takes `at_least`.
    fn distance(&mut self, unlimited: Question, at_least: u8) -> Option<Option<u8>> {
        if !self.ask(unlimited)? {
            return Some(None);
        }
        let mut moves = at_least;
        while !self.ask(Question { moves, ..unlimited })? {
            moves += 1;
        }
        Some(Some(moves))
    }

    // One copy, since `Question::after` is large and always inlined.
    #[inline(never)]
    fn distance_after(
        &mut self,
        before: &Question,
        cell: Cell,
        at_least: u8,
    ) -> Option<Option<u8>> {
        self.distance(before.after(cell), at_least)
    }

    fn ask(&mut self, question: Question) -> Option<bool> {
        if self.asked == self.answers.len() {
            self.answers.push(self.search.answer(&question)?);
        }
        self.asked += 1;
        self.answers.get(self.asked - 1).copied()
    }
}
