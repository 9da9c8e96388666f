//! Reduces a link to one byte a character, keeping apart only what its reading must tell apart.

use alloc::vec::Vec;

/// A run of dots, where a part may have been left out.
pub(super) const GAP: u8 = 0x7f;
/// A Latin letter with an accent. This and the next two are all above [`GAP`].
pub(super) const ACCENTED: u8 = 0x80;
/// A Greek or Cyrillic letter, which may look like a, c or e.
pub(super) const LOOKALIKE: u8 = 0x81;
const OTHER_SCRIPT: u8 = 0x82;

/// The zero of each script in Unicode's basic plane. Its other digits follow it.
const ZEROS: [u16; 35] = [
    0x0660, 0x06f0, 0x07c0, 0x0966, 0x09e6, 0x0a66, 0x0ae6, 0x0b66, 0x0be6, 0x0c66, 0x0ce6, 0x0d66,
    0x0de6, 0x0e50, 0x0ed0, 0x0f20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0,
];

/// A dash that is longer than `-` may stand for one, or may set words apart: `long_dash` says which.
pub(super) fn simplify(text: &str, long_dash: u8) -> Vec<u8> {
    let mut letters = Vec::new();
    for character in text.chars() {
        let before = letters.last().copied().unwrap_or(0);
        let letter = match character {
            '.' if before == b'.' || before == GAP => {
                letters.pop();
                GAP
            }
            '‐'..='―' | '−' => long_dash,
            // A cell's name is the same in every language, so its digit is never another script's.
            _ if before.is_ascii_lowercase() => letter(character),
            _ => digit(character).unwrap_or(letter(character)),
        };
        letters.extend_from_slice(&[letter]);
    }
    letters
}

/// Whatever may come in the middle of a word is a space.
fn letter(character: char) -> u8 {
    match character {
        // A line break, and the mark that mail puts before a quoted line.
        ..' ' | '+' | '>' => b' ',
        ' '..='\u{7f}' => character as u8,
        'À'..='ÿ' => ACCENTED,
        '\u{380}'..='\u{47f}' => LOOKALIKE,
        // Punctuation, invisible marks and emoji.
        '\u{80}'..='¿' | '،' | '\u{2000}'..='\u{303f}' | '\u{f000}'.. => b' ',
        _ => OTHER_SCRIPT,
    }
}

fn digit(character: char) -> Option<u8> {
    for zero in ZEROS.iter() {
        if let value @ 0..10 = u32::from(character).wrapping_sub(u32::from(*zero)) {
            return Some(b'0' + value as u8);
        }
    }
    None
}
