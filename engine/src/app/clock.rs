//! The ten seconds that a human has for each move.

use super::{App, News, Phase, Store};

/// Milliseconds on any clock that does not run backwards.
pub type Millis = u64;

const SECOND: Millis = 1_000;
pub(super) const TURN_TIME: Millis = 10 * SECOND;
const WARNING_TIME: Millis = 3 * SECOND;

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

impl<S: Store> App<S> {
    fn clock_applies(&self) -> bool {
        let round = &self.saved.round;
        self.saved.settings.timer && self.practice.is_none() && round.under_way && !round.coach
    }

    /// The time left, if the clock applies to this turn, paused or not.
    fn time_left(&self) -> Option<Millis> {
        match self.phase {
            Phase::Turn { left } if self.clock_applies() => Some(left),
            _ => None,
        }
    }

    pub(super) fn clock_is_running(&self) -> bool {
        // A mistyped link must not cost the round that it interrupts.
        let reading = self.listening || self.bad_link.is_some();
        self.time_left().is_some() && !self.away && !reading
    }

    pub(super) fn run_clock_until(&mut self, now: Millis) {
        let elapsed = if self.clock_is_running() { now.saturating_sub(self.now) } else { 0 };
        self.now = now;
        // A clock that does not apply stays full, ready for when it does.
        let before = self.time_left().unwrap_or(TURN_TIME);
        if let Phase::Turn { left } = &mut self.phase {
            *left = before.saturating_sub(elapsed);
            if before > WARNING_TIME && (1..=WARNING_TIME).contains(left) {
                self.news.push(News::TimeShort);
            }
        }
    }

    /// When the number in the ring next changes.
    pub(super) fn next_second(&self) -> Option<Millis> {
        let left = self.time_left().filter(|_| self.clock_is_running())?;
        Some(self.now + left - left.saturating_sub(1) / SECOND * SECOND)
    }

    pub(super) fn clock(&self) -> Clock {
        let left = if self.round().forfeit { 0 } else { self.time_left().unwrap_or(TURN_TIME) };
        let seconds = left.div_ceil(SECOND) as u8;
        Clock { seconds, running: self.clock_is_running(), short: left <= WARNING_TIME }
    }
}
