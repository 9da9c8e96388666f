//! The page: it turns the browser's events into the engine's, and draws what the engine shows.
//!
//! It decides nothing about the game. Rust writes text, ARIA and `data-*`; CSS draws and animates.

#![cfg_attr(all(target_arch = "wasm32", not(any(test, feature = "dev"))), no_std)]

extern crate alloc;

mod input;
mod page;
mod pen;
#[cfg(all(target_arch = "wasm32", not(any(test, feature = "dev"))))]
mod runtime;
mod sound;
mod store;
mod views;
mod words;

pub use page::{handle, start};
