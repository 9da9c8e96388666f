//! `key=value` pairs wherever they stand in a text, and the numbers in them.
//!
//! Reading forgives what typing, mail and chat do to a link. It works on bytes, since all that can
//! matter is ASCII.

use alloc::vec::Vec;

use crate::app::problem::{Key, LinkError};
use crate::names::{Table, name_at, parse_number};

/// The names of a link's keys, in the order of [`Key`].
pub(super) const KEYS: &str = "size moves first vs coach puzzle ";

/// A text with its disguises taken off: in lower case, with no percent codes or full-width forms,
/// and with a space for whatever may come in the middle of a word.
pub(super) fn plain(text: &[u8]) -> Vec<u8> {
    let hex = |digit: u8| char::from(digit).to_digit(16);
    let mut plain = Vec::new();
    for &byte in text {
        // How many bytes at the end give way to which one.
        let mut change = Some((0, byte));
        while let Some((count, byte)) = change {
            plain.truncate(plain.len() - count);
            plain.push(byte.to_ascii_lowercase());
            change = match plain[..] {
                [.., b'%', high, low] => {
                    hex(high).zip(hex(low)).map(|(high, low)| (3, (16 * high + low) as u8))
                }
                [.., 0xef, page @ (0xbc | 0xbd), last @ 0x80..0xc0] => {
                    Some((3, (0x20 + 64 * (page & 1) + last % 64)))
                }
                // A line break, and the mark that mail puts before a quoted line.
                [.., ..b' ' | b'+' | b'>'] => Some((1, b' ')),
                // Punctuation beyond ASCII, invisible marks, and emoji.
                [.., 0xc2, 0x80..0xc0] => Some((2, b' ')),
                [.., 0xe2 | 0xef, 0x80..0xc0, 0x80..0xc0] | [.., 0xe3, 0x80, 0x80..0xc0] => {
                    Some((3, b' '))
                }
                [.., 0xf0, 0x80..0xc0, 0x80..0xc0, 0x80..0xc0] => Some((4, b' ')),
                _ => None,
            };
        }
    }
    plain
}

pub(super) fn starts_with_word(text: &[u8]) -> bool {
    text.first().is_some_and(u8::is_ascii_alphanumeric)
}

/// What follows `word`, if `text` starts with it. Spaces do not count: a line may break anywhere.
fn after<'a>(mut text: &'a [u8], word: &str) -> Option<&'a [u8]> {
    for letter in word.bytes() {
        text = text.trim_ascii_start().split_first().filter(|&(&first, _)| first == letter)?.1;
    }
    Some(text)
}

/// All that follows the next `key=`.
pub(super) fn value<'a>(mut text: &'a [u8], key: &str) -> Option<&'a [u8]> {
    let mut before = b' ';
    while let [first, rest @ ..] = text {
        if let (false, Some(end)) =
            (before.is_ascii_alphanumeric() || before == b'_', after(text, key))
        {
            // A link that was cut after the key has a value that is none of those allowed.
            let is_cut = before == b'&' && !starts_with_word(end);
            if let Some(value) = after(end, "=").or(is_cut.then_some(end)) {
                return Some(value);
            }
        }
        (before, text) = (*first, rest);
    }
    None
}

/// Which of the table's values the key has: the first, if it is absent.
#[inline(always)]
pub(super) fn choice<T: Copy>(text: &[u8], key: Key, table: Table<T>) -> Result<T, LinkError> {
    let index = choice_index(text, key, table.joined).ok_or(LinkError::Repeated(key))?;
    table.values.get(index).copied().ok_or(LinkError::BadValue(key))
}

/// Beyond the names if the value is none of them, and `None` if the key has two different values.
fn choice_index(mut text: &[u8], key: Key, names: &'static str) -> Option<usize> {
    let mut found = None;
    while let Some(rest) = value(text, name_at(KEYS, key as usize)) {
        let mut index = 0;
        while !name_at(names, index).is_empty() && !is_value(rest, name_at(names, index)) {
            index += 1;
        }
        if *found.get_or_insert(index) != index {
            return None;
        }
        text = rest;
    }
    Some(found.unwrap_or(0))
}

/// Whether `text` starts with the whole word `name`. A size may also be written `5x5`.
fn is_value(text: &[u8], name: &str) -> bool {
    after(text, name).is_some_and(|end| {
        !starts_with_word(after(end, "x").and_then(|end| after(end, name)).unwrap_or(end))
    })
}

/// The number that the key has, with nothing else before the next key.
pub(super) fn number(text: &[u8], key: &str) -> Option<u32> {
    parse_number(value(text, key)?.split(|&byte| byte == b'&' || byte == b'\n').next()?)
}
