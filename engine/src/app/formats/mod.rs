//! The game as text: links and saves. `docs/links.md` and `docs/storage.md` give the formats.

mod fields;
mod link;
mod moves;
mod saved;
mod storage;

pub use fields::{parse_number, push_number};
pub use link::{KEYS, Key, LinkError};
pub(super) use link::{read_link, write_link};
#[cfg(test)]
pub(super) use saved::PARTS;
pub(super) use saved::{HISTORY_LENGTH, Saved};
pub use storage::{Refused, Store};
pub(super) use storage::{Storage, Transfer};

use super::{Level, Style};
use crate::names::Table;
use crate::{Mark, Size, table};

// Saves, links and the page's buttons all name a setting's values by these.

const SWITCH: Table<bool> = table! { "0" => false, "1" => true };
const SIZES: Table<Size> = table! { "3" => Size::Three, "5" => Size::Five };
/// The names of the marks.
pub const MARKS: Table<Mark> = table! { "x" => Mark::X, "o" => Mark::O };
/// The names of the AI's styles.
pub const STYLES: Table<Style> = table! { "mixed" => Style::Mixed, "fixed" => Style::Fixed };
/// The names of the AI's levels, and of playing without it.
pub const OPPONENTS: Table<Option<Level>> = table! {
    "friend" => None,
    "easy" => Some(Level::Easy),
    "medium" => Some(Level::Medium),
    "hard" => Some(Level::Hard),
};
