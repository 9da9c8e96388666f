//! The player's progress on the ladder of puzzles.

use crate::puzzle::Rung;

/// So many clean solutions in a row climb a step.
pub(super) const STARS_TO_CLIMB: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ladder {
    pub step: Rung,
    pub solved: u32,
    /// Two bits for each step, so that a look at another step costs none of this one's stars.
    pub all_stars: u32,
}

impl Ladder {
    pub const START: Self = Self { step: Rung::new(0).unwrap(), solved: 0, all_stars: 0 };

    /// Puzzles solved in a row on `step`, at the first try and without help.
    pub fn stars(&self, step: Rung) -> u32 {
        self.all_stars >> (2 * step.index()) & 3
    }

    #[inline(never)]
    pub fn set_stars(&mut self, step: Rung, stars: u32) {
        self.all_stars ^= (self.stars(step) ^ (stars % STARS_TO_CLIMB)) << (2 * step.index());
    }

    /// Counts a puzzle that was solved on `step`. Returns whether it earned the last star there.
    pub fn count(&mut self, step: Rung, is_clean: bool) -> bool {
        self.solved = self.solved.saturating_add(1);
        let stars = if is_clean { self.stars(step) + 1 } else { 0 };
        self.set_stars(step, stars);
        if stars == STARS_TO_CLIMB {
            // Another tab may have climbed further.
            self.step = self.step.max(step.harder().unwrap_or(step));
        }
        stars == STARS_TO_CLIMB
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_clean_solutions_climb_but_never_past_the_top_or_back_down() {
        let step = |index: u8| Rung::new(index).unwrap();
        for (on, solved_on, then_on) in [(2, 2, 3), (7, 7, 7), (4, 1, 4)] {
            let mut ladder = Ladder { step: step(on), ..Ladder::START };
            let last_stars = [true; 3].map(|is_clean| ladder.count(step(solved_on), is_clean));
            assert_eq!(last_stars, [false, false, true]);
            assert_eq!(ladder, Ladder { step: step(then_on), solved: 3, all_stars: 0 });
        }
    }
}
