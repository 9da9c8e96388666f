//! Answers a question by trying moves, depth first.
//!
//! The stack is explicit, so the search can stop after any node and go on later with nothing lost.

use alloc::vec::Vec;

use super::argument::{Finding, examine};
use super::ordering::{most_promising, rivals};
use super::question::Question;
use super::table::Table;
use crate::{Cell, Cells};

pub(super) struct Search {
    table: Table,
    /// The questions still open, outermost first.
    stack: Vec<Frame>,
    pub nodes: u64,
    stop_at: u64,
}

struct Frame {
    question: Question,
    /// The moves that have not failed yet, and the one of them being tried.
    candidates: Cells,
    trying: Cell,
    opened_at: u64,
}

impl Search {
    pub fn new(table_buckets: usize) -> Self {
        Self { table: Table::new(table_buckets), stack: Vec::new(), nodes: 0, stop_at: 0 }
    }

    /// Starts a slice. Even the smallest gets a node, so every slice makes progress.
    pub fn allow(&mut self, nodes: u32) {
        self.stop_at = self.nodes + u64::from(nodes.max(1));
    }

    pub fn abandon(&mut self) {
        self.stack.clear();
    }

    /// The answer, or `None` if the slice ends first: then ask the same again, or abandon it.
    pub fn answer(&mut self, root: &Question) -> Option<bool> {
        while self.nodes < self.stop_at {
            self.nodes += 1;
            let question = match self.stack.last_mut() {
                Some(frame) => {
                    frame.trying = most_promising(&frame.question, frame.candidates);
                    frame.question.after(frame.trying)
                }
                None => *root,
            };
            match examine(&question, &self.table) {
                Finding::Try(candidates) => {
                    let trying = Cell::default();
                    let opened_at = self.nodes;
                    self.stack.push(Frame { question, candidates, trying, opened_at });
                }
                Finding::Settled(wins) => {
                    self.pass_up(wins);
                    if self.stack.is_empty() {
                        return Some(wins);
                    }
                }
            }
        }
        None
    }

    /// Closes each open question that `wins` settles: its mover is content, or out of moves.
    #[inline(always)]
    fn pass_up(&mut self, wins: bool) {
        while let Some(frame) = self.stack.last_mut() {
            if wins != frame.question.attackers_turn {
                frame.candidates = frame.candidates & rivals(&frame.question, frame.trying);
                if !frame.candidates.is_empty() {
                    return;
                }
            }
            self.table.record(&frame.question, wins, self.nodes - frame.opened_at);
            self.stack.pop();
        }
    }
}
