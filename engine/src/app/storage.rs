//! Keeps the store in step with the game, through refusal, damage, newer versions and other tabs.

use alloc::string::String;

use super::Problem;
use super::saved::{PARTS, Part, Saved, number};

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

/// Keeps nothing, for a game that need not outlive its [`App`](super::App).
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

pub(super) struct Storage<S> {
    store: S,
    /// Each part as this tab last read or wrote it. Only a part that has changed since is written,
    /// so an idle tab never overwrites another's work.
    synced: [String; PARTS.len()],
    /// Once set, the store is left alone and the game lives in memory.
    stopped: bool,
    problem: Option<Problem>,
}

impl<S: Store> Storage<S> {
    pub fn new(store: S) -> Self {
        Self { store, synced: Default::default(), stopped: false, problem: None }
    }

    pub fn load(&mut self, saved: &mut Saved) {
        self.read(&PARTS, saved);
    }

    /// Reads again the parts that other tabs add to.
    pub fn refresh(&mut self, saved: &mut Saved) {
        self.read(&[Part::LastId, Part::BestStreak, Part::History], saved);
    }

    pub fn save(&mut self, saved: &Saved) {
        if !self.stopped {
            let result = self.try_save(saved);
            self.stop_on(result);
        }
    }

    /// Removes every key, a newer version's included: the player asked for that.
    pub fn erase(&mut self) {
        let mut result = self.store.write(VERSION_KEY, "");
        for part in PARTS {
            result = result.and(self.store.write(part.key(), ""));
        }
        self.stopped = result.is_err();
        self.load(&mut Saved::default());
    }

    /// Gives each problem once.
    pub fn take_problem(&mut self) -> Option<Problem> {
        self.problem.take()
    }

    fn read(&mut self, parts: &[Part], saved: &mut Saved) {
        if !self.stopped {
            let result = self.try_read(parts, saved);
            self.stop_on(result);
        }
    }

    fn stop_on(&mut self, result: Result<(), Problem>) {
        if let Err(problem) = result {
            (self.stopped, self.problem) = (true, Some(problem));
        }
    }

    fn try_read(&mut self, parts: &[Part], saved: &mut Saved) -> Result<(), Problem> {
        self.version_is_stored()?;
        for &part in parts {
            let text = self.store.read(part.key())?;
            let fits = text.len() <= LONGEST_VALUE;
            let sound = saved.decode(part, if fits { text.as_bytes() } else { &[] }) && fits;
            if !sound {
                self.problem = Some(Problem::DamagedSave);
            }
            // A damaged part is left looking changed, so that the next save mends it.
            if let Some(synced) = self.synced.get_mut(part as usize) {
                *synced = if sound { saved.encode(part) } else { String::from("?") };
            }
        }
        Ok(())
    }

    fn try_save(&mut self, saved: &Saved) -> Result<(), Problem> {
        for &part in &PARTS {
            let text = saved.encode(part);
            if self.synced.get(part as usize) == Some(&text) {
                continue;
            }
            if !self.version_is_stored()? {
                self.store.write(VERSION_KEY, VERSION)?;
            }
            self.store.write(part.key(), &text)?;
            if let Some(synced) = self.synced.get_mut(part as usize) {
                *synced = text;
            }
        }
        Ok(())
    }

    /// Asked before every read and write, since a newer tab may take over at any time.
    fn version_is_stored(&self) -> Result<bool, Problem> {
        let stored = self.store.read(VERSION_KEY)?;
        if number(stored.as_bytes()) > number(VERSION.as_bytes()) {
            return Err(Problem::NewerSave);
        }
        Ok(stored == VERSION)
    }
}
