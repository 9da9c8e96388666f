//! Keeps the browser's history in step with the stack: one entry for each layer.
//!
//! Each entry holds a *record*: the bookmark of the lowest layer, how many layers the entry stands
//! for, and how many entries under it stand for fewer. So Back goes back one place, and a reload
//! goes nowhere. Where a link opened the page, no entry of the game's lies under it.

use alloc::string::String;

use super::formats::{first_line, read_numbers, write_numbers};

const KEYS: &str = "depth below ";

/// The browser's history, as far as the game's own entries go.
pub trait Navigation {
    /// Gives the present entry this record. Unless `keeps_link`, its address loses any link.
    fn rewrite(&mut self, record: &str, keeps_link: bool);

    /// Adds an entry with no link in its address, and goes to it. Returns false if it may not.
    fn add(&mut self) -> bool;

    /// Starts back by so many entries, which ends in an [`Event::Revisit`](super::Event::Revisit).
    /// Returns false if it may not.
    fn go_back(&mut self, count: u32) -> bool;
}

#[derive(Default)]
pub(super) struct Trail {
    /// These three are of the present entry. One that the browser has just made has no record.
    depth: u32,
    below: u32,
    record: String,
    /// Whether the game has started back, and the browser has yet to get there.
    is_returning: bool,
}

impl Trail {
    /// The browser has made an entry of its own, for an address that has led to so many layers.
    pub fn note_new_entry(&mut self, depth: u32) {
        // A record with no link leads to the real round, even if it was written for a review.
        let is_over_real_round = matches!(self.record.as_bytes(), [b'\n', ..]);
        self.below = if is_over_real_round { depth } else { 0 };
        self.depth = depth;
        self.record.clear();
        self.is_returning = false;
    }

    /// The browser has come to an entry that holds `record`. Returns how many layers it stands for,
    /// unless the game asked for the step itself.
    pub fn arrive(&mut self, record: &str) -> Option<u32> {
        let [depth, below] = read_numbers(record.as_bytes(), KEYS).unwrap_or_default();
        self.depth = depth;
        self.below = below;
        self.record.clear();
        self.record.push_str(record);
        let was_returning = core::mem::take(&mut self.is_returning);
        (!was_returning).then_some(depth)
    }

    /// Whether the present entry holds `bookmark`.
    pub fn holds(&self, bookmark: &str) -> bool {
        self.record == self.record_of(bookmark)
    }

    fn record_of(&self, bookmark: &str) -> String {
        let mut record = String::new();
        record.push_str(if self.depth > 0 { bookmark } else { "\n" });
        write_numbers(&mut record, KEYS, &[self.depth, self.below]);
        record
    }

    /// Adds, leaves and rewrites entries until the present one stands for `depth` layers, the
    /// lowest of which has `bookmark`.
    pub fn follow(&mut self, depth: u32, bookmark: &str, navigation: &mut impl Navigation) {
        if self.is_returning {
            return;
        }
        // An address names its link only until the board moves on from it.
        let keeps_link = self.record.is_empty()
            || first_line(self.record.as_bytes()) == first_line(bookmark.as_bytes());

        let steps_back = self.depth.saturating_sub(depth).min(self.below);
        if steps_back > 0 {
            // The step takes a moment, and the address must be true meanwhile.
            navigation.rewrite(&self.record, keeps_link);
            self.is_returning = navigation.go_back(steps_back);
            if self.is_returning {
                return;
            }
            self.below = 0;
        }
        self.depth = self.depth.min(depth);
        loop {
            if !self.holds(bookmark) || !keeps_link {
                self.record = self.record_of(bookmark);
                navigation.rewrite(&self.record, keeps_link);
            }
            if self.depth == depth {
                return;
            }
            self.below = if navigation.add() { self.below + 1 } else { 0 };
            self.depth += 1;
        }
    }
}
