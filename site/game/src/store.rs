//! `localStorage` and `sessionStorage`, as the engine's store.

use alloc::string::String;

use common::store;
use engine::app::{Refused, Scope, Store};
use web_sys::Window;

pub struct BrowserStore {
    shared: store::Store,
    tab: store::Store,
}

impl BrowserStore {
    pub fn of(window: &Window) -> Self {
        Self { shared: store::Store::shared(window), tab: store::Store::of_tab(window) }
    }

    fn within(&self, scope: Scope) -> &store::Store {
        match scope {
            Scope::Shared => &self.shared,
            Scope::Tab => &self.tab,
        }
    }
}

impl Store for BrowserStore {
    fn read(&self, scope: Scope, key: &str) -> Result<String, Refused> {
        self.within(scope).read(key).or(Err(Refused))
    }

    fn write(&mut self, scope: Scope, key: &str, value: &str) -> Result<(), Refused> {
        self.within(scope).write(key, value).or(Err(Refused))
    }

    fn erase_the_rest(&mut self) {
        // A store that is blocked holds nothing to erase.
        let _ = self.shared.clear();
        let _ = self.tab.clear();
    }
}
