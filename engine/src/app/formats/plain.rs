//! Undoes what typing, the browser, mail and chat do to the characters of a link.

use alloc::vec::Vec;

/// Stands for `…` or a run of dots, where a part may have been left out.
pub(super) const GAP: u8 = 0x7f;
const LONGEST_LINK: i32 = 2_000;
/// In an address, a character takes up to twelve bytes.
const MOST_BYTES: usize = 12 * (LONGEST_LINK as usize + 1);

/// An address is counted as it was typed, before the browser gave it its `#` and percent codes. A
/// paste is counted as its field counts, so that one which the field has cut is always refused.
pub(super) fn is_too_long(text: &[u8], is_pasted: bool) -> bool {
    if text.len() > MOST_BYTES {
        return true;
    }
    let (mut length, mut is_code) = (i32::from(is_pasted), false);
    for &byte in text {
        length += match byte {
            0x80..0xc0 => 0,
            0xf0.. if is_pasted => 2,
            // The three bytes of a code add up to one, or to none if it continues a character.
            b'8' | b'9' | b'A' | b'B' if is_code => -2,
            _ if is_code => -1,
            _ => 1,
        };
        is_code = byte == b'%' && !is_pasted;
    }
    length > LONGEST_LINK + 1
}

/// A text with its disguises taken off: in lower case, with no percent codes or full-width forms,
/// and with a space for whatever may come in the middle of a word.
pub(super) fn plain(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    for &byte in text {
        let mut last = byte.to_ascii_lowercase();
        let behind = |plain: &[u8], count| at(plain, plain.len().wrapping_sub(count));
        while let Some((length, byte)) = undisguise(behind(&plain, 2), behind(&plain, 1), last) {
            plain.truncate(plain.len() + 1 - length);
            last = byte.to_ascii_lowercase();
        }
        plain.push(last);
    }
    plain
}

/// If these three bytes end in a disguise: how long it is, and what it stands for.
fn undisguise(first: u8, second: u8, last: u8) -> Option<(usize, u8)> {
    Some(match (first, second, last) {
        (b'%', ..) if hex(second) | hex(last) < 16 => (3, 16 * hex(second) + hex(last)),
        (_, b'.' | GAP, b'.') => (2, GAP),
        // A line break, and the mark that mail puts before a quoted line.
        (.., ..b' ' | b'+' | b'>') => (1, b' '),
        (.., 0x80..0xc0) => return undisguise_character(first, second, last),
        _ => return None,
    })
}

/// The same for a character beyond ASCII, by its bytes in UTF-8.
fn undisguise_character(first: u8, second: u8, last: u8) -> Option<(usize, u8)> {
    // Punctuation from Latin-1, and the Arabic comma.
    if second == 0xc2 || (second, last) == (0xd8, 0x8c) {
        return Some((2, b' '));
    }
    let byte = match (first, second) {
        // A full-width form.
        (0xef, 0xbc | 0xbd) => 0x20 + 64 * (second & 1) + last % 64,
        (0xe2, 0x80) if last == 0xa6 => GAP,
        // Other punctuation, and invisible marks.
        (0xe2 | 0xef, _) | (0xe3, 0x80) => b' ',
        // Most of an emoji. With its last byte it will then pass for Latin-1.
        (0xf0, _) => 0xc2,
        _ => return None,
    };
    Some((3, byte))
}

/// The value of a hexadecimal digit, or 16 if it is none.
#[inline(never)]
fn hex(digit: u8) -> u8 {
    match digit {
        b'0'..=b'9' => digit - b'0',
        b'a'..=b'f' => digit - b'a' + 10,
        _ => 16,
    }
}

/// The byte in this place, or zero beyond the text.
#[inline(never)]
pub(super) fn at(text: &[u8], place: usize) -> u8 {
    text.get(place).copied().unwrap_or(0)
}
