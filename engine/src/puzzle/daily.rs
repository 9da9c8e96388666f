//! The puzzle of the day: its number, its difficulty and its seed.

use super::{Maker, Rung};

/// 1 January 2026, a Thursday, in days since 1970.
const FIRST_DAY: u32 = 20_454;
const LAST_NUMBER: u32 = 99_999;
/// The index of the rung, from Thursday to Wednesday: win in 4, 4, 5, 6, 2, 3 and 3.
const RUNGS: [u8; 7] = [5, 5, 6, 7, 3, 4, 4];

/// One attack on 5×5, the same for everyone on one date and in every release.
///
/// ```
/// use tic_tac_toe_engine::puzzle::Daily;
///
/// let tuesday = Daily::on(20_816); // 29 December 2026.
/// assert_eq!((tuesday.number(), tuesday.rung().moves()), (363, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(u32);

impl Daily {
    /// The daily with this number, from 1 to 99,999.
    pub fn new(number: u32) -> Option<Self> {
        (1..=LAST_NUMBER).contains(&number).then_some(Self(number))
    }

    /// The daily of a date. A date before the first or after the last gets that one.
    pub fn on(days_since_1970: u32) -> Self {
        Self(days_since_1970.saturating_sub(FIRST_DAY).min(LAST_NUMBER - 1) + 1)
    }

    /// Its number: 1 on 1 January 2026, and one more each day.
    pub const fn number(self) -> u32 {
        self.0
    }

    /// From Monday to Sunday, the rung of win in 2, 3, 3, 4, 4, 5 and 6.
    pub fn rung(self) -> Rung {
        let index = RUNGS.get((self.0 as usize - 1) % RUNGS.len());
        index.and_then(|&index| Rung::new(index)).unwrap_or_default()
    }

    /// A maker whose first puzzle is this one.
    pub fn maker(self) -> Maker {
        let mut maker = Maker::new();
        maker.start(self.rung(), self.0);
        maker
    }
}
