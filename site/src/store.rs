//! `localStorage` and `sessionStorage`, as the engine's store.

use alloc::string::String;

use engine::app::{Refused, Scope, Store};
use web_sys::{Storage, Window};

/// Either is missing where site data is blocked.
pub struct BrowserStore {
    shared: Option<Storage>,
    tab: Option<Storage>,
}

impl BrowserStore {
    pub fn of(window: &Window) -> Self {
        Self {
            shared: window.local_storage().ok().flatten(),
            tab: window.session_storage().ok().flatten(),
        }
    }

    fn storage(&self, scope: Scope) -> Result<&Storage, Refused> {
        if scope == Scope::Shared { &self.shared } else { &self.tab }.as_ref().ok_or(Refused)
    }
}

/// Other pages may share the storage, so the game keeps to its own keys.
fn prefixed(key: &str) -> String {
    let mut prefixed = String::new();
    prefixed.push_str("tic-tac-toe:");
    prefixed.push_str(key);
    prefixed
}

impl Store for BrowserStore {
    fn read(&self, scope: Scope, key: &str) -> Result<String, Refused> {
        Ok(self.storage(scope)?.get_item(&prefixed(key)).or(Err(Refused))?.unwrap_or_default())
    }

    fn write(&mut self, scope: Scope, key: &str, value: &str) -> Result<(), Refused> {
        let (storage, key) = (self.storage(scope)?, prefixed(key));
        if value.is_empty() { storage.remove_item(&key) } else { storage.set_item(&key, value) }
            .or(Err(Refused))
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn values_live_under_the_prefix_and_an_empty_one_is_removed() {
        let window = web_sys::window().unwrap();
        let mut store = BrowserStore::of(&window);
        let raw = || window.local_storage().unwrap().unwrap().get_item("tic-tac-toe:best").unwrap();
        store.write(Scope::Shared, "best", "7").unwrap();
        assert_eq!(
            (raw().as_deref(), store.read(Scope::Shared, "best").unwrap().as_str()),
            (Some("7"), "7")
        );
        assert_eq!(store.read(Scope::Tab, "best").unwrap(), "");
        store.write(Scope::Shared, "best", "").unwrap();
        assert_eq!((raw(), store.read(Scope::Shared, "best").unwrap().as_str()), (None, ""));
    }
}
