//! Tells the second half of a double click or tap from a press of its own.
//!
//! The first half may have closed a dialog, or changed what its button does. So the second counts
//! only where both step through a game, or undo or redo, which people do as fast as they can.

use web_sys::MouseEvent;

/// Two taps this close in milliseconds, and in pixels each way, are a double tap.
const QUICK: f64 = 350.0;
const NEAR: u32 = 24;

#[derive(Clone, Copy, Default)]
pub struct Click {
    /// Its place in a run of clicks, as the browser counts. Zero for a key's or a script's.
    count: i32,
    time: f64,
    x: i32,
    y: i32,
}

impl Click {
    pub fn of(event: &MouseEvent) -> Self {
        Self {
            count: event.detail(),
            time: event.time_stamp(),
            x: event.client_x(),
            y: event.client_y(),
        }
    }
}

#[derive(Default)]
pub struct Presses {
    last: Click,
    was_step: bool,
    /// Whether the click to come is a finger's. Not every browser counts those.
    is_tap: bool,
}

impl Presses {
    pub fn note_touch(&mut self) {
        self.is_tap = true;
    }

    pub fn counts(&mut self, click: Click, is_step: bool) -> bool {
        let is_near = click.x.abs_diff(self.last.x).max(click.y.abs_diff(self.last.y)) < NEAR;
        let is_second_tap = self.is_tap && is_near && click.time - self.last.time < QUICK;
        let counts = !(click.count > 1 || is_second_tap) || (is_step && self.was_step);
        *self = Self { last: click, was_step: is_step && counts, is_tap: false };
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_second_half_of_a_double_press_is_dropped_unless_both_step() {
        let second_counts = |is_tap, count, time, x, steps: [bool; 2]| {
            let mut presses = Presses::default();
            assert!(presses.counts(Click { count: 1, time: 1_000.0, x: 100, y: 100 }, steps[0]));
            presses.is_tap = is_tap;
            presses.counts(Click { count, time, x, y: 100 }, steps[1])
        };
        assert!(!second_counts(false, 2, 1_100.0, 100, [false, false]));
        assert!(!second_counts(false, 2, 1_100.0, 100, [false, true]));
        assert!(second_counts(false, 2, 1_100.0, 100, [true, true]));
        assert!(second_counts(false, 1, 1_001.0, 100, [false, false]));
        assert!(!second_counts(true, 1, 1_349.0, 123, [false, false]));
        assert!(second_counts(true, 1, 1_350.0, 100, [false, false]));
        assert!(second_counts(true, 1, 1_100.0, 124, [false, false]));
    }
}
