//! `localStorage`, as the engine's store.

use alloc::string::String;

use engine::app::{Refused, Store};
use web_sys::{Storage, Window};

/// Either is missing where site data is blocked.
pub struct LocalStore {
    shared: Option<Storage>,
    /// A copy of what this tab has written, which outlasts a reload.
    own: Option<Storage>,
}

impl LocalStore {
    pub fn of(window: &Window) -> Self {
        Self {
            shared: window.local_storage().ok().flatten(),
            own: window.session_storage().ok().flatten(),
        }
    }
}

/// All local files share one storage, so the game keeps to its own keys.
fn prefixed(key: &str) -> String {
    String::new() + "tic-tac-toe:" + key
}

fn read(storage: &Option<Storage>, key: &str) -> Result<String, Refused> {
    Ok(storage
        .as_ref()
        .ok_or(Refused)?
        .get_item(&prefixed(key))
        .or(Err(Refused))?
        .unwrap_or_default())
}

fn write(storage: &Option<Storage>, key: &str, value: &str) -> Result<(), Refused> {
    let (storage, key) = (storage.as_ref().ok_or(Refused)?, prefixed(key));
    let result =
        if value.is_empty() { storage.remove_item(&key) } else { storage.set_item(&key, value) };
    result.or(Err(Refused))
}

impl Store for LocalStore {
    fn read(&self, key: &str) -> Result<String, Refused> {
        read(&self.shared, key)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        // Without the copy, this tab is only more careful of a round than it need be.
        let _ = write(&self.own, key, value);
        write(&self.shared, key, value)
    }

    fn is_own(&self, key: &str) -> bool {
        matches!((read(&self.own, key), self.read(key)), (Ok(own), Ok(shared)) if own == shared)
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn values_live_under_the_prefix_and_an_empty_one_is_removed() {
        let window = web_sys::window().unwrap();
        let mut store = LocalStore::of(&window);
        let raw = || window.local_storage().unwrap().unwrap().get_item("tic-tac-toe:best").unwrap();
        store.write("best", "7").unwrap();
        assert_eq!((raw().as_deref(), store.read("best").unwrap().as_str()), (Some("7"), "7"));
        store.write("best", "").unwrap();
        assert_eq!((raw(), store.read("best").unwrap().as_str()), (None, ""));
    }
}
