//! The player's tries at each daily. The day streak follows from which ones are solved.
//!
//! Nothing here is ever taken away, so no tab and no clock can shorten a run.

use alloc::vec::Vec;

use super::tries::Tries;
use crate::puzzle::Daily;

/// Runs of days whose dailies are solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DayStreak {
    /// The one that reaches today or yesterday.
    pub current: u32,
    /// The longest.
    pub best: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Days {
    /// By the number of the daily.
    tries: Vec<Tries>,
}

impl Days {
    pub const NONE: Self = Self { tries: Vec::new() };

    /// Each day's number and its tries, up to the last day that has any.
    pub fn all(&self) -> impl Iterator<Item = (u32, &Tries)> {
        (0..).zip(&self.tries)
    }

    pub fn tries_at(&self, daily: Daily) -> Tries {
        self.tries.get(daily.number() as usize).copied().unwrap_or(Tries::NONE)
    }

    pub fn merge(&mut self, daily: Daily, tries: Tries) {
        let day = daily.number() as usize;
        while self.tries.len() <= day {
            self.tries.push(Tries::NONE);
        }
        if let Some(known) = self.tries.get_mut(day) {
            known.merge(tries);
        }
    }

    pub fn streak(&self, today: Daily) -> DayStreak {
        let today = today.number();
        let mut streak = DayStreak { current: 0, best: 0 };
        let mut run = 0;
        for (day, tries) in self.all() {
            run = if tries.is_solved { run + 1 } else { 0 };
            streak.best = streak.best.max(run);
            let first_of_run = day + 1 - run;
            if first_of_run <= today && day + 1 >= today {
                streak.current = run;
            }
        }
        streak
    }

    /// Whether a player who has solved a daily before has yet to solve today's.
    pub fn is_due(&self, today: Daily) -> bool {
        self.streak(today).best > 0 && !self.tries_at(today).is_solved
    }
}
