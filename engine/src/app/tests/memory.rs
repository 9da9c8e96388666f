//! A store in memory, which several tabs can share and which can be made to fail.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;

pub type Values = BTreeMap<String, String>;

#[derive(Default)]
pub struct Disk {
    pub values: Values,
    pub blocked: bool,
    pub full: bool,
    /// So many more writes succeed, if they are to start failing.
    pub writes_left: Option<usize>,
}

/// A clone is the same tab's.
#[derive(Clone, Default)]
pub struct Memory {
    shared: Rc<RefCell<Disk>>,
    tab: Rc<RefCell<Values>>,
}

impl Memory {
    pub fn holding<'a>(values: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let memory = Self::default();
        values.into_iter().for_each(|(key, value)| memory.set(key, value));
        memory
    }

    pub fn for_new_tab(&self) -> Self {
        Self { shared: self.shared.clone(), tab: Rc::default() }
    }

    /// A store of its own that holds the same shared values.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        copy.disk().values = self.values();
        copy
    }

    pub fn disk(&self) -> RefMut<'_, Disk> {
        self.shared.borrow_mut()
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
}

impl Store for Memory {
    fn read(&self, scope: Scope, key: &str) -> Result<String, Refused> {
        let (disk, tab) = (self.disk(), self.tab.borrow());
        let values = if scope == Scope::Shared { &disk.values } else { &tab };
        if disk.blocked { Err(Refused) } else { Ok(values.get(key).cloned().unwrap_or_default()) }
    }

    fn write(&mut self, scope: Scope, key: &str, value: &str) -> Result<(), Refused> {
        let (mut disk, mut tab) = (self.disk(), self.tab.borrow_mut());
        let is_shared = scope == Scope::Shared;
        if disk.blocked || (is_shared && disk.full && !value.is_empty()) {
            return Err(Refused);
        }
        if is_shared && let Some(left) = &mut disk.writes_left {
            *left = left.checked_sub(1).ok_or(Refused)?;
        }
        let values = if is_shared { &mut disk.values } else { &mut tab };
        match value {
            "" => values.remove(key),
            _ => values.insert(key.into(), value.into()),
        };
        Ok(())
    }
}
