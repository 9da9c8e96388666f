//! The game's page: it turns the browser's events into the engine's, and draws what the engine shows.
//!
//! It decides nothing about the game. Rust writes text, ARIA and `data-*`; CSS draws and animates.

#![cfg_attr(all(target_arch = "wasm32", not(test)), no_std)]

extern crate alloc;

mod actions;
mod address;
mod dialogs;
mod input;
mod link_text;
mod page;
mod screen;
mod sound;
mod store;
mod views;
mod words;

common::export_core!(page::Page);
