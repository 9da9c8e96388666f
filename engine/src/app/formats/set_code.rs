//! A set as people write it down: `2-42`, `Set 2-42` or `step 2 set 42`.

use super::fields::Reader;
use super::letters::{GAP, simplify};

/// The step and the set's number, if the first number in the text starts such a code.
pub(super) fn read_set_code(text: &str) -> Option<(u32, u32)> {
    let letters = simplify(text, b'-');
    let place = letters.iter().position(u8::is_ascii_digit)?;
    let reader = &mut Reader { text: &letters, place };
    // In `b2-a1`, `/2-1/` or `#part-2-1`, the digit belongs to something else.
    if !matches!(reader.peek(-1), 0 | b' ' | b'#' | b'"' | b'(' | b':' | GAP..) {
        return None;
    }
    let mut step = reader.next() - b'0';
    // No step has two digits, but whoever typed them should be told so.
    if reader.peek(0).is_ascii_digit() {
        step = 10 * step + (reader.next() - b'0');
    }
    if !reader.take("-") && !reader.take("set") {
        return None;
    }
    Some((step.into(), reader.take_number()?))
}
