//! Lists of `key=number`, as saves and bookmarks hold them. Each of `keys` is followed by a space.

use alloc::string::String;

use super::fields::number;
use crate::names::{name_at, push_char, push_number};

/// Adds `key=number` for each.
#[inline(never)]
pub fn write_numbers(text: &mut String, keys: &'static str, numbers: &[u32]) {
    for (index, &number) in numbers.iter().enumerate() {
        if !text.is_empty() {
            push_char(text, '&');
        }
        text.push_str(name_at(keys, index));
        push_char(text, '=');
        push_number(text, number);
    }
}

/// The number that each of `keys` has, or zero. The last must be there, so that a cut is seen.
#[inline(always)]
pub fn read_numbers<const COUNT: usize>(text: &[u8], keys: &'static str) -> Option<[u32; COUNT]> {
    let mut numbers = [0; COUNT];
    fill(text, keys, &mut numbers).then_some(numbers)
}

#[inline(never)]
fn fill(text: &[u8], keys: &'static str, numbers: &mut [u32]) -> bool {
    let mut found = None;
    for (index, slot) in numbers.iter_mut().enumerate() {
        found = number(text, name_at(keys, index));
        *slot = found.unwrap_or(0);
    }
    found.is_some()
}
