//! Reads the words and numbers in a text of `key=value` pairs.
//!
//! It works on bytes, since all that can matter is ASCII. Spaces do not count inside a word, since
//! a line may break anywhere.

use crate::names::name_at;

/// A place in a text. Beyond its end, and before its start, the text reads as zeros.
pub(super) struct Reader<'a> {
    pub text: &'a [u8],
    pub place: usize,
}

impl Reader<'_> {
    /// The byte so many places ahead.
    #[inline(never)]
    pub fn peek(&self, ahead: isize) -> u8 {
        at(self.text, self.place.wrapping_add_signed(ahead))
    }

    /// Takes the next byte that is not a space.
    #[inline(never)]
    pub fn next(&mut self) -> u8 {
        loop {
            self.place += 1;
            match self.peek(-1) {
                b' ' => {}
                byte => return byte,
            }
        }
    }

    /// Whether a letter or a digit comes next.
    #[inline(never)]
    pub fn is_in_word(&self) -> bool {
        is_word(self.peek(0))
    }

    /// Takes as much of `word` as it can, and says whether that was all of it.
    #[inline(never)]
    pub fn take(&mut self, word: &str) -> bool {
        for letter in word.bytes() {
            let place = self.place;
            if self.next() != letter {
                self.place = place;
                return false;
            }
        }
        true
    }

    /// Takes one of `names` as a whole word, and gives its place among them.
    pub fn take_choice(&mut self, names: &'static str) -> Option<u32> {
        let start = self.place;
        let mut index = 0;
        loop {
            let name = name_at(names, index);
            if name.is_empty() {
                return None;
            }
            // A size may also be written `5x5`.
            if self.take(name)
                && (!self.is_in_word() || (self.take("x") && self.take(name) && !self.is_in_word()))
            {
                return Some(index as u32);
            }
            self.place = start;
            index += 1;
        }
    }

    /// Takes a whole number. A space in it is a broken line only if another key comes next.
    #[inline(never)]
    pub fn take_number(&mut self) -> Option<u32> {
        let mut number = None;
        let mut is_broken = false;
        let mut end = self.place;
        while let digit @ b'0'..=b'9' = self.next() {
            if number.is_some() && self.place > end + 1 {
                is_broken = true;
            }
            let tens = u64::from(number.unwrap_or(0u32)) * 10;
            number = Some((tens + u64::from(digit - b'0')).try_into().ok()?);
            end = self.place;
        }
        self.place = end;
        // As in `1,000` or `2.5`.
        let has_more = self.is_in_word() || self.peek(1).is_ascii_digit();
        number.filter(|_| self.peek(0) == b'&' || !(is_broken || has_more))
    }
}

/// The byte in this place, or zero beyond the text.
#[inline(never)]
pub(super) fn at(text: &[u8], place: usize) -> u8 {
    text.get(place).copied().unwrap_or(0)
}

/// Whether the byte is a letter or a digit of a plain text.
#[inline(never)]
pub(super) fn is_word(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'0'..=b'9')
}

/// The number that a key has in a save, with nothing else before the next key.
pub(super) fn number(text: &[u8], key: &str) -> Option<u32> {
    let mut reader = Reader { text, place: 0 };
    while !(reader.take(key) && reader.take("=")) {
        while reader.next() != b'&' {
            text.get(reader.place)?;
        }
    }
    reader.take_number().filter(|_| matches!(reader.peek(0), b'&' | b'\n' | 0))
}
