//! Keeps the store in step with the game, through refusal, damage, newer versions and other tabs.

use alloc::string::String;

use super::parse_number;
use super::saved::{PARTS, Saved};
use crate::app::Problem;

const VERSION_KEY: &str = "version";
const VERSION: &str = "1";
/// A longer value is damage, and is not parsed.
const LONGEST_VALUE: usize = 64_000;

/// Text by key, shared with other tabs. An absent value and an empty one are the same.
pub trait Store {
    /// The value of `key`.
    fn read(&self, key: &str) -> Result<String, Refused>;

    /// Sets `key`, or removes it if `value` is empty.
    fn write(&mut self, key: &str, value: &str) -> Result<(), Refused>;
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

pub struct Storage<S> {
    store: S,
    /// Each part as this tab last read or wrote it. Only a part that has changed since is written,
    /// so an idle tab never overwrites another's work.
    synced: [String; PARTS.values.len()],
    /// Once set, the store is left alone and the game lives in memory.
    stopped: bool,
    /// What has gone wrong since this was last taken.
    pub problem: Option<Problem>,
}

/// What to do with the store.
#[derive(Clone, Copy, PartialEq)]
enum Transfer {
    ReadAll,
    ReadShared,
    WriteChanges,
}

impl<S: Store> Storage<S> {
    pub fn new(store: S) -> Self {
        let synced = [const { String::new() }; PARTS.values.len()];
        Self { store, synced, stopped: false, problem: None }
    }

    pub fn load(&mut self, saved: &mut Saved) {
        self.transfer(Transfer::ReadAll, saved);
    }

    /// Reads again the parts that other tabs add to.
    pub fn refresh(&mut self, saved: &mut Saved) {
        self.transfer(Transfer::ReadShared, saved);
    }

    pub fn save(&mut self, saved: &mut Saved) {
        self.transfer(Transfer::WriteChanges, saved);
    }

    /// Removes every key, a newer version's included: the player asked for that.
    pub fn erase(&mut self, saved: &mut Saved) {
        self.stopped = self.store.write(VERSION_KEY, "").is_err();
        for index in 0..PARTS.values.len() {
            self.stopped |= self.store.write(PARTS.name_at(index), "").is_err();
        }
        self.load(saved);
    }

    fn transfer(&mut self, transfer: Transfer, saved: &mut Saved) {
        if !self.stopped
            && let Err(problem) = self.try_transfer(transfer, saved)
        {
            (self.stopped, self.problem) = (true, Some(problem));
        }
    }

    fn try_transfer(&mut self, transfer: Transfer, saved: &mut Saved) -> Result<(), Problem> {
        // Asked every time, since a newer tab may take over at any moment.
        let version = parse_number(self.store.read(VERSION_KEY)?.as_bytes());
        if version > Some(1) {
            return Err(Problem::NewerSave);
        }
        for (index, (&part, synced)) in PARTS.values.iter().zip(&mut self.synced).enumerate() {
            let (key, mut text) = (PARTS.name_at(index), String::new());
            if transfer == Transfer::WriteChanges {
                saved.write(part, &mut text);
                if text != *synced {
                    if version != Some(1) {
                        self.store.write(VERSION_KEY, VERSION)?;
                    }
                    self.store.write(key, &text)?;
                }
            } else if transfer == Transfer::ReadAll || part.is_shared() {
                let stored = self.store.read(key)?;
                if transfer == Transfer::ReadShared && stored == *synced {
                    continue;
                }
                let fits = stored.len() <= LONGEST_VALUE;
                let read = saved.read(part, if fits { stored.as_bytes() } else { &[] });
                if stored.is_empty() || (fits && read.is_some()) {
                    saved.write(part, &mut text);
                } else {
                    // A damaged part is left looking changed, so that the next save mends it.
                    text.push('?');
                    self.problem = Some(Problem::DamagedSave);
                }
            } else {
                continue;
            }
            *synced = text;
        }
        Ok(())
    }
}
