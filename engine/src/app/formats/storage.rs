//! Keeps the store in step with the game, through refusal, damage, newer versions and other tabs.

use alloc::string::String;

use super::parts::{PARTS, Reading};
use crate::app::problem::Problem;
use crate::app::saved::Saved;
use crate::names::{parse_number, push_char, push_number};

const VERSION_KEY: &str = "version";
const VERSION: &str = "2";
/// A random number, given to a store when it is first written. A new one means that it was erased.
const ID_KEY: &str = "birth";
/// In the tab's scope: the store's id, then the tab's own parts, with `SEPARATOR` between them.
const TAB_KEY: &str = "tab";
const SEPARATOR: u8 = b';';
/// A longer value is damage, and is not parsed.
const LONGEST_VALUE: usize = 64_000;

/// Who can see a stored value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// Every tab, now and later.
    Shared,
    /// Only the tab that wrote it, even after a reload.
    Tab,
}

/// Text by key. An absent value and an empty one are the same.
pub trait Store {
    /// The value of `key`.
    fn read(&self, scope: Scope, key: &str) -> Result<String, Refused>;

    /// Sets `key`, or removes it if `value` is empty.
    fn write(&mut self, scope: Scope, key: &str, value: &str) -> Result<(), Refused>;
}

/// Keeps nothing, for a game that need not outlive its [`App`](crate::app::App).
impl Store for () {
    fn read(&self, _: Scope, _: &str) -> Result<String, Refused> {
        Ok(String::new())
    }

    fn write(&mut self, _: Scope, _: &str, _: &str) -> Result<(), Refused> {
        Ok(())
    }
}

/// The store is blocked or full.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

/// One part, as this tab last read or wrote it.
struct Synced {
    /// What the store held. The part is read again only when that changes.
    stored: String,
    /// What was in memory. The part is written only when that changes, so an idle tab overwrites
    /// nobody's work.
    text: String,
}

#[repr(C)]
pub struct Storage<S> {
    /// The store's id as last seen. None while it is empty, and zero if an older game made it.
    id: Option<u32>,
    /// Whether the store is marked with this format.
    is_current: bool,
    /// Whether it is marked with a format that this game does not know.
    is_newer: bool,
    // These two are about the event in hand.
    was_refused: bool,
    found_damage: bool,
    was_saving: bool,
    store: S,
    synced: [Synced; PARTS.values.len()],
}

impl<S: Store> Storage<S> {
    pub fn new(store: S) -> Self {
        Self {
            id: None,
            is_current: false,
            is_newer: false,
            was_refused: false,
            found_damage: false,
            was_saving: true,
            store,
            synced: [const { Synced { stored: String::new(), text: String::new() } };
                PARTS.values.len()],
        }
    }

    /// Whether the last save wrote all that it had to.
    pub fn is_saving(&self) -> bool {
        self.was_saving
    }

    #[inline(never)]
    fn get(&mut self, key: &str) -> String {
        let read = self.store.read(Scope::Shared, key);
        self.was_refused |= read.is_err();
        read.unwrap_or_default()
    }

    #[inline(never)]
    fn set(&mut self, key: &str, value: &str) -> bool {
        let is_written = self.store.write(Scope::Shared, key, value).is_ok();
        self.was_refused |= !is_written;
        is_written
    }

    /// Asked before every event, since another tab may erase the store or take it over at any time.
    fn check_version(&mut self) {
        let version = self.get(VERSION_KEY);
        let id = parse_number(self.get(ID_KEY).as_bytes()).unwrap_or(0);
        self.is_current = version == VERSION;
        self.is_newer = !matches!(version.as_bytes(), b"" | b"1" | b"2");
        if !self.was_refused && !self.is_newer {
            self.id = (!version.is_empty()).then_some(id);
        }
    }

    /// Reads every part into a default `saved`: this tab's own board, if it has kept one.
    pub(in crate::app) fn load(&mut self, saved: &mut Saved) {
        self.check_version();
        let kept = self.store.read(Scope::Tab, TAB_KEY).unwrap_or_default();
        let mut kept = kept.as_bytes().split(|&byte| byte == SEPARATOR);
        let is_reload = kept.next().and_then(parse_number) == Some(self.id.unwrap_or(0));
        for (index, part) in PARTS.values.iter().enumerate() {
            let own = if is_reload && part.is_own() { kept.next() } else { None };
            self.read(index, saved, own, true);
        }
    }

