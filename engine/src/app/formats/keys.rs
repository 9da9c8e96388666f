//! Finds a link's keys and their values, in one pass over its letters.

use alloc::string::String;

use super::fields::{Reader, is_word};
use super::letters::GAP;
use super::moves::take_moves;
use crate::app::problem::{Key, LinkError};
use crate::names::{MARKS, SIZES, SWITCH, Table};
use crate::table;

const KEYS: Table<Key> = table! {
    "size" => Key::Size,
    "first" => Key::First,
    "you" => Key::You,
    "vs" => Key::Vs,
    "coach" => Key::Coach,
    "puzzle" => Key::Puzzle,
    "marks" => Key::Marks,
    "moves" => Key::Moves,
    "day" => Key::Day,
    "step" => Key::Step,
    "set" => Key::Set,
};

/// Those of [`OPPONENTS`](crate::names::OPPONENTS), and then that of a game by link.
const VS_NAMES: &str = "friend easy medium hard link ";

/// The names that a key chooses from, with the default first.
fn choices(key: Key) -> Option<&'static str> {
    match key {
        Key::Size => Some(SIZES.joined),
        Key::First | Key::You => Some(MARKS.joined),
        Key::Vs => Some(VS_NAMES),
        Key::Coach | Key::Puzzle => Some(SWITCH.joined),
        Key::Marks | Key::Moves | Key::Day | Key::Step | Key::Set => None,
    }
}

/// A set of keys, as bits.
pub(super) type KeySet = u32;

const fn only(key: Key) -> KeySet {
    1 << key as u32
}

pub(super) const DAY: KeySet = only(Key::Day);
pub(super) const STEP: KeySet = only(Key::Step);
pub(super) const SET: KeySet = only(Key::Set);
const COUNTED_MOVES: KeySet = only(Key::Marks) | only(Key::Moves);

/// What a text says.
#[derive(Default)]
pub(super) struct Keys {
    /// The keys that it has.
    pub found: KeySet,
    /// Those that it has more than once.
    twice: KeySet,
    /// For each key, a number or the place of a choice. Zero if the key is absent.
    values: [u32; KEYS.values.len()],
    /// As [`take_moves`] spells them.
    pub moves: String,
    /// Whether it has a piece of a key, or a gap.
    pub is_cut: bool,
    unreadable: Option<Key>,
    changed: Option<Key>,
}

impl Keys {
    pub fn read(text: &[u8]) -> Self {
        let mut keys = Self::default();
        let reader = &mut Reader { text, place: 0 };
        while reader.place < text.len() {
            let start = reader.place;
            let mut before = reader.peek(-1);
            if before == b'#' && keys.found == 0 {
                // The link starts here, so what looked like a piece of it was a hashtag.
                before = b'&';
                keys.is_cut = false;
            }
            if before == b';' && reader.peek(-5) == b'&' {
                // It is `&amp;`.
                before = b'&';
            }
            if before == GAP && (reader.is_in_word() || reader.peek(0) == b'&') {
                keys.is_cut = true;
            }
            if !is_word(before)
                && before != b'_'
                && let Some(key) = keys.take_key(reader, before)
            {
                if !keys.take_value(reader, key) {
                    break;
                }
            } else {
                reader.place = start + 1;
            }
        }
        keys
    }

    pub fn number(&self, key: Key) -> u32 {
        self.values.get(key as usize).copied().unwrap_or(0)
    }

    /// What a key has chosen from its table.
    #[inline(always)]
    pub fn choice<T: Copy + Default>(&self, key: Key, table: Table<T>) -> T {
        table.values.get(self.number(key) as usize).copied().unwrap_or_default()
    }

    fn has(&self, key: Key) -> bool {
        self.found & only(key) != 0
    }

    /// Whether the keys are those of one whole link. A cut is named first, as it causes the rest.
    pub fn check(&self) -> Result<(), LinkError> {
        let length = self.moves.len() as u32 / 2;
        let marks = self.number(Key::Marks);
        let is_two_links = self.twice & (COUNTED_MOVES | DAY | STEP | SET) != 0;
        if self.is_cut || (self.has(Key::Marks) && !self.has(Key::Moves)) || length < marks {
            Err(LinkError::Cut)
        } else if let Some(key) = self.unreadable {
            Err(LinkError::BadValue(key))
        } else if let Some(key) = self.changed {
            Err(LinkError::Repeated(key))
        } else if self.has(Key::Marks) && length > marks {
            Err(LinkError::BadValue(Key::Marks))
        } else if is_two_links && self.twice != self.found {
            // One has a key that the other leaves out.
            Err(LinkError::Mixed)
        } else {
            Ok(())
        }
    }

    /// Takes `key=`, and notes a key that is there only in part.
    fn take_key(&mut self, reader: &mut Reader<'_>, before: u8) -> Option<Key> {
        let start = reader.place;
        // After counted moves, a `&` may as well be a word.
        let is_field = before == b'&' && self.found & COUNTED_MOVES != COUNTED_MOVES;
        let mut is_cut = false;
        for (index, &key) in KEYS.values.iter().enumerate() {
            let is_whole = reader.take(KEYS.name_at(index));
            if reader.place > start {
                let ends_here = !reader.is_in_word() && reader.peek(0) != b'_';
                let has_value = reader.take("=");
                if has_value && is_whole {
                    return Some(key);
                }
                if has_value || (is_field && ends_here) {
                    is_cut = true;
                }
            }
            reader.place = start;
        }
        // Moves may stand with no key, but `v2=` is an unknown key and no move.
        if (is_field || start == 0) && take_moves(reader, 1).len() > 1 && reader.peek(0) != b'=' {
            reader.place = start;
            return Some(Key::Moves);
        }
        if is_cut {
            self.is_cut = true;
        }
        None
    }

    /// Returns whether more of the link may follow.
    fn take_value(&mut self, reader: &mut Reader<'_>, key: Key) -> bool {
        if key == Key::Moves {
            let count = if self.has(Key::Marks) { self.number(Key::Marks) } else { u32::MAX };
            let moves = take_moves(reader, count);
            self.note(key, moves != self.moves);
            self.moves = moves;
            return self.moves.len() / 2 < count as usize || reader.take("&");
        }
        let value = match choices(key) {
            Some(names) => reader.take_choice(names),
            None => reader.take_number(),
        };
        self.note(key, value.is_some_and(|value| value != self.number(key)));
        match (value, self.values.get_mut(key as usize)) {
            (Some(value), Some(slot)) => *slot = value,
            _ => self.unreadable = Some(key),
        }
        true
    }

    /// Notes that the text has `key`, with a value that may differ from the one known so far.
    fn note(&mut self, key: Key, differs: bool) {
        if self.has(key) {
            self.twice |= only(key);
            if differs {
                self.changed = Some(key);
            }
        }
        self.found |= only(key);
    }
}
