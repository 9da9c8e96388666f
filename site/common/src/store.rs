//! `localStorage` and `sessionStorage`. Other pages may share them, so every key has a prefix.

use alloc::string::String;

use web_sys::{Storage, Window};

const PREFIX: &str = "tic-tac-toe:";

/// The browser blocks the store, or it is full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refused;

/// One of the two stores. Either is missing where site data is blocked.
pub struct Store(Option<Storage>);

impl Store {
    /// The one that all tabs share, and that lasts.
    pub fn shared(window: &Window) -> Self {
        Self(window.local_storage().ok().flatten())
    }

    /// This tab's own, which lasts through a reload.
    pub fn of_tab(window: &Window) -> Self {
        Self(window.session_storage().ok().flatten())
    }

    fn storage(&self) -> Result<&Storage, Refused> {
        self.0.as_ref().ok_or(Refused)
    }

    /// The value of a key, empty if it is absent.
    pub fn read(&self, key: &str) -> Result<String, Refused> {
        let value = self.storage()?.get_item(&prefixed(key)).or(Err(Refused))?;
        Ok(value.unwrap_or_default())
    }

    /// Stores a value, or removes the key if the value is empty.
    pub fn write(&self, key: &str, value: &str) -> Result<(), Refused> {
        let storage = self.storage()?;
        let key = prefixed(key);
        let written = if value.is_empty() {
            storage.remove_item(&key)
        } else {
            storage.set_item(&key, value)
        };
        written.or(Err(Refused))
    }

    /// Removes every key with the prefix, whichever page or release wrote it.
    pub fn clear(&self) -> Result<(), Refused> {
        let storage = self.storage()?;
        let mut index = 0;
        while let Ok(Some(key)) = storage.key(index) {
            index += 1;
            if let Some(name) = key.strip_prefix(PREFIX) {
                self.write(name, "")?;
                // A removal may put the other keys in a new order.
                index = 0;
            }
        }
        Ok(())
    }

    /// Whether the game's Mute is on.
    pub fn is_muted(&self) -> bool {
        self.read("mute").is_ok_and(|value| value == "1")
    }
}

fn prefixed(key: &str) -> String {
    let mut prefixed = String::new();
    prefixed.push_str(PREFIX);
    prefixed.push_str(key);
    prefixed
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn values_live_under_the_prefix_and_only_those_are_cleared() {
        let window = web_sys::window().unwrap();
        let store = Store::shared(&window);
        let raw = window.local_storage().unwrap().unwrap();
        store.write("best", "7").unwrap();
        assert_eq!(raw.get_item("tic-tac-toe:best").unwrap().as_deref(), Some("7"));
        assert_eq!(store.read("best").unwrap(), "7");
        assert_eq!(Store::of_tab(&window).read("best").unwrap(), "");
        store.write("best", "").unwrap();
        assert_eq!(raw.length().unwrap(), 0);

        for key in ["tic-tac-toe:a", "another page's", "tic-tac-toe:b", "tic-tac-toe:c"] {
            raw.set_item(key, "1").unwrap();
        }
        store.clear().unwrap();
        assert_eq!(raw.length().unwrap(), 1);
        assert_eq!(raw.key(0).unwrap().as_deref(), Some("another page's"));
    }
}
