//! The player's progress in puzzles.

use crate::puzzle::Rung;

/// So many clean solutions in a row climb a rung.
pub(super) const RUN_TO_CLIMB: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ladder {
    pub rung: Rung,
    /// Puzzles solved in a row on this rung, at the first try and without help.
    pub run: u32,
    pub solved: u32,
    /// The last day on which a puzzle was opened.
    pub day: u32,
    /// One bit for each rung whose puzzle of that day has been given.
    pub given: u32,
}

impl Ladder {
    pub const START: Self =
        Self { rung: Rung::new(0).unwrap(), run: 0, solved: 0, day: 0, given: 0 };

    /// Moves to `rung` for a new puzzle. Returns whether that is the first there today.
    pub fn open(&mut self, rung: Rung, today: u32) -> bool {
        if rung != self.rung {
            (self.rung, self.run) = (rung, 0);
        }
        if today != self.day {
            (self.day, self.given) = (today, 0);
        }
        let before = self.given;
        self.given |= 1 << rung.index();
        self.given != before
    }

    /// Counts a puzzle that was solved on `rung`. Returns whether that climbs to the next.
    pub fn count(&mut self, rung: Rung, is_clean: bool) -> bool {
        self.solved = self.solved.saturating_add(1);
        // Another tab may have moved to a different rung.
        if !is_clean || rung != self.rung {
            return false;
        }
        self.run = self.run.saturating_add(1);
        let Some(harder) = rung.harder().filter(|_| self.run >= RUN_TO_CLIMB) else { return false };
        (self.rung, self.run) = (harder, 0);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rung(index: u8) -> Rung {
        Rung::new(index).unwrap()
    }

    #[test]
    fn each_rung_has_one_first_puzzle_a_day() {
        let mut ladder = Ladder::START;
        let firsts = [(0, 9), (0, 9), (7, 9), (0, 9), (0, 10)]
            .map(|(index, day)| ladder.open(rung(index), day));
        assert_eq!(firsts, [true, false, true, false, true]);
    }

    #[test]
    fn three_clean_solutions_climb_except_at_the_top_or_on_a_rung_since_left() {
        let climbs = |on: u8, solved_on: u8| {
            let mut ladder = Ladder { rung: rung(on), ..Ladder::START };
            (
                [true; 3].map(|is_clean| ladder.count(rung(solved_on), is_clean)),
                ladder.rung.index(),
                ladder.solved,
            )
        };
        assert_eq!(climbs(2, 2), ([false, false, true], 3, 3));
        assert_eq!(climbs(7, 7), ([false; 3], 7, 3));
        assert_eq!(climbs(2, 1), ([false; 3], 2, 3));
    }
}
