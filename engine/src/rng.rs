//! Seeded pseudo-random numbers: the same seed always plays the same game.

use crate::{Cell, Cells};

/// A counter passed through MurmurHash3's finaliser, so that every seed is a good one.
#[derive(Clone, Debug)]
pub struct Rng(u32);

impl Rng {
    /// The numbers of this seed.
    pub fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// The next 32 bits.
    #[inline(never)]
    pub fn word(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let mixed = (self.0 ^ self.0 >> 16).wrapping_mul(0x85eb_ca6b);
        let mixed = (mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35);
        mixed ^ mixed >> 16
    }

    /// The next word, without using it up.
    pub fn peek(&self) -> u32 {
        Self(self.0).word()
    }

    /// A number from zero up to, but not including, `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.word()) * limit as u64) >> 32) as usize
    }

    /// Any one of `cells`, if there is one.
    pub fn pick(&mut self, mut cells: Cells) -> Option<Cell> {
        cells.nth(self.below(cells.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_words() {
        let mut rng = Rng::new(0);
        assert_eq!([rng.word(), rng.word(), rng.word()], [0x92ca_2f0e, 0x3cd6_e3f3, 0x1b14_7dcc]);
    }
}
