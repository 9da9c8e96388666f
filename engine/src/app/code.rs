//! A round as text: `size=5&moves=c3b2d4&first=o&vs=hard`. Links and saves both use it.
//!
//! Reading forgives what typing and mailing do to a link. It works on bytes, since all that can
//! matter is ASCII.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Level, Round};
use crate::{BadMove, Game, Mark, Size};

/// The words for one setting, with the default first.
pub(super) type Words = &'static [&'static str];

pub(super) const SIZES: Words = &["3", "5"];
pub(super) const MARKS: Words = &["x", "o"];
pub(super) const SWITCH: Words = &["0", "1"];
pub(super) const LEVELS: Words = &["easy", "medium", "hard"];
const OPPONENTS: Words = &["friend", "easy", "medium", "hard"];

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LinkError {
    /// It is over 2,000 characters long.
    TooLong,
    /// It has none of a link's keys.
    NoPosition,
    /// A key has a value that is none of those allowed.
    BadValue {
        /// The key.
        key: &'static str,
        /// What it may be.
        allowed: &'static [&'static str],
    },
    /// A move is unreadable or illegal.
    BadMove(BadMove),
}

pub(super) fn word(words: Words, index: usize) -> &'static str {
    words.get(index).unwrap_or(&"")
}

pub(super) fn index_of(words: Words, text: &[u8]) -> Option<usize> {
    words.iter().position(|word| word.as_bytes() == text)
}

pub(super) fn size_at(index: usize) -> Size {
    if index == 0 { Size::Three } else { Size::Five }
}

pub(super) fn mark_at(index: usize) -> Mark {
    if index == 0 { Mark::X } else { Mark::O }
}

pub(super) fn level_at(index: usize) -> Level {
    match index {
        0 => Level::Easy,
        1 => Level::Medium,
        _ => Level::Hard,
    }
}

/// Adds `&key=value`.
pub(super) fn append(text: &mut String, key: &str, value: &str) {
    for part in ["&", key, "=", value] {
        text.push_str(part);
    }
}

impl Round {
    /// What a link to this position has after its `#`.
    pub fn link(&self) -> String {
        let mut text = self.code();
        if self.coach {
            append(&mut text, "coach", "1");
        }
        text
    }

    /// The position and the opponent.
    pub(super) fn code(&self) -> String {
        let mut text = String::from("size=");
        text.push_str(word(SIZES, self.game.size() as usize));
        append(&mut text, "moves", "");
        for cell in self.game.moves() {
            text.push_str(cell.name());
        }
        append(&mut text, "first", word(MARKS, self.game.first() as usize));
        let opponent = if self.two_player { 0 } else { 1 + self.level as usize };
        append(&mut text, "vs", word(OPPONENTS, opponent));
        text
    }
}

/// `key=value` pairs, percent-decoded and in lower case.
pub(super) struct Fields(Vec<u8>);

impl Fields {
    pub fn decode(mut text: &[u8]) -> Self {
        let hex = |digit: u8| char::from(digit).to_digit(16);
        let mut plain = Vec::new();
        while let [byte, rest @ ..] = text {
            let mut byte = *byte;
            text = rest;
            if let (b'%', [high, low, rest @ ..]) = (byte, rest)
                && let (Some(high), Some(low)) = (hex(*high), hex(*low))
            {
                (byte, text) = ((16 * high + low) as u8, rest);
            }
            plain.push(if byte == b'+' { b' ' } else { byte.to_ascii_lowercase() });
        }
        Self(plain)
    }

    /// The first value of `key`, without the spaces around it or the punctuation after it.
    pub fn get(&self, key: &str) -> Option<&[u8]> {
        let mut value = self.0.split(|&byte| byte == b'&' || byte == b'#').find_map(|pair| {
            // Mail that has been through HTML turns `&` into `&amp;`.
            let pair = pair.strip_prefix(b"amp;").unwrap_or(pair).trim_ascii_start();
            pair.strip_prefix(key.as_bytes())?.trim_ascii_start().strip_prefix(b"=")
        })?;
        while let [rest @ .., last] = value
            && !last.is_ascii_alphanumeric()
        {
            value = rest;
        }
        Some(value.trim_ascii_start())
    }

    /// Which of `allowed` the key has: the first, if it is absent.
    pub fn choice(&self, key: &'static str, allowed: Words) -> Result<usize, LinkError> {
        let index = self.get(key).map_or(Some(0), |value| index_of(allowed, value));
        index.ok_or(LinkError::BadValue { key, allowed })
    }

    /// The round described, its moves replayed through the rules. Between friends, it has `level`.
    pub fn round(&self, level: Level) -> Result<Round, LinkError> {
        let size = size_at(self.choice("size", SIZES)?);
        let first = mark_at(self.choice("first", MARKS)?);
        let ai = self.choice("vs", OPPONENTS)?.checked_sub(1);
        let moves = self.get("moves").unwrap_or_default();
        let game = Game::parse_bytes(size, first, moves).map_err(LinkError::BadMove)?;
        Ok(Round::new(game, ai.map_or(level, level_at), ai.is_none()))
    }
}
