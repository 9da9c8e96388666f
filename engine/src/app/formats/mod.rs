//! The game as text: links and saves. `docs/links.md` and `docs/storage.md` give the formats.

mod fields;
mod keys;
mod link;
mod moves;
mod parts;
mod plain;
mod storage;

pub use link::{Link, Opens};
#[cfg(test)]
pub(super) use parts::PARTS;
pub(super) use storage::Storage;
pub use storage::{Refused, Scope, Store};
