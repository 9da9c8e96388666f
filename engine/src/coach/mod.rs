//! Judges a move by the solver's values, and finds on the board the reason to give for it.

mod claim;
#[cfg(test)]
mod tests;

use crate::{Analysis, Board, Cell, Cells, Mark, Value};
pub use claim::{Claim, Effect, Remark};

/// What the coach has to say about one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// Who moved.
    pub mover: Mark,
    /// Where.
    pub cell: Cell,
    /// What the move leads to.
    pub value: Value,
    /// What the best move would have led to.
    pub best: Value,
    /// Such a move, if this one is a mistake or passes over a win at once.
    pub better: Option<Cell>,
    /// A cell in which the opponent can now complete a line.
    pub left_open: Option<Cell>,
    /// The most telling thing about the move.
    pub reason: Reason,
}

/// The most telling thing about a move. The first four are mistakes, and no others are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The mover could have forced a win, and now cannot.
    MissedWin,
    /// The opponent can complete a line in this cell.
    MissedBlock(Cell),
    /// The opponent can play the cell, and then threaten all the others.
    AllowedFork(Cell, Cells),
    /// The opponent can force a longer win, starting in this cell.
    AllowedWin(Cell),
    /// It completes a line.
    Wins,
    /// It still wins, but the mover could have won at once.
    WinsSlowly,
    /// It threatens to win in each of these cells, and they cannot all be blocked.
    Forks(Cells),
    /// It takes the cell in which the opponent would have won.
    Blocks,
    /// It threatens to win in this cell.
    Threatens(Cell),
    /// The opponent could have made two threats at once in this cell, and now has no such move.
    StopsFork(Cell),
    /// It leaves the result as it was.
    Keeps,
}

impl Verdict {
    /// Whether the move worsens the result.
    pub fn is_mistake(&self) -> bool {
        self.value.result() < self.best.result()
    }

    /// Judges `cell`. A move that throws the game is explained by its refutation, so for one of
    /// those there is no verdict without `after`, the analysis of the position that it leads to.
    pub(crate) fn of(before: &Analysis, cell: Cell, after: Option<&Analysis>) -> Option<Self> {
        let (value, best) = (before.value(cell)?, before.best_value()?);
        let mistake = value.result() < best.result();
        let overlooked_a_line = best == Value::Win(1) && value != best;
        let reason = match value {
            Value::Loss(plies) if mistake && !overlooked_a_line => refutation(after?, plies),
            _ if mistake => Reason::MissedWin,
            _ if overlooked_a_line => Reason::WinsSlowly,
            _ => merit(before.board(), cell, value),
        };
        let better = (mistake || overlooked_a_line).then(|| clearest_move(before));
        let (board, mover) = (before.board(), before.board().turn());
        let left_open =
            board.after(cell).threats(mover.other()).first().filter(|_| value != Value::Win(1));
        Some(Self { mover, cell, value, best, better, left_open, reason })
    }
}

/// The best move that is easiest to see the point of: a block, or else the busiest cell.
pub(crate) fn clearest_move(analysis: &Analysis) -> Cell {
    let (board, best) = (analysis.board(), analysis.best_moves());
    let blocks = best & board.threats(board.turn().other());
    if blocks.is_empty() { best } else { blocks }.best_by(|cell| board.promise(cell))
}

fn refutation(after: &Analysis, plies: u8) -> Reason {
    let (board, reply) = (after.board(), clearest_move(after));
    match plies {
        2 => Reason::MissedBlock(reply),
        4 => Reason::AllowedFork(reply, board.after(reply).threats(board.turn())),
        _ => Reason::AllowedWin(reply),
    }
}

fn merit(board: &Board, cell: Cell, value: Value) -> Reason {
    let mover = board.turn();
    let threats = board.after(cell).threats(mover);
    match (value, threats.first()) {
        (Value::Win(1), _) => Reason::Wins,
        (Value::Win(3), _) => Reason::Forks(threats),
        _ if board.threats(mover.other()).contains(cell) => Reason::Blocks,
        // Nothing else is a merit when the opponent wins anyway.
        (Value::Loss(_), _) => Reason::Keeps,
        (_, Some(at)) => Reason::Threatens(at),
        // A quiet move that does not lose must have stopped every fork.
        _ => {
            let forks = board.after_pass().forks();
            let nearest = if forks.contains(cell) { Some(cell) } else { forks.first() };
            nearest.map_or(Reason::Keeps, Reason::StopsFork)
        }
    }
}
