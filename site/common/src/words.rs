//! Sentences that come with the page, for a core that serves every language.
//!
//! Each is an attribute of `#words`, such as `data-cell-taken="{cell} is taken."`.

use alloc::string::String;

use engine::Mark;
use engine::names::push_number;

use crate::dom::Node;

/// The sentence of this name, with each `{name}` of `values` filled in. A value is only ever text.
pub fn say(root: &Node, name: &str, values: &[(&str, &str)]) -> String {
    let pattern = root.at("#words").get(&(String::from("data-") + name));
    let mut pieces = pattern.split('{');
    let mut sentence = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        for (name, value) in values {
            if let Some(rest) = piece.strip_prefix(name).and_then(|rest| rest.strip_prefix('}')) {
                sentence.push_str(value);
                sentence.push_str(rest);
            }
        }
    }
    sentence
}

/// A mark, as a value for [`say`].
pub fn letter(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

/// A number with no separators.
pub fn digits(number: u32) -> String {
    let mut digits = String::new();
    push_number(&mut digits, number);
    digits
}
