//! Finds a link's keys and their values, in one pass over a plain text.

use alloc::string::String;

use super::fields::{Reader, is_word};
use super::moves::take_moves;
use super::plain::GAP;
use crate::app::problem::{Key, LinkError};
use crate::names::{MARKS, OPPONENTS, SIZES, SWITCH, Table};
use crate::table;

/// In the order of [`Key`].
pub(super) const KEYS: Table<Key> = table! {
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

/// The names that the first six keys choose from, with the default first.
pub(super) static CHOICES: [&str; 6] =
    [SIZES.joined, MARKS.joined, MARKS.joined, OPPONENTS.joined, SWITCH.joined, SWITCH.joined];

/// The key's place in a set of keys.
pub(super) const fn bit(key: Key) -> u32 {
    1 << key as u32
}

const COUNTED: u32 = bit(Key::Marks) | bit(Key::Moves);

/// What a text says.
#[derive(Default)]
pub(super) struct Keys {
    /// The set of keys that it has.
    pub found: u32,
    /// Those that it has more than once.
    twice: u32,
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
        let (mut keys, reader) = (Self::default(), &mut Reader { text, place: 0 });
        while reader.place < text.len() {
            let (start, mut before) = (reader.place, reader.peek(-1));
            if before == b'#' && keys.found == 0 {
                // The link starts here, so what looked like a piece of it was a hashtag.
                (before, keys.is_cut) = (b'&', false);
            }
            if before == b';' && reader.peek(-5) == b'&' {
                // It is `&amp;`.
                before = b'&';
            }
            keys.is_cut |= before == GAP && (reader.is_in_word() || reader.peek(0) == b'&');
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

    pub fn value(&self, key: Key) -> u32 {
        self.values.get(key as usize).copied().unwrap_or(0)
    }

    fn has(&self, key: Key) -> bool {
        self.found & bit(key) != 0
    }

    /// Whether the keys are those of one whole link. A cut is named first, as it causes the rest.
    pub fn check(&self) -> Result<(), LinkError> {
        let (length, marks) = (self.moves.len() as u32 / 2, self.value(Key::Marks));
        if self.is_cut || self.found & COUNTED == bit(Key::Marks) || length < marks {
            Err(LinkError::Cut)
        } else if let Some(key) = self.unreadable {
            Err(LinkError::BadValue(key))
        } else if let Some(key) = self.changed {
            Err(LinkError::Repeated(key))
        } else if self.has(Key::Marks) && length > marks {
            Err(LinkError::BadValue(Key::Marks))
        } else if self.twice >= bit(Key::Marks) && self.twice != self.found {
            // There are two links, and one has a key that the other leaves out.
            Err(LinkError::Mixed)
        } else {
            Ok(())
        }
    }

    /// Takes `key=`, and notes a key that is there only in part.
    fn take_key(&mut self, reader: &mut Reader<'_>, before: u8) -> Option<Key> {
        // After counted moves, a `&` may as well be a word.
        let (start, is_field) = (reader.place, before == b'&' && self.found & COUNTED != COUNTED);
        let mut is_cut = false;
        for &key in KEYS.values {
            let is_whole = reader.take(KEYS.name_at(key as usize));
            if reader.place > start {
                is_cut |= is_field && !reader.is_in_word() && reader.peek(0) != b'_';
                if reader.take("=") {
                    if is_whole {
                        return Some(key);
                    }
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
        self.is_cut |= is_cut;
        None
    }

    /// Returns whether more of the link may follow.
    fn take_value(&mut self, reader: &mut Reader<'_>, key: Key) -> bool {
        let (mut may_go_on, mut is_same) = (true, true);
        if key == Key::Moves {
            let count = if self.has(Key::Marks) { self.value(Key::Marks) } else { u32::MAX };
            let moves = take_moves(reader, count);
            may_go_on = moves.len() / 2 < count as usize || reader.take("&");
            is_same = moves == self.moves;
            self.moves = moves;
        } else if let Some(value) = match CHOICES.get(key as usize) {
            Some(names) => reader.take_choice(names),
            None => reader.take_number(),
        } {
            is_same = value == self.value(key);
            if let Some(place) = self.values.get_mut(key as usize) {
                *place = value;
            }
        } else {
            self.unreadable = Some(key);
        }
        if self.has(key) && !is_same {
            self.changed = Some(key);
        }
        self.twice |= self.found & bit(key);
        self.found |= bit(key);
        may_go_on
    }
}
