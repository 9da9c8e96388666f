//! The ten seconds that a human has for each move.

use super::round::Round;

/// Milliseconds on any clock that does not run backwards.
pub type Millis = u64;

const SECOND: u32 = 1_000;
const TURN_TIME: u32 = 10 * SECOND;
const WARNING_TIME: u32 = 3 * SECOND;
/// A running clock is looked at every second. After a longer gap than this, the device has slept.
const LONGEST_GAP: Millis = 3_000;

/// The timer as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// What its ring holds.
    pub dial: Dial,
    /// Seconds left, rounded up.
    pub seconds: u8,
    /// Whether they are counting down.
    pub running: bool,
    /// Whether the warning has been given.
    pub short: bool,
}

/// What the timer's ring holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    /// The player has switched it off.
    Off,
    /// It is on, but the coach or the round's end has stopped it.
    Unused,
    /// The seconds left.
    Seconds,
}

pub(super) struct Timer {
    spent: u32,
    is_running: bool,
}

impl Timer {
    pub const FULL: Self = Self { spent: 0, is_running: false };

    pub fn refill(&mut self) {
        self.spent = 0;
    }

    /// A turn that is not timed keeps it full, ready for when it applies.
    pub fn set_state(&mut self, is_timed: bool, is_paused: bool) {
        self.is_running = is_timed && !is_paused;
        if !is_timed {
            self.refill();
        }
    }

    /// Lets time go by. Returns whether it has just become short.
    pub fn spend(&mut self, elapsed: Millis) -> bool {
        let before = self.left();
        if self.is_running && elapsed <= LONGEST_GAP {
            self.spent += before.min(elapsed as u32);
        }
        before > WARNING_TIME && (1..=WARNING_TIME).contains(&self.left())
    }

    fn left(&self) -> u32 {
        TURN_TIME - self.spent
    }

    pub fn has_run_out(&self) -> bool {
        self.is_running && self.left() == 0
    }

    /// How long until the number in the ring changes, if it is running.
    pub fn until_next_second(&self) -> Option<Millis> {
        self.is_running.then(|| self.left().min(SECOND - self.spent % SECOND).into())
    }

    pub fn clock(&self, is_on: bool, round: &Round) -> Clock {
        let left = if round.forfeit { 0 } else { self.left() };
        let dial = match (is_on, round.coach || round.is_over()) {
            (false, _) => Dial::Off,
            (true, true) => Dial::Unused,
            (true, false) => Dial::Seconds,
        };
        let seconds = left.div_ceil(SECOND) as u8;
        Clock { dial, seconds, running: self.is_running, short: left <= WARNING_TIME }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_time_is_spent_and_the_warning_comes_once() {
        let mut timer = Timer::FULL;
        timer.set_state(true, false);
        let warnings = [2_500; 5].map(|elapsed| timer.spend(elapsed));
        assert_eq!((warnings, timer.has_run_out()), ([false, false, true, false, false], true));
        timer.set_state(false, false);
        timer.set_state(true, true);
        timer.spend(2_000);
        timer.set_state(true, false);
        timer.spend(300);
        assert_eq!((timer.left(), timer.until_next_second()), (9_700, Some(700)));
    }
}
