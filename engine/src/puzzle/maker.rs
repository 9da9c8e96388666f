//! Tries candidates until the solver proves one, and refuses repeats.

use alloc::vec::Vec;
use core::task::Poll;

use super::candidate;
use super::kind::Kind;
use super::rung::Rung;
use crate::rng::Rng;
use crate::solver::Purpose;
use crate::{Board, Game, Size, Solver};

/// The time that a candidate takes outside the solver's search, counted in nodes.
pub(super) const fn candidate_nodes(size: Size) -> u32 {
    match size {
        Size::Three => 4,
        Size::Five => 15,
    }
}

/// Makes puzzles, and remembers them so as not to repeat one, even turned or flipped.
///
/// A puzzle is a [`Game`] with X to move. In an *attack*, X wins in exactly [`Rung::moves`], and
/// only one first move wins at all. A *defence* is drawn, but at least half of the moves lose, and
/// on 5×5 all but one. Beyond the first rung, O has no threat, so no answer is a forced block.
///
/// Which puzzle comes depends only on how the maker was started and on the puzzles already given.
/// The rungs on 3×3 run out, and then go round again.
#[derive(Default)]
pub struct Maker {
    rung: Rung,
    is_mixed: bool,
    /// The number of the candidate in hand.
    pub(super) candidate: u32,
    /// The puzzles given, oldest first: each one's fingerprint, with its pool in the lowest bits.
    given: Vec<u32>,
}

/// There is room for so many pools under a fingerprint.
pub(super) const POOLS: u32 = 32;

impl Maker {
    /// A maker that has given nothing yet. It is on the easiest rung until it is started.
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops any unfinished work, and turns to the attacks of `seed` on `rung`.
    pub fn start(&mut self, rung: Rung, seed: u32) {
        self.rung = rung;
        self.is_mixed = false;
        // Seeds that are close, as days are, must not run into the same candidates.
        self.candidate = Rng::new(seed).word();
    }

    /// As [`Self::start`], but with defences too. Any three puzzles in a row on one rung hold both
    /// kinds, however often the maker is started in between.
    pub fn start_mixed(&mut self, rung: Rung, seed: u32) {
        self.start(rung, seed);
        self.is_mixed = true;
    }

    /// Works on the next puzzle for about as long as the solver takes over `nodes` positions.
    ///
    /// Every call makes progress, however small `nodes` is. Other use of `solver` between calls
    /// changes no result, but the proof of the candidate in hand starts again.
    pub fn poll(&mut self, solver: &mut Solver, mut nodes: u32) -> Poll<Game> {
        let rung = self.rung;
        let kind = self.kind();
        loop {
            let game = candidate::play(rung.size(), self.candidate);
            let board = game.board();
            let before = solver.nodes();
            let mut inquiry = solver.resume(&board, Purpose::Puzzle(kind.pool(rung)), nodes);
            let Some(fits) = kind.fits(rung, board, &mut inquiry) else { return Poll::Pending };
            self.candidate = self.candidate.wrapping_add(1);
            if fits && self.accept(kind, &board) {
                return Poll::Ready(game);
            }
            let searched = (solver.nodes() - before) as u32;
            nodes = nodes.saturating_sub(searched + candidate_nodes(rung.size()));
            if nodes == 0 {
                return Poll::Pending;
            }
        }
    }

    /// The kind of the next puzzle.
    fn kind(&self) -> Kind {
        if !self.is_mixed {
            return Kind::Attack;
        }
        // A bit of the last fingerprint is as good as chance, and stays the same in every slice.
        let coin = self.given.last().is_none_or(|last| last & POOLS == 0);
        Kind::next(self.rung, self.given.iter().map(|old| (old % POOLS) as u8), coin)
    }

    /// Adds a puzzle to those given, unless it would be a needless repeat.
    fn accept(&mut self, kind: Kind, board: &Board) -> bool {
        let pool = u32::from(kind.pool(self.rung));
        let print = candidate::fingerprint(board) / POOLS * POOLS + pool;
        // A puzzle may come again once all the others of its pool have come since.
        let mut to_wait = 0;
        for &old in &self.given {
            if old == print {
                to_wait = kind.supply(self.rung);
            }
            if old % POOLS == pool {
                to_wait -= 1;
            }
        }
        if to_wait <= 0 {
            self.given.push(print);
        }
        to_wait <= 0
    }
}
