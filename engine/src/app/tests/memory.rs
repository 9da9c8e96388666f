//! A store in memory, which several tabs can share and which can be made to lag or to fail.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};

use super::*;

pub type Values = BTreeMap<String, String>;

#[derive(Default)]
pub struct Disk {
    pub values: Values,
    pub blocked: bool,
    /// Like a browser's, a full store still lets a key be removed.
    pub full: bool,
    /// So many more writes succeed, if it is to become full.
    pub writes_left: Option<usize>,
    /// Whether a write reaches the other tabs only when they [`receive`](Memory::receive) it.
    pub lags: bool,
    /// Whether a tab has written before all earlier writes had reached it.
    pub has_raced: bool,
    tabs: Vec<Weak<RefCell<Session>>>,
}

/// What a browser holds for one tab.
#[derive(Default)]
pub struct Session {
    pub values: Values,
    pub full: bool,
    /// How often the tab has asked to write, in either scope.
    pub writes: usize,
    /// Whether the tab is yet to be sent [`Event::StoreChanged`].
    pub has_news: bool,
    /// Other tabs' writes that are still on their way: each key, with the value that it had before.
    pub awaited: VecDeque<(String, String)>,
}

/// A clone is the same tab's.
#[derive(Clone, Default)]
pub struct Memory {
    disk: Rc<RefCell<Disk>>,
    session: Rc<RefCell<Session>>,
}

impl Memory {
    /// A store of format 1, unless `values` has a version.
    pub fn holding<'a>(values: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let memory = Self::default();
        memory.set("version", "1");
        values.into_iter().for_each(|(key, value)| memory.set(key, value));
        memory
    }

    pub fn for_new_tab(&self) -> Self {
        let session = Rc::default();
        self.disk().tabs.retain(|tab| tab.strong_count() > 0);
        self.disk().tabs.push(Rc::downgrade(&session));
        Self { disk: self.disk.clone(), session }
    }

    /// A duplicated tab starts with a copy of the original's own values.
    pub fn for_duplicate(&self) -> Self {
        let duplicate = self.for_new_tab();
        duplicate.session().values = self.session().values.clone();
        duplicate
    }

    /// A store of its own that holds the same shared values.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        copy.disk().values = self.values();
        copy
    }

    pub fn disk(&self) -> RefMut<'_, Disk> {
        self.disk.borrow_mut()
    }

    pub fn session(&self) -> RefMut<'_, Session> {
        self.session.borrow_mut()
    }

    pub fn values(&self) -> Values {
        self.disk().values.clone()
    }

    pub fn get(&self, key: &str) -> String {
        self.read(Scope::Shared, key).unwrap()
    }

    pub fn set(&self, key: &str, value: &str) {
        self.clone().write(Scope::Shared, key, value).unwrap();
    }

    /// Lets up to `count` of the other tabs' writes arrive, the oldest first.
    pub fn receive(&self, count: usize) {
        let mut session = self.session();
        let count = count.min(session.awaited.len());
        session.awaited.drain(..count);
        session.has_news |= count > 0;
    }

    /// The last write to a key wins, so this tab no longer awaits any earlier one.
    fn share(&self, key: &str, value: &str) {
        self.session().awaited.retain(|(awaited, _)| awaited != key);
        let mut disk = self.disk();
        let before = put(&mut disk.values, key, value);
        let others = disk.tabs.iter().filter_map(Weak::upgrade);
        for other in others.filter(|other| !Rc::ptr_eq(other, &self.session)) {
            if disk.lags {
                other.borrow_mut().awaited.push_back((key.into(), before.clone()));
            } else {
                other.borrow_mut().has_news = true;
            }
        }
    }
}

/// Returns what the key held.
fn put(values: &mut Values, key: &str, value: &str) -> String {
    let before =
        if value.is_empty() { values.remove(key) } else { values.insert(key.into(), value.into()) };
    before.unwrap_or_default()
}

impl Store for Memory {
    fn read(&self, scope: Scope, key: &str) -> Result<String, Refused> {
        let (disk, session) = (self.disk(), self.session());
        let value = match (scope, session.awaited.iter().find(|(awaited, _)| awaited == key)) {
            _ if disk.blocked => return Err(Refused),
            (Scope::Tab, _) => session.values.get(key),
            (Scope::Shared, Some((_, before))) => Some(before),
            (Scope::Shared, None) => disk.values.get(key),
        };
        Ok(value.cloned().unwrap_or_default())
    }

    fn write(&mut self, scope: Scope, key: &str, value: &str) -> Result<(), Refused> {
        self.session().writes += 1;
        self.disk().has_raced |= scope == Scope::Shared && !self.session().awaited.is_empty();
        // A browser passes on no write that changes nothing in the tab's copy of the store.
        if self.read(scope, key)? == value {
            return Ok(());
        }
        if scope == Scope::Tab {
            if self.session().full && !value.is_empty() {
                return Err(Refused);
            }
            put(&mut self.session().values, key, value);
            return Ok(());
        }
        if !value.is_empty() {
            let mut disk = self.disk();
            if disk.full || disk.writes_left == Some(0) {
                return Err(Refused);
            }
            disk.writes_left = disk.writes_left.map(|left| left - 1);
        }
        self.share(key, value);
        Ok(())
    }

    fn erase_the_rest(&mut self) {
        self.session().values.clear();
        for key in self.values().keys() {
            self.share(key, "");
        }
    }
}
