//! What plain minimax finds in any position. It remembers, so it need not visit all that it counts.

use engine::{Board, Cell, Cells, Mark, Outcome};

use crate::memo::Memo;

/// How a game ends with best play: 1 if X wins, 0 for a draw, and −1 if O wins.
pub type Score = i8;

/// The result of a search.
#[derive(Clone, Copy)]
pub struct Found {
    pub score: Score,
    /// The positions that it visits, the first included.
    pub visits: u32,
}

pub struct Minimax(Memo<Found>);

impl Minimax {
    pub fn new() -> Self {
        Self(Memo::new())
    }

    pub fn search(&mut self, board: &Board) -> Found {
        if let Some(found) = self.0.get(board) {
            return found;
        }
        let mover = board.turn();
        let mut found = Found { score: final_score(board).unwrap_or(worst(mover)), visits: 1 };
        for (_, next) in moves(board) {
            let below = self.search(&next);
            found.score = better(mover, found.score, below.score);
            found.visits += below.visits;
        }
        self.0.keep(board, found)
    }

    /// The moves that keep the position's score.
    pub fn best_moves(&mut self, board: &Board) -> Cells {
        let score = self.search(board).score;
        cells_where(board, &mut |next| self.search(next).score == score)
    }
}

/// Each legal move in reading order, with the position after it.
pub fn moves(board: &Board) -> impl Iterator<Item = (Cell, Board)> {
    board.legal_moves().filter_map(|cell| Some((cell, board.play(cell).ok()?)))
}

/// The legal moves after which `holds` is true of the position.
pub fn cells_where(board: &Board, holds: &mut dyn FnMut(&Board) -> bool) -> Cells {
    moves(board).filter(|(_, next)| holds(next)).map(|(cell, _)| cell).collect()
}

/// The score of a game that is over.
pub fn final_score(board: &Board) -> Option<Score> {
    Some(match board.outcome()? {
        Outcome::Win(winner) => worst(winner.other()),
        Outcome::Draw => 0,
    })
}

/// The score of a game that `player` loses.
pub fn worst(player: Mark) -> Score {
    if player == Mark::X { -1 } else { 1 }
}

/// The one that `player` would pick.
pub fn better(player: Mark, one: Score, other: Score) -> Score {
    if player == Mark::X { one.max(other) } else { one.min(other) }
}
