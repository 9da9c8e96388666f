//! Minimax with or without alpha-beta, and what it learns of each move of a position.

use alloc::vec::Vec;

use engine::{Board, Cell, Game, Mark};

use super::after;
use crate::memo::Memo;
use crate::minimax::{Found, Minimax, Score, better, final_score, moves, worst};

/// What each player can already get, by some other move on the way to a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// X's, known as alpha.
    floor: Score,
    /// O's, known as beta.
    ceiling: Score,
}

impl Window {
    pub const UNBOUNDED: Self = Self { floor: Score::MIN, ceiling: Score::MAX };
}

/// How the true score stands to the one that the search gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// They are equal.
    Exact,
    /// It may be lower.
    AtMost,
    /// It may be higher.
    AtLeast,
}

/// Why alpha-beta skips the remaining moves of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// Who is to move there.
    pub mover: Mark,
    /// The mover's last move that was tried.
    pub reply: Cell,
    /// Its score.
    pub found: Score,
    /// What the other player can already get elsewhere, which is no worse for them.
    pub elsewhere: Score,
}

/// One move of a position, as the search met it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cell: Cell,
    pub window: Window,
    /// Its score, or why it was skipped.
    pub result: Result<(Score, Bound), Cut>,
    /// How many positions below it are skipped.
    pub spared: u32,
    /// The mover's best score, once this move has had its turn.
    pub best: Score,
}

pub struct Searcher {
    pub prunes: bool,
    pub minimax: Minimax,
    /// Alpha-beta's last result in each position, which holds only for the same window.
    pruned: Memo<(Window, Found)>,
}

impl Searcher {
    pub fn new() -> Self {
        Self { prunes: false, minimax: Minimax::new(), pruned: Memo::new() }
    }

    /// Tries moves in reading order, until the window closes.
    pub fn alpha_beta(&mut self, board: &Board, window: Window) -> Found {
        if let Some((_, found)) = self.pruned.get(board).filter(|(last, _)| *last == window) {
            return found;
        }
        if let Some(score) = final_score(board) {
            return Found { score, visits: 1 };
        }
        let (mut scan, mut visits) = (Scan::new(board, window), 1);
        for (cell, next) in moves(board) {
            let below = self.alpha_beta(&next, scan.window);
            visits += below.visits;
            scan.keep(cell, below.score);
            if scan.cut.is_some() {
                break;
            }
        }
        self.pruned.keep(board, (window, Found { score: scan.best, visits })).1
    }

    /// What the search does with each move of a position that it enters with this window.
    pub fn branches(&mut self, board: &Board, window: Window) -> Vec<Branch> {
        let mut branches = Vec::new();
        let mut scan = Scan::new(board, window);
        for (cell, next) in moves(board) {
            let window = scan.window;
            let (result, spared) = match scan.cut.filter(|_| self.prunes) {
                Some(cut) => (Err(cut), 0),
                None => {
                    let (score, bound, spared) = self.judge(&next, window);
                    scan.keep(cell, score);
                    (Ok((score, bound)), spared)
                }
            };
            branches.push(Branch { cell, window, result, spared, best: scan.best });
        }
        branches
    }

    /// The first position, from `game` down, whose remaining moves are skipped.
    pub fn first_cut(&mut self, game: Game, window: Window) -> Option<Game> {
        let branches = self.branches(&game.board(), window);
        let branch = branches.iter().find(|branch| branch.result.is_err() || branch.spared > 0)?;
        match branch.result {
            Ok(_) => self.first_cut(after(game, branch.cell), branch.window),
            Err(_) => Some(game),
        }
    }

    /// A position's score, how far that can be trusted, and how many positions were skipped.
    fn judge(&mut self, board: &Board, window: Window) -> (Score, Bound, u32) {
        let plain = self.minimax.search(board);
        let Found { score, visits } =
            if self.prunes { self.alpha_beta(board, window) } else { plain };
        let bound = if visits == plain.visits {
            Bound::Exact
        } else if score <= window.floor && score != worst(Mark::X) {
            Bound::AtMost
        } else if score >= window.ceiling && score != worst(Mark::O) {
            Bound::AtLeast
        } else {
            Bound::Exact
        };
        (score, bound, plain.visits - visits)
    }
}

/// A pass over the moves of one position.
struct Scan {
    mover: Mark,
    window: Window,
    best: Score,
    /// Once the window has closed.
    cut: Option<Cut>,
}

impl Scan {
    fn new(board: &Board, window: Window) -> Self {
        Self { mover: board.turn(), window, best: worst(board.turn()), cut: None }
    }

    fn keep(&mut self, reply: Cell, score: Score) {
        let Window { floor, ceiling } = &mut self.window;
        let (own, elsewhere) =
            if self.mover == Mark::X { (floor, *ceiling) } else { (ceiling, *floor) };
        *own = better(self.mover, *own, score);
        self.best = better(self.mover, self.best, score);
        if self.window.floor >= self.window.ceiling {
            self.cut = Some(Cut { mover: self.mover, reply, found: score, elsewhere });
        }
    }
}
