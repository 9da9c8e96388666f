//! Remembers answers, as bounds on the number of moves the attacker needs.

use alloc::vec::Vec;

use super::question::Question;

/// 120,000 bytes. Eight times as many would save only 4% of the nodes.
pub(super) const BUCKETS: usize = 3750;

pub(super) struct Table {
    buckets: Vec<Bucket>,
}

/// The answer that took most work to find, and the latest of the others.
#[derive(Clone, Copy, Default)]
struct Bucket {
    costliest: Entry,
    latest: Entry,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    /// The attacker cannot win in fewer moves than this.
    at_least: u8,
    /// The attacker can win in this many. Zero if no win is known.
    at_most: u8,
    nodes: u16,
}

impl Entry {
    #[inline(always)]
    fn holds(&self, key: Key) -> bool {
        (self.key.0 ^ key.0) | (self.key.1 ^ key.1) | (self.key.2 ^ key.2) == 0
    }
}

/// All that a question's answer depends on except its limit, so two questions are never confused.
/// A live line's other cells are its owner's, which makes the marks themselves redundant.
#[derive(Clone, Copy, Default)]
struct Key(u32, u32, u32);

impl Key {
    #[inline(always)]
    fn of(question: &Question) -> Self {
        let rules = (question.size.side() as u32) << 1 | u32::from(question.attackers_turn);
        let attacker = question.attacker.live;
        let defender = question.defender.live;
        Self(attacker.bits(), defender.bits(), question.empty.bits() << 4 | rules)
    }

    #[inline(always)]
    fn bucket(self, buckets: usize) -> usize {
        let hash = self.0.wrapping_mul(0x9e37_79b1)
            ^ self.1.wrapping_mul(0x85eb_ca6b)
            ^ self.2.wrapping_mul(0xc2b2_ae35);
        ((u64::from(hash) * buckets as u64) >> 32) as usize
    }
}

impl Table {
    pub fn new(buckets: usize) -> Self {
        Self { buckets: alloc::vec![Bucket::default(); buckets] }
    }

    #[inline(always)]
    pub fn recall(&self, question: &Question) -> Option<bool> {
        let key = Key::of(question);
        let Bucket { costliest, latest } = self.buckets.get(key.bucket(self.buckets.len()))?;
        let entry = if costliest.holds(key) { costliest } else { latest };
        if !entry.holds(key) {
            None
        } else if question.moves < entry.at_least {
            Some(false)
        } else {
            (entry.at_most != 0 && question.moves >= entry.at_most).then_some(true)
        }
    }

    pub fn record(&mut self, question: &Question, wins: bool, nodes: u64) {
        let key = Key::of(question);
        let index = key.bucket(self.buckets.len());
        let Some(Bucket { costliest, latest }) = self.buckets.get_mut(index) else { return };
        if !costliest.holds(key) && !latest.holds(key) {
            let nodes = u16::try_from(nodes).unwrap_or(u16::MAX);
            *latest = Entry { key, nodes, ..Entry::default() };
            if nodes >= costliest.nodes {
                core::mem::swap(costliest, latest);
            } else {
                // Answers from long ago give way in the end.
                costliest.nodes -= 1;
            }
        }
        let entry = if costliest.holds(key) { costliest } else { latest };
        if wins {
            entry.at_most = question.moves;
        } else {
            entry.at_least = question.moves + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Mark, Size};

    #[test]
    fn an_entry_holds_its_own_key_and_no_other() {
        let keys = || (0..64).map(|bits| (bits, Key(bits & 3, bits >> 2 & 3, bits >> 4)));
        for (stored, key) in keys() {
            let entry = Entry { key, ..Entry::default() };
            assert!(keys().all(|(asked, key)| entry.holds(key) == (asked == stored)));
        }
    }

    #[test]
    fn a_failure_answers_shorter_limits_and_a_win_longer_ones() {
        let unlimited = Question::new(&Board::new(Size::Five, Mark::X), Mark::X);
        let (within, mut table) = (|moves| Question { moves, ..unlimited }, Table::new(1));
        table.record(&within(3), false, 1);
        table.record(&within(6), true, 1);
        let answers = [2, 3, 4, 5, 6, 7].map(|moves| table.recall(&within(moves)));
        assert_eq!(answers, [Some(false), Some(false), None, None, Some(true), Some(true)]);
    }
}
