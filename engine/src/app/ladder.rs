//! The player's progress on the ladder of puzzles.

use crate::puzzle::Rung;

/// So many clean solutions in a row climb a rung.
pub(super) const STARS_TO_CLIMB: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ladder {
    pub rung: Rung,
    pub solved: u32,
    /// Two bits for each rung, so that a look at another rung costs none of this one's stars.
    pub all_stars: u32,
}

impl Ladder {
    pub const START: Self = Self { rung: Rung::new(0).unwrap(), solved: 0, all_stars: 0 };

    /// Puzzles solved in a row on `rung`, at the first try and without help.
    pub fn stars(&self, rung: Rung) -> u32 {
        self.all_stars >> (2 * rung.index()) & 3
    }

    #[inline(never)]
    pub fn set_stars(&mut self, rung: Rung, stars: u32) {
        let shift = 2 * rung.index();
        let others = self.all_stars & !(3 << shift);
        self.all_stars = others | (stars % STARS_TO_CLIMB) << shift;
    }

    /// Counts a puzzle that was solved on `rung`. Returns whether it earned the last star there.
    pub fn count(&mut self, rung: Rung, is_clean: bool) -> bool {
        self.solved = self.solved.saturating_add(1);
        let stars = if is_clean { self.stars(rung) + 1 } else { 0 };
        self.set_stars(rung, stars);
        if stars == STARS_TO_CLIMB {
            // Another tab may have climbed further.
            self.rung = self.rung.max(rung.harder().unwrap_or(rung));
        }
        stars == STARS_TO_CLIMB
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_clean_solutions_climb_but_never_past_the_top_or_back_down() {
        let rung = |index: u8| Rung::new(index).unwrap();
        for (on, solved_on, then_on) in [(2, 2, 3), (7, 7, 7), (4, 1, 4)] {
            let mut ladder = Ladder { rung: rung(on), ..Ladder::START };
            let last_stars = [true; 3].map(|is_clean| ladder.count(rung(solved_on), is_clean));
            assert_eq!(last_stars, [false, false, true]);
            assert_eq!(ladder, Ladder { rung: rung(then_on), solved: 3, all_stars: 0 });
        }
    }
}
