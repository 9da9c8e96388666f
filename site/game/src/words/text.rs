//! A buffer that messages are added to, with one typed method for each in the Fluent file.
//!
//! The build packs the messages into `SYMBOLS`. Zero ends one. Any other symbol stands for one of
//! `UNITS`, or else for one of the pairs with which `SYMBOLS` starts. A unit is a character or an
//! instruction.

use alloc::string::String;

use engine::app::{Key, Level, Player};
use engine::names::{push_char, push_number};
use engine::{Cell, Cells, Mark, Size};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

// Instructions are surrogates, which are never characters. The low bits of most name a value.
const SLOTS: u16 = 8;
const NUMBER: u16 = 0xd800;
const CELL: u16 = NUMBER + SLOTS;
const NAME: u16 = CELL + SLOTS;
const LIST: u16 = NAME + SLOTS;
const END: u16 = LIST + SLOTS;

/// Skips to the matching `END`, unless the value is in this one of `SETS`.
const fn when(set: u16) -> u16 {
    END + SLOTS * (set + 1)
}

const fn with_slot(instruction: u16, slot: u16) -> u16 {
    instruction + slot
}

pub struct Text {
    pub string: String,
    /// The cells that the message in hand lists.
    list: Cells,
    /// How many unmet conditions are open.
    skipping: u32,
    wants_gap: bool,
}

impl Text {
    pub const EMPTY: Self =
        Self { string: String::new(), list: Cells::NONE, skipping: 0, wants_gap: false };

    /// Adds text that is for the browser, not for people.
    pub fn code(&mut self, code: &str) -> &mut Self {
        self.string.push_str(code);
        self
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        push_number(&mut self.string, number);
        self
    }

    /// Parts the next message, if one comes, from any sentence so far.
    #[inline(never)]
    pub fn then(&mut self) -> &mut Self {
        self.wants_gap = true;
        self
    }

    #[inline(never)]
    fn say0(&mut self, start: usize) {
        self.say1(start, 0);
    }

    #[inline(never)]
    fn say1(&mut self, start: usize, a: u32) {
        self.say2(start, a, 0);
    }

    #[inline(never)]
    fn say2(&mut self, start: usize, a: u32, b: u32) {
        self.say3(start, a, b, 0);
    }

    #[inline(never)]
    fn say3(&mut self, start: usize, a: u32, b: u32, c: u32) {
        self.say4(start, a, b, c, 0);
    }

    #[inline(never)]
    fn say4(&mut self, start: usize, a: u32, b: u32, c: u32, d: u32) {
        self.say(start, &[a, b, c, d]);
    }

    fn say(&mut self, mut at: usize, values: &[u32]) {
        if core::mem::take(&mut self.wants_gap) && !self.string.is_empty() {
            self.sentence_gap();
        }
        while let symbol @ 1.. = symbol_at(at) {
            self.expand(symbol, values);
            at += 1;
        }
    }

    fn expand(&mut self, symbol: usize, values: &[u32]) {
        let index = symbol - 1;
        if let Some(&unit) = UNITS.get(index) {
            self.follow(unit, values.get(usize::from(unit % SLOTS)).copied().unwrap_or_default());
        } else {
            let pair = 2 * (index - UNITS.len());
            self.expand(symbol_at(pair), values);
            self.expand(symbol_at(pair + 1), values);
        }
    }

    fn follow(&mut self, unit: u16, value: u32) {
        let instruction = unit - unit % SLOTS;
        if let Some(set) = SETS.get(usize::from(instruction.wrapping_sub(when(0)) / SLOTS)) {
            self.skipping += u32::from(self.skipping > 0 || set.wrapping_shr(value) & 1 == 0);
            return;
        }
        match instruction {
            END => self.skipping = self.skipping.saturating_sub(1),
            _ if self.skipping > 0 => {}
            NUMBER => push_number(&mut self.string, value),
            CELL => self.name([b'a' + value as u8 % SIDE, b'1' + value as u8 / SIDE]),
            NAME => self.name((value as u16).to_le_bytes()),
            LIST => self.list_cells(),
            _ => push_char(&mut self.string, char::from_u32(unit.into()).unwrap_or_default()),
        }
    }

    fn name(&mut self, [letter, digit]: [u8; 2]) {
        push_char(&mut self.string, letter.into());
        push_char(&mut self.string, digit.into());
    }

    /// `a1`, `a1 and b1`, or `a1, b1 and c1`.
    fn list_cells(&mut self) {
        while let Some(cell) = self.list.next() {
            self.list_item(cell);
            match self.list.len() {
                0 => {}
                1 => self.list_and(),
                _ => self.list_comma(),
            }
        }
    }
}

/// Symbols are wider than a byte, and lie with no gaps between them.
fn symbol_at(place: usize) -> usize {
    let bit = place * SYMBOL_BITS;
    let bytes = SYMBOLS.get(bit / 8..).and_then(<[u8]>::first_chunk);
    let word = bytes.map_or(0, |&bytes| u32::from_le_bytes(bytes)) as usize;
    (word >> (bit % 8)) % (1 << SYMBOL_BITS)
}

/// Of the largest board.
const SIDE: u8 = 5;

/// As `CELL` takes it. That is how a cell is held, so this compiles to nothing.
fn cell_number(cell: Cell) -> u32 {
    (SIDE * cell.row() + cell.column()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_take_their_values_choices_plurals_and_lists() {
        let mut text = Text::EMPTY;
        text.then().entry_details(Size::Five, Level::Hard, false, 1);
        text.then().entry_details(Size::Three, Level::Hard, true, 25);
        text.then().streak(0, u32::MAX);
        text.then().winning_line(
            Size::Three.cells().take(3).fold(Cells::NONE, |all, cell| all | cell.into()),
        );
        assert_eq!(
            text.string,
            "Hard · 5×5 · 1 move 2 Player · 3×3 · 25 moves Streak 0 · Best 4294967295 Line: a1, b1 and c1."
        );
    }
}