    /// Reads again the parts that tabs share. Returns true, and reads nothing, if the store has
    /// been erased: by another tab, or here because of `erases`.
    pub(in crate::app) fn refresh(&mut self, saved: &mut Saved, erases: bool) -> bool {
        let before = self.id;
        self.check_version();
        if erases || (before.is_some() && before != self.id) {
            // This tab may have written after another had erased, before it could know.
            let is_unwanted = erases || self.id.is_none();
            // The version goes last, so that no other tab starts afresh from half of the data.
            for index in 0..PARTS.values.len() {
                self.remove(PARTS.name_at(index), is_unwanted);
            }
            self.remove(TAB_KEY, false);
            self.remove(VERSION_KEY, is_unwanted);
            self.remove(ID_KEY, is_unwanted);
            self.was_saving = true;
            return true;
        }
        // A store that keeps nothing, as `()` does, must not empty what is in memory.
        if self.id.is_some() {
            for (index, part) in PARTS.values.iter().enumerate() {
                if !part.is_own() {
                    self.read(index, saved, None, false);
                }
            }
        }
        false
    }

    #[inline(never)]
    fn remove(&mut self, key: &str, from_all_tabs: bool) {
        let _ = self.store.write(Scope::Tab, key, "");
        if from_all_tabs {
            self.set(key, "");
        }
    }

    /// Takes a part from `own`, or else from the store.
    #[inline(never)]
    fn read(&mut self, index: usize, saved: &mut Saved, own: Option<&[u8]>, is_loading: bool) {
        let stored = if self.is_newer { String::new() } else { self.get(PARTS.name_at(index)) };
        let (Some(synced), Some(part)) = (self.synced.get_mut(index), PARTS.values.get(index))
        else {
            return;
        };
        if !is_loading && (self.was_refused || self.is_newer || synced.stored == stored) {
            return;
        }
        let text = own.unwrap_or(stored.as_bytes());
        let fits = text.len() <= LONGEST_VALUE;
        let reading = part.read(saved, if fits { text } else { &[] }).filter(|_| fits);
        let is_damaged = reading.is_none() && !text.is_empty();
        self.found_damage |= is_damaged;
        synced.text.clear();
        if is_damaged || reading == Some(Reading::Behind) {
            // It is left looking changed, so that the next save mends it.
            synced.text.push_str(&stored);
        } else {
            part.write(saved, &mut synced.text);
        }
        synced.stored = stored;
    }

    /// Writes what has changed, or was refused before. Returns what has newly gone wrong.
    pub(in crate::app) fn save(&mut self, saved: &mut Saved, random: u32) -> Option<Problem> {
        // What could not be read must not be overwritten.
        if !self.is_newer && !self.was_refused {
            for index in 0..PARTS.values.len() {
                self.write(index, saved, random);
            }
            saved.has_moved &= self.was_refused;
            if self.id.is_some() || self.was_refused {
                self.keep_own_parts(saved);
            }
        }
        let is_saving = !(core::mem::take(&mut self.was_refused) || self.is_newer);
        match (core::mem::replace(&mut self.was_saving, is_saving), is_saving) {
            (true, false) if self.is_newer => Some(Problem::NewerSave),
            (true, false) => Some(Problem::NotSaving),
            _ => core::mem::take(&mut self.found_damage).then_some(Problem::DamagedSave),
        }
    }

    fn write(&mut self, index: usize, saved: &Saved, random: u32) -> Option<()> {
        let (key, part, mut text) = (PARTS.name_at(index), PARTS.values.get(index)?, String::new());
        part.write(saved, &mut text);
        let takes_over = saved.has_moved && part.is_round();
        if !takes_over && self.synced.get(index)?.text == text {
            return None;
        }
        // Only a move may replace a round that is not this tab's.
        if takes_over || !part.is_round() || self.get(key) == self.synced.get(index)?.text {
            self.mark_as_current(random)?;
            self.set(key, &text).then_some(())?;
            let stored = &mut self.synced.get_mut(index)?.stored;
            stored.clear();
            stored.push_str(&text);
        }
        self.synced.get_mut(index)?.text = text;
        Some(())
    }

    fn mark_as_current(&mut self, random: u32) -> Option<()> {
        if !self.is_current {
            let mut digits = String::new();
            push_number(&mut digits, self.id.unwrap_or(random));
            (self.set(ID_KEY, &digits) && self.set(VERSION_KEY, VERSION)).then_some(())?;
            self.check_version();
        }
        Some(())
    }

    /// If this fails, a reload takes up the round last moved in, as a new tab does.
    fn keep_own_parts(&mut self, saved: &Saved) {
        let mut text = String::new();
        push_number(&mut text, self.id.unwrap_or(0));
        for part in PARTS.values.iter().filter(|part| part.is_own()) {
            push_char(&mut text, SEPARATOR.into());
            part.write(saved, &mut text);
        }
        let _ = self.store.write(Scope::Tab, TAB_KEY, &text);
    }
}
