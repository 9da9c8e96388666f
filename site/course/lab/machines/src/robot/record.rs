//! Counts every game that a robot can play, and finds the shortest that it loses.

use engine::{Board, Cells, Mark, Outcome, Size};

use super::{PUPIL, ROBOT, Rules};
use crate::memo::Memo;
use crate::minimax::cells_where;

/// No shorter list of cards never loses.
const FEWEST_CARDS: usize = 5;

/// The games that can follow from one position. A game is a sequence of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// All of them.
    pub games: u32,
    /// Those that the robot loses.
    pub lost: u32,
    /// The moves still to come in the shortest of those, if there is one.
    shortest: u8,
}

/// A robot, with all its games against every possible opponent.
pub struct Record {
    rules: Rules,
    tallies: Memo<Tally>,
}

impl Record {
    /// The record of a robot with these rules.
    pub fn new(rules: Rules) -> Self {
        Self { rules, tallies: Memo::new() }
    }

    /// The robot's rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The games in which `first` moves first.
    pub fn verdict(&mut self, first: Mark) -> Tally {
        self.tally(&Board::new(Size::Three, first))
    }

    /// Whether it never loses going first; never loses at all; and does so with the fewest cards.
    pub fn goals(&mut self) -> [bool; 3] {
        let is_safe_first = self.verdict(ROBOT).lost == 0;
        let is_safe = is_safe_first && self.verdict(PUPIL).lost == 0;
        [is_safe_first, is_safe, is_safe && self.rules.cards().len() <= FEWEST_CARDS]
    }

    /// The moves that the side to move can make and that lead soonest to the robot's loss.
    pub fn toward_loss(&mut self, board: &Board) -> Cells {
        let here = self.tally(board);
        let quickest = cells_where(board, &mut |next| {
            let below = self.tally(next);
            below.lost > 0 && below.shortest + 1 == here.shortest
        });
        quickest & self.choices(board)
    }

    fn choices(&self, board: &Board) -> Cells {
        if board.turn() == ROBOT { self.rules.obey(board).1 } else { board.legal_moves() }
    }

    fn tally(&mut self, board: &Board) -> Tally {
        if let Some(tally) = self.tallies.get(board) {
            return tally;
        }
        if let Some(outcome) = board.outcome() {
            return Tally { games: 1, lost: (outcome == Outcome::Win(PUPIL)).into(), shortest: 0 };
        }
        let mut tally = Tally { games: 0, lost: 0, shortest: u8::MAX };
        for next in self.choices(board).filter_map(|cell| board.play(cell).ok()) {
            let below = self.tally(&next);
            tally.games += below.games;
            tally.lost += below.lost;
            if below.lost > 0 {
                tally.shortest = tally.shortest.min(below.shortest + 1);
            }
        }
        self.tallies.keep(board, tally)
    }
}
