//! Keeps progress in a store that other tabs write too, and that may refuse or hold anything.
//!
//! The store is the truth: a page reads it before each event, and writes it after each change. So
//! what was cleared or erased cannot come back. Only what the store refused lives in memory alone.

use alloc::string::String;

use crate::Progress;
use crate::progress::Reading;

/// Stands for a line break in a link.
const IN_LINKS: char = ';';

/// One stored text, which is empty if it is absent.
pub trait Store {
    /// Nothing if the store is blocked.
    fn read(&self) -> Option<String>;
    /// Returns whether it was stored.
    fn write(&mut self, text: &str) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    NotSaving,
    /// The text is of a later version. It is left as it is.
    Newer,
    Damaged,
}

pub struct Keeper<S> {
    store: S,
    progress: Progress,
    /// The store's text, when it was last read or written.
    seen: String,
    is_unsaved: bool,
    problem: Option<Problem>,
}

impl<S: Store> Keeper<S> {
    pub fn new(store: S) -> Self {
        let (progress, seen) = Default::default();
        let mut keeper = Self { store, progress, seen, is_unsaved: false, problem: None };
        keeper.refresh();
        keeper
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn problem(&self) -> Option<Problem> {
        self.problem
    }

    /// Catches up with the store, and gives it another chance to take what it refused.
    pub fn refresh(&mut self) {
        match self.store.read() {
            None => self.problem = Some(Problem::NotSaving),
            Some(text) if text != self.seen => self.take_in(text),
            Some(_) => {}
        }
        if self.is_unsaved {
            self.save();
        }
    }

    fn take_in(&mut self, text: String) {
        let (stored, problem) = match Progress::read(&text, '\n') {
            Reading::Whole(progress) => (progress, None),
            Reading::Damaged(progress) => (progress, Some(Problem::Damaged)),
            Reading::UnknownVersion => (self.progress.clone(), Some(Problem::Newer)),
        };
        let own = core::mem::replace(&mut self.progress, stored);
        // A text that has gone was erased, and what was waiting to join it goes too.
        self.is_unsaved &= !text.is_empty();
        if self.is_unsaved {
            self.progress.merge(own);
        }
        self.problem = problem;
        self.seen = text;
    }

    /// Changes the progress, and stores it if that made any difference.
    pub fn change(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.write();
        change(&mut self.progress);
        if self.progress.write() != before {
            self.save();
        }
    }

    fn save(&mut self) {
        let text = self.progress.write();
        self.is_unsaved = self.problem == Some(Problem::Newer) || !self.store.write(&text);
        if !self.is_unsaved {
            self.seen = text;
            self.problem.take_if(|problem| *problem == Problem::NotSaving);
        } else if self.problem != Some(Problem::Newer) {
            self.problem = Some(Problem::NotSaving);
        }
    }

    /// The progress without the pupil's name, for a link to a page that may not share this store.
    pub fn link(&self) -> String {
        self.progress.write_records(IN_LINKS)
    }

    /// Takes in what [`Self::link`] gave, if all of it is there.
    pub fn merge_link(&mut self, link: &str) {
        if let Reading::Whole(mut carried) = Progress::read(link, IN_LINKS) {
            carried.pupil.clear();
            self.change(|progress| progress.merge(carried));
        }
    }

    /// Clears all for the next pupil, and returns the text that [`Self::restore`] takes.
    pub fn start_over(&mut self) -> String {
        let cleared = self.progress.write();
        self.change(|progress| *progress = progress.next_era());
        cleared
    }

    /// What `cleared` holds, if it was the last to be cleared and nothing has been done since.
    pub fn restorable(&self, cleared: &str) -> Option<Progress> {
        let Reading::Whole(old) = Progress::read(cleared, '\n') else { return None };
        (!old.is_blank() && old.next_era() == self.progress).then_some(old)
    }

    pub fn restore(&mut self, cleared: &str) {
        if let Some(mut old) = self.restorable(cleared) {
            old.era = self.progress.next_era().era;
            self.change(|progress| *progress = old);
        }
    }
}
