//! The page: it turns the browser's events into the engine's, and draws what the engine shows.
//!
//! It decides nothing about the game. Rust writes text, ARIA and `data-*`; CSS draws and animates.

#![cfg_attr(all(target_arch = "wasm32", not(any(test, feature = "dev"))), no_std)]

extern crate alloc;

mod actions;
mod dom;
mod input;
mod page;
#[cfg(all(target_arch = "wasm32", not(any(test, feature = "dev"))))]
mod runtime;
mod sound;
mod store;
mod views;
mod words;

use engine::app::Event;
use js_sys::Function;
use spin::mutex::SpinMutex;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Window;

use input::{Presses, SIGNALS};
use page::Page;

static PAGE: SpinMutex<Option<(Presses, Page)>> = SpinMutex::new(None);

/// Starts the game. `listener` must pass its argument on to [`handle`].
#[wasm_bindgen]
pub fn start(window: Window, listener: Function) {
    #[cfg(feature = "dev")]
    console_error_panic_hook::set_once();

    if let Some(mut slot) = PAGE.try_lock() {
        // It lives as long as the page does, so no code to free it ships.
        core::mem::forget(slot.replace((Presses::default(), Page::new(window, listener))));
        if let Some((_, page)) = &mut *slot {
            for index in 0..SIGNALS.values.len() {
                page.listen(&page.window, SIGNALS.name_at(index));
            }
            page.start();
        }
    }
}

/// Handles a browser event, or the timeout if there is none.
///
/// An event that the page itself sets off, by moving the focus, finds the lock held and is dropped.
/// A crash leaves the lock held, so that no later event finds the game half updated.
#[wasm_bindgen]
pub fn handle(event: Option<web_sys::Event>) {
    if let Some(mut slot) = PAGE.try_lock()
        && let Some((presses, page)) = &mut *slot
    {
        match event {
            Some(event) => input::dispatch(page, presses, &event),
            None => page.send(&Event::Tick),
        }
    }
}
