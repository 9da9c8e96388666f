//! No message of a translation is left in English, whole or in part.

use std::collections::BTreeSet;

use super::meaning::{english_source, sources};
use crate::parse::{Message, Piece};
use crate::{ENGLISH, Language};

/// The English words that a message may keep, by the start of its name. Each is typed or a name.
const KEPT: &[(&str, &str)] = &[
    (
        "link-",
        "size first you vs coach puzzle marks moves day step set friend easy medium hard link",
    ),
    ("page-no-", "javascript webassembly index html"),
];

/// The words that a language shares with English.
const SHARED: &[(&str, &str)] = &[("es", "no me error")];

fn words(message: &Message) -> BTreeSet<String> {
    let texts = message.pieces.iter().filter_map(|piece| match piece {
        Piece::Text(text) => Some(text),
        _ => None,
    });
    let words = texts.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
    words.filter(|word| word.len() > 1).map(str::to_lowercase).collect()
}

/// Each as `message: word`.
fn left_in_english(code: &str, source: &str) -> Vec<String> {
    let language = Language::new(code, &english_source(), source).unwrap();
    let mut left = Vec::new();
    for (name, original) in &language.english {
        let kept = KEPT.iter().filter(|(start, _)| name.starts_with(start));
        let lists = kept.chain(SHARED.iter().filter(|(shares, _)| *shares == code));
        let allowed: Vec<_> = lists.flat_map(|(_, words)| words.split(' ')).collect();
        let common = &words(original) & &words(&language.messages[name]);
        let faults = common.iter().filter(|word| !allowed.contains(&word.as_str()));
        left.extend(faults.map(|word| format!("{name}: {word}")));
    }
    left
}

#[test]
fn no_message_keeps_an_english_word() {
    for (code, source) in sources().into_iter().filter(|(code, _)| code != ENGLISH) {
        assert_eq!(left_in_english(&code, &source), [""; 0], "in {code}.ftl");
    }
}

#[test]
fn a_word_that_links_use_must_still_be_translated_on_a_button() {
    assert!(left_in_english("es", &english_source()).contains(&"page-easy: easy".to_owned()));
}
