//! The names of values in saves, links and a page's attributes, and numbers as text.
//!
//! None of it uses `core::fmt`, which would cost a front end in wasm several kilobytes.

use alloc::string::String;

use crate::ai::{Level, Style};
use crate::{Mark, Size};

/// Pairs of a name and a value. Make one with [`table!`](crate::table).
///
/// The names are searched as one string, because a slice of them costs eight bytes more for each.
/// The methods are forced inline so that no table is stored whole, and no search is compiled twice.
#[derive(Clone, Copy)]
pub struct Table<T: 'static> {
    /// The names, each followed by a space.
    pub joined: &'static str,
    /// The values, in the same order.
    pub values: &'static [T],
}

/// Makes a [`Table`]: `table! { "off" => false, "on" => true }`.
#[macro_export]
macro_rules! table {
    ($($name:literal => $value:expr),* $(,)?) => {
        $crate::names::Table {
            joined: concat!($($name, " "),*),
            values: &[$($value),*],
        }
    };
}

/// The names of off and on.
pub const SWITCH: Table<bool> = table! { "0" => false, "1" => true };
/// The names of the boards.
pub const SIZES: Table<Size> = table! { "3" => Size::Three, "5" => Size::Five };
/// The names of the marks.
pub const MARKS: Table<Mark> = table! { "x" => Mark::X, "o" => Mark::O };
/// The names of the AI's styles.
pub const STYLES: Table<Style> = table! { "mixed" => Style::Mixed, "fixed" => Style::Fixed };
/// The names of playing without the AI, and then of its levels.
pub const OPPONENTS: Table<Option<Level>> = table! {
    "friend" => None,
    "easy" => Some(Level::Easy),
    "medium" => Some(Level::Medium),
    "hard" => Some(Level::Hard),
};

impl<T: Copy> Table<T> {
    /// The value that has this name.
    #[inline(always)]
    pub fn value(self, name: impl AsRef<[u8]>) -> Option<T> {
        self.values.get(index_of(self.joined, name.as_ref())).copied()
    }

    /// The name of `value`, or nothing if it has none.
    #[inline(always)]
    pub fn name_of(self, value: T) -> &'static str
    where
        T: PartialEq,
    {
        name_at(self.joined, place_of(self.values, value))
    }

    /// The name in this place of the table, or nothing beyond its end.
    #[inline(always)]
    pub fn name_at(self, index: usize) -> &'static str {
        name_at(self.joined, index)
    }
}

/// The number of values, if `value` is none of them.
#[inline(never)]
fn place_of<T: PartialEq>(values: &[T], value: T) -> usize {
    values.iter().take_while(|listed| **listed != value).count()
}

#[inline(never)]
pub(crate) fn name_at(joined: &'static str, mut index: usize) -> &'static str {
    let mut start = 0;
    for (end, byte) in joined.bytes().enumerate() {
        if byte == b' ' {
            if index == 0 {
                return joined.get(start..end).unwrap_or_default();
            }
            index -= 1;
            start = end + 1;
        }
    }
    ""
}

/// The number of names, if `name` is none of them.
#[inline(never)]
fn index_of(joined: &'static str, name: &[u8]) -> usize {
    let mut index = 0;
    while let listed @ [_, ..] = name_at(joined, index).as_bytes()
        && listed != name
    {
        index += 1;
    }
    index
}

/// Adds one character.
#[inline(never)]
pub fn push_char(text: &mut String, character: char) {
    text.push(character);
}

/// Adds `number` in decimal digits.
pub fn push_number(text: &mut String, number: u32) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    push_char(text, char::from(b'0' + (number % 10) as u8));
}

/// The number that is written in `digits`, with nothing else.
pub fn parse_number(digits: &[u8]) -> Option<u32> {
    let mut number = 0_u64;
    for digit in digits {
        if !digit.is_ascii_digit() {
            return None;
        }
        number = 10 * number + u64::from(digit - b'0');
        if number > u32::MAX.into() {
            return None;
        }
    }
    (!digits.is_empty()).then_some(number as u32)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_table_is_read_both_ways_and_only_whole_names_match() {
        let table = table! { "on" => 7, "one" => 3 };
        assert_eq!(
            ["on", "one", "o", "", "on "].map(|name| table.value(name)),
            [Some(7), Some(3), None, None, None]
        );
        assert_eq!([0, 1, 2].map(|index| table.name_at(index)), ["on", "one", ""]);
        assert_eq!([7, 3, 0].map(|value| table.name_of(value)), ["on", "one", ""]);
    }
}
