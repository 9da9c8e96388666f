//! Keeps the store in step with the game, through refusal, damage, newer versions and other tabs.

use alloc::string::String;

use super::saved::{PARTS, Part, Saved};
use super::{parse_number, push_number};
use crate::app::Problem;

const VERSION_KEY: &str = "version";
const VERSION: &str = "1";
/// A random number, given to a store when it is first written. A new one means that it was erased.
const BIRTH_KEY: &str = "birth";
/// A longer value is damage, and is not parsed.
const LONGEST_VALUE: usize = 64_000;

/// Text by key, shared with other tabs. An absent value and an empty one are the same.
pub trait Store {
    /// The value of `key`.
    fn read(&self, key: &str) -> Result<String, Refused>;

    /// Sets `key`, or removes it if `value` is empty.
    fn write(&mut self, key: &str, value: &str) -> Result<(), Refused>;

    /// Whether this same tab wrote the value of `key`, before it was reloaded. A tab that cannot
    /// tell leaves a resumed round stored until it has made a move.
    fn is_own(&self, _key: &str) -> bool {
        false
    }
}

/// Keeps nothing, for a game that need not outlive its [`App`](crate::app::App).
impl Store for () {
    fn read(&self, _: &str) -> Result<String, Refused> {
        Ok(String::new())
    }

    fn write(&mut self, _: &str, _: &str) -> Result<(), Refused> {
        Ok(())
    }
}

/// The store is blocked or full.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

impl From<Refused> for Problem {
    fn from(_: Refused) -> Self {
        Self::NotSaving
    }
}

/// One part, as this tab last read or wrote it.
struct Synced {
    /// Only a part that has changed since is written, so an idle tab overwrites nobody's work.
    text: String,
    is_own: bool,
}

pub struct Storage<S> {
    store: S,
    synced: [Synced; PARTS.values.len()],
    /// The store's birth as last seen. None while it is empty, and zero if an older game made it.
    birth: Option<u32>,
    /// Once set, the store is left alone and the game lives in memory.
    stopped: bool,
    /// Whether another tab has erased the store since this was last taken.
    pub was_erased: bool,
    /// What has gone wrong since this was last taken.
    pub problem: Option<Problem>,
}

/// What to do with the store.
#[derive(Clone, Copy)]
pub enum Transfer {
    Load,
    /// Read again the parts that tabs share.
    Refresh,
    /// Write what has changed. Only a move may replace another tab's round.
    Save {
        has_moved: bool,
        random: u32,
    },
    /// Remove every key, a newer version's included: the player asked for that.
    Erase,
}

impl<S: Store> Storage<S> {
    pub fn new(store: S) -> Self {
        let synced = [const { Synced { text: String::new(), is_own: false } }; PARTS.values.len()];
        Self { store, synced, birth: None, stopped: false, was_erased: false, problem: None }
    }

    pub fn transfer(&mut self, transfer: Transfer, saved: &mut Saved) {
        self.stopped &= !matches!(transfer, Transfer::Erase);
        if !self.stopped
            && let Err(problem) = self.try_transfer(transfer, saved)
        {
            (self.stopped, self.problem) = (true, Some(problem));
        }
    }

    fn try_transfer(&mut self, transfer: Transfer, saved: &mut Saved) -> Result<(), Problem> {
        match transfer {
            Transfer::Erase => self.erase()?,
            Transfer::Load | Transfer::Refresh => self.check_version()?,
            Transfer::Save { .. } => {}
        }
        for (index, &part) in PARTS.values.iter().enumerate() {
            match transfer {
                Transfer::Save { has_moved, random } => {
                    self.write(index, part, saved, has_moved, random)?
                }
                // A store that keeps nothing, as `()` does, must not empty what is in memory.
                Transfer::Refresh if !part.is_shared() || self.birth.is_none() => {}
                Transfer::Refresh => self.read(index, part, saved, false)?,
                Transfer::Load | Transfer::Erase => self.read(index, part, saved, true)?,
            }
        }
        Ok(())
    }

    /// The version goes last, so that no other tab starts afresh from half of the data.
    fn erase(&mut self) -> Result<(), Refused> {
        for index in 0..PARTS.values.len() {
            self.store.write(PARTS.name_at(index), "")?;
        }
        self.birth = None;
        self.store.write(VERSION_KEY, "")?;
        self.store.write(BIRTH_KEY, "")
    }

    /// Asked before every event, since another tab may erase the store or take it over at any time.
    fn check_version(&mut self) -> Result<(), Problem> {
        let birth = match self.store.read(VERSION_KEY)?.as_str() {
            "" => None,
            VERSION => Some(parse_number(self.store.read(BIRTH_KEY)?.as_bytes()).unwrap_or(0)),
            _ => return Err(Problem::NewerSave),
        };
        self.was_erased |= self.birth.is_some() && self.birth != birth;
        self.birth = birth;
        Ok(())
    }

    fn read(
        &mut self,
        index: usize,
        part: Part,
        saved: &mut Saved,
        is_loading: bool,
    ) -> Result<(), Refused> {
        let key = PARTS.name_at(index);
        let stored = self.store.read(key)?;
        let Some(synced) =
            self.synced.get_mut(index).filter(|synced| is_loading || synced.text != stored)
        else {
            return Ok(());
        };
        let fits = stored.len() <= LONGEST_VALUE;
        let is_valid =
            saved.read(part, if fits { stored.as_bytes() } else { &[] }).is_some() && fits;
        synced.text.clear();
        if is_valid || stored.is_empty() {
            saved.write(part, &mut synced.text);
            synced.is_own = part.is_round() && self.store.is_own(key);
        } else {
            // A damaged part is left looking changed, so that the next save mends it.
            (synced.text, synced.is_own) = (stored, true);
            self.problem = Some(Problem::DamagedSave);
        }
        Ok(())
    }

    fn write(
        &mut self,
        index: usize,
        part: Part,
        saved: &Saved,
        has_moved: bool,
        random: u32,
    ) -> Result<(), Problem> {
        let (key, mut text) = (PARTS.name_at(index), String::new());
        saved.write(part, &mut text);
        let takes_over = has_moved && part.is_round();
        let Some(synced) =
            self.synced.get_mut(index).filter(|synced| takes_over || synced.text != text)
        else {
            return Ok(());
        };
        let stored = self.store.read(key)?;
        synced.is_own = takes_over
            || !part.is_round()
            || stored.is_empty()
            || (synced.is_own && synced.text == stored);
        let is_own = synced.is_own;
        synced.text.clear();
        synced.text.push_str(&text);
        if is_own {
            if self.birth.is_none() {
                let mut digits = String::new();
                push_number(&mut digits, random);
                self.store.write(BIRTH_KEY, &digits)?;
                self.store.write(VERSION_KEY, VERSION)?;
                self.check_version()?;
            }
            self.store.write(key, &text)?;
        }
        Ok(())
    }
}
