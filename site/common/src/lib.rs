//! What the cores of the game, the course and the lab share. A *core* is a page's wasm.
//!
//! A core implements [`Core`] and names it in [`export_core!`]; `js/boot.js` loads it. Rust writes
//! text, ARIA and `data-*`, and the stylesheets in `css/` draw and animate.

#![cfg_attr(not(test), no_std)]
#![warn(missing_docs)]

extern crate alloc;

pub mod board;
mod browser;
pub mod dom;
pub mod keys;
pub mod live;
pub mod presses;
#[doc(hidden)]
pub mod runtime;
pub mod sound;
pub mod store;
pub mod words;

pub use browser::{Browser, Millis};
pub use runtime::Core;
