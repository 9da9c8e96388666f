//! The player's record in the daily puzzle: the run of days, and the tries at the latest one.

/// A run that ends further than this after the day being solved was made under a wrong clock.
const LONGEST_STEP_BACK: u32 = 31;

/// What it has taken to solve one daily.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tries {
    /// How many were wrong.
    pub wrong: u8,
    /// Whether there was a hint, or a right move was taken back.
    pub had_help: bool,
    /// Whether it has been solved. After that, nothing here changes.
    pub is_solved: bool,
}

impl Tries {
    pub(super) const NONE: Self = Self { wrong: 0, had_help: false, is_solved: false };
}

/// Days are the numbers of their dailies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Days {
    /// The day that `tries` belongs to.
    pub tried: u32,
    pub tries: Tries,
    /// The last day of the run, and how many it has. Both are zero until a daily is solved.
    pub last: u32,
    pub run: u32,
}

impl Days {
    pub const NONE: Self = Self { tried: 0, tries: Tries::NONE, last: 0, run: 0 };

    /// The run as it stands `today`: a missed day has ended it.
    pub fn streak(&self, today: u32) -> u32 {
        if today > self.last.saturating_add(1) { 0 } else { self.run }
    }

    /// Whether a player who has solved a daily before has yet to solve today's.
    pub fn is_due(&self, today: u32) -> bool {
        self.run > 0 && self.last != today && !(self.tried == today && self.tries.is_solved)
    }

    /// Counts the daily of `day`. A clock that has been set back neither adds to the run nor ends
    /// it, and one that has been reset to 1970 shows the first daily.
    pub fn count(&mut self, day: u32) {
        let is_far_back = day > 1 && day + LONGEST_STEP_BACK < self.last;
        if day > self.last || is_far_back {
            self.run = if day - 1 == self.last { self.run.saturating_add(1) } else { 1 };
            self.last = day;
        }
    }
}
