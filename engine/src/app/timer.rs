//! The ten seconds that a human has for each move.

use super::state::{Phase, Scene, State};

/// Milliseconds on any clock that does not run backwards.
pub type Millis = u64;

const SECOND: Millis = 1_000;
const TURN_TIME: Millis = 10 * SECOND;
const WARNING_TIME: Millis = 3 * SECOND;
/// A running clock is looked at every second. After a longer gap than this, the device has slept.
const LONGEST_GAP: Millis = 3 * SECOND;

/// The timer as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// Seconds left, rounded up.
    pub seconds: u8,
    /// Whether they are counting down.
    pub running: bool,
    /// Whether the warning has been given.
    pub short: bool,
}

impl Clock {
    pub(super) fn has_run_out(self) -> bool {
        self.running && self.seconds == 0
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ClockState {
    /// This turn is not timed.
    Off,
    Paused,
    Running,
}

#[derive(Default)]
pub(super) struct Timer {
    spent: Millis,
    /// The page is hidden, or a dialog covers it.
    pub away: bool,
    /// The board or the last move is being read aloud.
    pub listening: bool,
}

impl Timer {
    pub fn refill(&mut self) {
        self.spent = 0;
    }

    /// Lets time go by. Returns whether it has just become short.
    pub fn spend(&mut self, elapsed: Millis, state: ClockState) -> bool {
        let before = self.left();
        match state {
            // It stays full, ready for when it applies.
            ClockState::Off => self.refill(),
            ClockState::Running if elapsed <= LONGEST_GAP => self.spent += elapsed.min(before),
            ClockState::Running | ClockState::Paused => {}
        }
        before > WARNING_TIME && (1..=WARNING_TIME).contains(&self.left())
    }

    fn left(&self) -> Millis {
        TURN_TIME - self.spent
    }

    /// How long until the number in the ring changes.
    pub fn until_next_second(&self) -> Millis {
        self.left().min(SECOND - self.spent % SECOND)
    }
}

impl State {
    pub fn clock_state(&self) -> ClockState {
        let applies = matches!((self.scene, self.phase), (Scene::Real, Phase::Turn))
            && self.saved.settings.timer
            && self.round.is_under_way()
            && !self.round.coach;
        if !applies {
            ClockState::Off
        // A mistyped link must not cost the round that it interrupts.
        } else if self.timer.away || self.timer.listening || self.bad_link.is_some() {
            ClockState::Paused
        } else {
            ClockState::Running
        }
    }

    pub fn clock(&self) -> Clock {
        let state = self.clock_state();
        let left = match state {
            _ if self.round.forfeit => 0,
            ClockState::Off => TURN_TIME,
            ClockState::Paused | ClockState::Running => self.timer.left(),
        };
        let seconds = left.div_ceil(SECOND) as u8;
        Clock { seconds, running: state == ClockState::Running, short: left <= WARNING_TIME }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_time_is_spent_and_the_warning_comes_once() {
        let mut timer = Timer::default();
        let warnings = [2_500; 5].map(|elapsed| timer.spend(elapsed, ClockState::Running));
        assert_eq!((warnings, timer.left()), ([false, false, true, false, false], 0));
        timer.spend(1, ClockState::Off);
        timer.spend(300, ClockState::Running);
        timer.spend(2_000, ClockState::Paused);
        assert_eq!((timer.left(), timer.until_next_second()), (9_700, 700));
    }
}
