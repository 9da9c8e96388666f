//! What one move is worth, and what it does on the board.

use super::claim::{Claim, Effect};
use crate::rules::Prospects;
use crate::{Analysis, Board, Cell, Mark, Value};

/// What the coach knows about one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub mover: Mark,
    pub cell: Cell,
    /// What the move leads to.
    pub value: Value,
    /// What the best move would have led to.
    pub best: Value,
    /// Such a move, if this one is a mistake or passes over a win at once.
    pub better: Option<Cell>,
    /// The most telling thing about the move, in short.
    pub merit: Claim,
    /// The best answer to it.
    pub reply: Cell,
    /// How many threats that answer makes.
    pub replys_threats: u8,
}

impl Verdict {
    /// Judges `cell`, from the analyses of the positions before it and after it.
    pub fn of(before: &Analysis, cell: Cell, after: &Analysis) -> Option<Self> {
        let value = before.value(cell)?;
        let best = before.best_value()?;
        let is_mistake = value.result() < best.result();
        let is_slow = best == Value::Win(1) && value != best;
        let merit = match (effect(*before.board(), cell, value), value) {
            _ if is_mistake => Claim::WasMistake,
            _ if is_slow => Claim::WonSlowly,
            // In a lost position these would read as praise.
            (Effect::Builds(_) | Effect::Closes(_), Value::Loss(_))
            | (Effect::Threatens(_), Value::Loss(2)) => Claim::CouldNotSave(value.moves()),
            (effect, _) => Claim::Did(effect),
        };
        let better = (is_mistake || is_slow).then(|| clearest_move(before));
        let mover = before.board().turn();
        let reply = clearest_move(after);
        let replys_threats = after.board().after(reply).threats(mover.other()).len() as u8;
        Some(Self { mover, cell, value, best, better, merit, reply, replys_threats })
    }

    /// Whether the move worsens the result.
    pub fn is_mistake(&self) -> bool {
        matches!(self.merit, Claim::WasMistake)
    }
}

/// The best move that is easiest to see the point of: a block, or else the busiest cell.
pub fn clearest_move(analysis: &Analysis) -> Cell {
    let board = analysis.board();
    let best = analysis.best_moves();
    let blocks = best & board.threats(board.turn().other());
    if blocks.is_empty() { best } else { blocks }.best_by(|cell| board.promise(cell))
}

/// In a drawn position, the losing move that looks best: the one in the busiest cell.
pub fn tempting_mistake(analysis: &Analysis) -> Option<Cell> {
    let board = analysis.board();
    let losing = board.legal_moves() - analysis.best_moves();
    (!losing.is_empty()).then(|| losing.best_by(|cell| board.promise(cell)))
}

/// What a move that is no mistake does on the board, given that it leads to `value`.
pub fn effect(board: Board, cell: Cell, value: Value) -> Effect {
    let mover = board.turn();
    let threats = board.after(cell).threats(mover);
    let open_lines = |mark: Mark| {
        let through = board.size().geometry().lines_through(cell);
        (Prospects::of(&board, mark).live & through).len() as u8
    };
    let forks = board.after_pass().forks();
    match (value, threats.first(), forks.first()) {
        (Value::Win(1), ..) => Effect::Wins,
        (Value::Win(3), ..) => Effect::Forks(threats.len() as u8),
        _ if board.threats(mover.other()).contains(cell) => Effect::Blocks,
        (_, Some(at), _) => Effect::Threatens(at),
        // A quiet move that does not lose must have stopped every fork.
        (Value::Win(_) | Value::Draw, _, Some(fork)) => {
            Effect::StopsFork(if forks.contains(cell) { cell } else { fork })
        }
        _ => match open_lines(mover) {
            0 => Effect::Closes(open_lines(mover.other())),
            lines => Effect::Builds(lines),
        },
    }
}
