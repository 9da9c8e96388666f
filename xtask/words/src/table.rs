//! Packs messages into one run of symbols.
//!
//! Symbol zero ends a message. The next ones stand for a *unit* each: a character, or an
//! instruction. The rest stand for the commonest pairs of symbols.

use std::collections::BTreeMap;

/// A character, or an instruction. A *slot* is the place of a value among those of its message.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    Character(char),
    End,
    List,
    Cell {
        slot: usize,
    },
    Name {
        slot: usize,
    },
    Number {
        slot: usize,
    },
    /// Skips to the matching `End`, unless the value is in this one of the sets.
    When {
        set: usize,
        slot: usize,
    },
}

/// A pair takes two symbols to define, so a rarer one saves nothing.
const RAREST_PAIR: usize = 3;

/// With a bit less, English has too few symbols left for its common pairs.
const FEWEST_BITS: u32 = 9;

pub struct Table {
    /// The width of each symbol.
    pub bits: u32,
    /// What the symbols from 1 up stand for.
    pub units: Vec<Unit>,
    /// What the symbols after those stand for.
    pub pairs: Vec<[usize; 2]>,
    pub messages: Vec<Vec<usize>>,
}

impl Table {
    pub fn pack(messages: &[Vec<Unit>]) -> Self {
        let mut units: Vec<Unit> = messages.concat();
        units.sort();
        units.dedup();
        let symbol = |unit: &Unit| 1 + units.partition_point(|other| other < unit);
        let messages =
            messages.iter().map(|message| message.iter().map(symbol).collect()).collect();
        let bits = FEWEST_BITS.max((2 * units.len()).next_power_of_two().ilog2());
        let mut table = Self { bits, units, pairs: Vec::new(), messages };
        while table.symbols() < 1 << bits
            && let Some(pair) = table.commonest_pair()
        {
            table.join(pair);
        }
        table
    }

    pub fn symbols(&self) -> usize {
        1 + self.units.len() + self.pairs.len()
    }

    /// `symbols` with no gaps between them, low bits first, and then room to read a whole word.
    pub fn bytes(&self, symbols: &[usize]) -> Vec<u8> {
        let bits =
            symbols.iter().flat_map(|symbol| (0..self.bits).map(move |bit| symbol >> bit & 1));
        let byte = |bits: &[usize]| bits.iter().rfold(0, |byte, &bit| byte << 1 | bit as u8);
        Vec::from_iter(bits).chunks(8).map(byte).chain([0; 3]).collect()
    }

    fn commonest_pair(&self) -> Option<[usize; 2]> {
        let mut counts = BTreeMap::<[usize; 2], usize>::new();
        for pair in self.messages.iter().flat_map(|message| message.array_windows()) {
            *counts.entry(*pair).or_default() += 1;
        }
        let (pair, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        (count >= RAREST_PAIR).then_some(pair)
    }

    fn join(&mut self, pair: [usize; 2]) {
        let joined = self.symbols();
        self.pairs.push(pair);
        for message in &mut self.messages {
            message.dedup_by(|second, first| {
                let is_pair = [*first, *second] == pair;
                if is_pair {
                    *first = joined;
                }
                is_pair
            });
        }
    }
}
