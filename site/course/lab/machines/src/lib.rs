//! Three ways for a machine to play 3×3: a [`robot`] that obeys rules, a [`search`] of the game's
//! tree, and [`matchboxes`] that learn.
//!
//! All that the lab's pages decide is here, with no I/O: chance and the store are passed in.

#![cfg_attr(not(test), no_std)]
#![warn(missing_docs)]

extern crate alloc;

mod link;
pub mod matchboxes;
mod memo;
mod minimax;
pub mod robot;
pub mod search;
pub mod sketch;
