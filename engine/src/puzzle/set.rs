//! Numbered sets of puzzles, so that a whole class can solve the same ones.

use super::{Maker, Rung};
use crate::solver::finish;
use crate::{Game, Solver};

const LAST_NUMBER: u32 = 9_999;

/// Six different puzzles of one rung, of both kinds, the same for everyone and in every release.
///
/// ```
/// use tic_tac_toe_engine::puzzle::{Rung, Set};
/// use tic_tac_toe_engine::{Solver, Value};
///
/// let mut solver = Solver::new();
/// let set = Set::new(Rung::new(4).unwrap(), 42).unwrap(); // #step=5&set=42
/// for game in set.puzzles(&mut solver) {
///     // An attack or a defence: the best value says which.
///     let best = solver.analyse(&game.board()).best_value();
///     assert!(matches!(best, Some(Value::Win(5) | Value::Draw)));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Set {
    rung: Rung,
    number: u16,
}

impl Set {
    /// How many puzzles a set has.
    pub const LENGTH: usize = 6;

    /// The set of `rung` with this number, from 1 to 9,999.
    pub fn new(rung: Rung, number: u32) -> Option<Self> {
        (1..=LAST_NUMBER).contains(&number).then_some(Self { rung, number: number as u16 })
    }

    /// The rung of its puzzles.
    pub const fn rung(self) -> Rung {
        self.rung
    }

    /// Its number among the sets of its rung.
    pub const fn number(self) -> u32 {
        self.number as u32
    }

    /// A maker whose first six puzzles are this set's, in order.
    pub fn maker(self) -> Maker {
        let mut maker = Maker::new();
        // Counting down keeps these seeds apart from those of the days, which count up.
        maker.start_mixed(self.rung, self.number().wrapping_neg());
        maker
    }

    /// Its puzzles in order, made without slices.
    pub fn puzzles(self, solver: &mut Solver) -> [Game; Self::LENGTH] {
        let mut maker = self.maker();
        core::array::from_fn(|_| finish(|| maker.poll(solver, u32::MAX)))
    }
}
