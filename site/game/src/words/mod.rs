//! Which message of the Fluent file each thing on screen gets. The words are in `site/game/words/`.

mod coach;
mod labels;
mod problems;
mod puzzles;
mod speech;
mod text;

pub use text::Text;
