//! Sentences that come with the page, for a core that serves every language.
//!
//! Each is an attribute of `#words`, such as `data-cell-taken="{cell} is taken."`.

use alloc::string::String;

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
