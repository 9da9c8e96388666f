//! The game as text: links, saves and bookmarks. `docs/links.md` and `docs/storage.md` give the formats.

mod days;
mod fields;
mod keys;
mod letters;
mod lines;
mod link;
mod moves;
mod numbers;
mod parts;
mod set_code;
mod storage;

pub(super) use lines::first_line;
pub use link::{Link, Opens};
pub(super) use numbers::{read_numbers, write_numbers};
#[cfg(test)]
pub(super) use parts::PARTS;
pub(super) use parts::{read_round, write_round};
pub(super) use storage::Storage;
pub use storage::{Refused, Scope, Store};
