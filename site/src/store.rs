//! `localStorage`, as the engine's store.

use alloc::string::String;

use engine::app::{Refused, Store};
use web_sys::Storage;

use crate::dom::window;
use crate::strings::fill;

pub struct LocalStore;

/// Even asking for it throws where site data is blocked.
fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

/// All local files share one storage, so the game keeps to its own keys.
fn prefixed(key: &str) -> String {
    fill("tic-tac-toe:{}", &[key])
}

impl Store for LocalStore {
    fn read(&self, key: &str) -> Result<String, Refused> {
        Ok(storage()?.get_item(&prefixed(key)).or(Err(Refused))?.unwrap_or_default())
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        let (storage, key) = (storage()?, prefixed(key));
        let result = if value.is_empty() {
            storage.remove_item(&key)
        } else {
            storage.set_item(&key, value)
        };
        result.or(Err(Refused))
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn values_live_under_the_prefix_and_an_empty_one_is_removed() {
        let raw = || storage().unwrap().get_item("tic-tac-toe:best").unwrap();
        LocalStore.write("best", "7").unwrap();
        assert_eq!((raw().as_deref(), LocalStore.read("best").unwrap().as_str()), (Some("7"), "7"));
        LocalStore.write("best", "").unwrap();
        assert_eq!((raw(), LocalStore.read("best").unwrap().as_str()), (None, ""));
    }
}
