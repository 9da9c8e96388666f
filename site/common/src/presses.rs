//! Tells the second half of a double click or tap from a press of its own.
//!
//! The first half may have closed a dialog, or changed what its button does. So the second counts
//! only where both are on buttons that people press as fast as they can, such as Undo.

use web_sys::MouseEvent;

/// Two taps this close in milliseconds, and in pixels each way, are a double tap.
const QUICK: f64 = 350.0;
const NEAR: u32 = 24;

#[derive(Clone, Copy, Default)]
struct Click {
    /// Its place in a run of clicks, as the browser counts. Zero for a key's or a script's.
    count: i32,
    time: f64,
    x: i32,
    y: i32,
}

/// What the last press means for the second half of a double press.
#[derive(Clone, Copy, Default, PartialEq)]
enum Guard {
    /// It did nothing, so nothing has changed under the pointer.
    #[default]
    Open,
    /// Only a button that may repeat takes another.
    RepeatsOnly,
    Shut,
}

/// Remembers the last press that counted. One that is dropped holds up no other.
#[derive(Default)]
pub struct Presses {
    last: Click,
    guard: Guard,
    /// Whether the click to come is a finger's. Not every browser counts those.
    is_tap: bool,
}

impl Presses {
    /// To be called at each `touchstart`.
    pub fn note_touch(&mut self) {
        self.is_tap = true;
    }

    /// Whether this click is a press of its own. `may_repeat` is true of a button that steps.
    pub fn counts(&mut self, event: &MouseEvent, may_repeat: bool) -> bool {
        let click = Click {
            count: event.detail(),
            time: event.time_stamp(),
            x: event.client_x(),
            y: event.client_y(),
        };
        self.judge(click, may_repeat)
    }

    /// The press that has just counted changed nothing, so it holds up no other.
    pub fn did_nothing(&mut self) {
        self.guard = Guard::Open;
    }

    /// The press that has just counted did more than step, so it may not repeat after all.
    pub fn forbid_repeat(&mut self) {
        self.guard = Guard::Shut;
    }

    fn judge(&mut self, click: Click, may_repeat: bool) -> bool {
        let is_tap = core::mem::take(&mut self.is_tap);
        let is_near = click.x.abs_diff(self.last.x) < NEAR && click.y.abs_diff(self.last.y) < NEAR;
        let is_quick = is_near && click.time - self.last.time < QUICK;
        // The browser's count follows the player's own setting for a double click, however slow.
        let is_second_half = match click.count {
            0 | 1 => is_tap && is_quick,
            count => is_quick || count == self.last.count + 1,
        };
        let is_guarded = match self.guard {
            Guard::Open => false,
            Guard::RepeatsOnly => !may_repeat,
            Guard::Shut => true,
        };
        if is_second_half && is_guarded {
            return false;
        }
        self.last = click;
        self.guard = if may_repeat { Guard::RepeatsOnly } else { Guard::Shut };
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn click(count: i32, time: f64, x: i32) -> Click {
        Click { count, time, x, y: 100 }
    }

    fn after_a_press(may_repeat: bool) -> Presses {
        let mut presses = Presses::default();
        assert!(presses.judge(click(1, 1_000.0, 100), may_repeat));
        presses
    }

    #[test]
    fn the_second_half_of_a_double_click_is_dropped_unless_both_may_repeat() {
        for first in [false, true] {
            for second in [false, true] {
                let counts = after_a_press(first).judge(click(2, 1_100.0, 100), second);
                assert_eq!(counts, first && second);
            }
        }
        assert!(after_a_press(false).judge(click(1, 1_001.0, 100), false));
    }

    #[test]
    fn two_taps_are_a_double_tap_only_if_quick_and_near() {
        for (time, x, counts) in [(1_349.0, 123, false), (1_350.0, 100, true), (1_100.0, 124, true)]
        {
            let mut presses = after_a_press(false);
            presses.note_touch();
            assert_eq!(presses.judge(click(1, time, x), false), counts);
        }
    }

    #[test]
    fn a_press_that_did_nothing_or_was_dropped_holds_up_no_other() {
        let mut presses = after_a_press(false);
        presses.did_nothing();
        assert!(presses.judge(click(2, 1_100.0, 100), false));
        assert!(!presses.judge(click(3, 1_350.0, 100), false));
        assert!(presses.judge(click(4, 1_600.0, 100), false));
    }

    #[test]
    fn a_step_that_did_more_does_not_repeat() {
        let mut presses = after_a_press(true);
        presses.forbid_repeat();
        assert!(!presses.judge(click(2, 1_100.0, 100), true));
    }
}
