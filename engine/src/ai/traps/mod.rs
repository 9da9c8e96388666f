//! Finds the best traps of a drawn position: the drawing moves that leave the fewest safe replies.
//!
//! A sensible player takes a win, else blocks, else plays anywhere. A drawing move leaves them no
//! win, and its threat would show them the one safe reply. So a trap makes no threat, and every
//! empty cell is a sensible reply to it.

#[cfg(test)]
mod tests;

use core::task::Poll;

use crate::rng::Rng;
use crate::solver::{Purpose, UNLIMITED, finish};
use crate::{Analysis, Board, Cell, Cells, Solver, Value};

/// What Hard may spend on traps. With the position's own analysis, it fits in the wait before the
/// reply on a slow phone.
pub(crate) const TRAP_NODES: u32 = 100_000;

/// The time that judging a reply takes outside the solver's search, counted in nodes.
const REPLY_NODES: u32 = 40;

/// A move that holds the draw, and after which some replies lose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trap {
    pub cell: Cell,
    /// How many replies there are, and how many of them hold the draw.
    pub replies: u8,
    pub safe: u8,
}

/// The search in one position. It keeps its own place, so the solver is free between polls.
#[derive(Clone, Copy)]
pub(crate) struct Traps {
    board: Board,
    nodes_left: u32,
    /// The moves still to examine, of which the most promising is in hand.
    untried: Cells,
    /// The replies to the move in hand that have been judged, and how many of them are safe.
    judged: Cells,
    safe: u8,
    /// The best traps so far, or else every move of the best value.
    best: Cells,
    /// How many safe replies each of `best` leaves, if they are traps.
    fewest_safe: Option<u8>,
}

impl Traps {
    /// A search that stops after `node_budget` nodes. Only a drawn position needs any.
    pub fn new(analysis: &Analysis, node_budget: u32) -> Self {
        let best = analysis.best_moves();
        Self {
            board: *analysis.board(),
            nodes_left: node_budget,
            untried: if analysis.best_value() == Some(Value::Draw) { best } else { Cells::NONE },
            judged: Cells::NONE,
            safe: 0,
            best,
            fewest_safe: None,
        }
    }

    /// The position searched.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Whether every move has been examined, or the budget is spent.
    pub fn is_done(&self) -> bool {
        self.untried.is_empty() || self.nodes_left == 0
    }

    /// Searches at most `nodes` positions more. It is ready when [`Self::is_done`].
    pub fn poll(&mut self, solver: &mut Solver, mut nodes: u32) -> Poll<()> {
        let mover = self.board.turn();
        while !self.is_done() {
            let cell = most_promising(self.board, self.untried, None);
            let after = self.board.after(cell);
            let replies = after.empty_cells();
            let is_outdone = self.safe > self.fewest_safe.unwrap_or(u8::MAX);
            if is_outdone
                || usize::from(self.safe) == replies.len()
                || !after.threats(mover).is_empty()
            {
                self.next_move(cell);
            } else if let Some(reply) = (replies - self.judged).first() {
                let board = after.after(reply);
                let before = solver.nodes();
                let mut inquiry = solver.resume(&board, Purpose::Trap, nodes.min(self.nodes_left));
                let loses = inquiry.can_win(board, mover, UNLIMITED);
                let spent = (solver.nodes() - before) as u32 + REPLY_NODES;
                self.nodes_left = self.nodes_left.saturating_sub(spent);
                nodes = nodes.saturating_sub(spent);
                if let Some(loses) = loses {
                    self.judged = self.judged | reply.into();
                    if !loses {
                        self.safe += 1;
                    }
                }
                if nodes == 0 {
                    return Poll::Pending;
                }
            } else {
                let equals =
                    if self.fewest_safe == Some(self.safe) { self.best } else { Cells::NONE };
                self.best = equals | cell.into();
                self.fewest_safe = Some(self.safe);
                self.next_move(cell);
            }
        }
        Poll::Ready(())
    }

    fn next_move(&mut self, examined: Cell) {
        self.untried = self.untried - examined.into();
        self.judged = Cells::NONE;
        self.safe = 0;
    }

    /// The best trap found. Among equals it is the one that does most on the board.
    pub fn best(&self) -> Option<Trap> {
        let safe = self.fewest_safe?;
        let replies = self.board.empty_cells().len() as u8 - 1;
        Some(Trap { cell: most_promising(self.board, self.best, None), replies, safe })
    }

    /// Hard's move: one of the best traps found, or else one of the best moves. The game must not
    /// be over.
    pub fn choose(&self, rng: &mut Rng) -> Cell {
        most_promising(self.board, self.best, Some(rng))
    }
}

/// The moves that hold the draw and leave the opponent the fewest safe replies. There are none if
/// the position is not drawn, or if no reply to a quiet move loses.
///
/// ```
/// use tic_tac_toe_engine::{Board, Mark, Size, Solver, best_traps};
///
/// let corners = best_traps(&Board::new(Size::Three, Mark::X), &mut Solver::new());
/// assert_eq!(corners.map(|cell| cell.name()).collect::<Vec<_>>(), ["a1", "c1", "a3", "c3"]);
/// ```
pub fn best_traps(board: &Board, solver: &mut Solver) -> Cells {
    let traps = search(board, solver, u32::MAX);
    if traps.fewest_safe.is_some() { traps.best } else { Cells::NONE }
}

/// The move that Hard makes, unless the game is over: a best one, and a best trap if there is one.
pub fn hard_move(board: &Board, solver: &mut Solver, rng: &mut Rng) -> Option<Cell> {
    board.outcome().is_none().then(|| search(board, solver, TRAP_NODES).choose(rng))
}

/// The whole search, without slices.
fn search(board: &Board, solver: &mut Solver, node_budget: u32) -> Traps {
    let mut traps = Traps::new(&solver.analyse(board), node_budget);
    finish(|| traps.poll(solver, u32::MAX));
    traps
}

/// Chance, if given, makes games differ, but it never lifts a cell over one with twice the promise.
fn most_promising(board: Board, cells: Cells, mut chance: Option<&mut Rng>) -> Cell {
    cells
        .best_by(|cell| board.promise(cell) * (64 + chance.as_mut().map_or(0, |rng| rng.below(40))))
}
