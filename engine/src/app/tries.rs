//! What it has taken to solve one puzzle, or those of a set.

use crate::puzzle::Set;

/// What it has taken to solve one puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(4))]
pub struct Tries {
    /// How many were wrong.
    pub wrong: u8,
    /// Whether there was a hint or a shown line, or a right move was taken back.
    pub had_help: bool,
    /// Whether it has been solved. After that, nothing here changes.
    pub is_solved: bool,
}

impl Tries {
    pub(super) const NONE: Self = Self { wrong: 0, had_help: false, is_solved: false };

    /// Whether there has been neither a wrong try nor help.
    pub fn is_clean(&self) -> bool {
        self.wrong == 0 && !self.had_help
    }

    /// Takes in another account of the same tries, which may be older or newer.
    pub(super) fn merge(&mut self, other: Self) {
        self.wrong = self.wrong.max(other.wrong);
        self.had_help |= other.had_help;
        self.is_solved |= other.is_solved;
    }
}

/// How the puzzles of a set have gone. Each has a bit in each field, by its place from one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SetTally {
    pub(super) misses: u8,
    pub(super) helps: u8,
}

fn bit(place: u8) -> u8 {
    1 << (place % 8)
}

impl SetTally {
    pub(super) const CLEAN: Self = Self { misses: 0, helps: 0 };

    pub(super) fn add(&mut self, place: u8, tries: Tries) {
        if tries.wrong > 0 {
            self.misses |= bit(place);
        }
        if tries.had_help {
            self.helps |= bit(place);
        }
    }

    /// Whether the puzzle in this place, from one, had a wrong try.
    pub fn was_missed(&self, place: u8) -> bool {
        self.misses & bit(place) != 0
    }

    /// Whether it had help.
    pub fn had_help(&self, place: u8) -> bool {
        self.helps & bit(place) != 0
    }

    /// How many of the six have had neither.
    pub(super) fn clean(&self) -> u8 {
        (Set::LENGTH as u8).saturating_sub((self.misses | self.helps).count_ones() as u8)
    }
}
