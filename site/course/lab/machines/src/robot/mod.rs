//! A robot that plays by cards put in order, and every game that it can lose.

mod card;
mod duel;
mod record;
mod rules;
#[cfg(test)]
mod tests;

use engine::Mark;

pub use card::Card;
pub use duel::{Duel, Luck, Mistake};
pub use record::{Record, Tally};
pub use rules::{BadRules, Rules};

/// The robot's mark, whether it moves first or second.
pub const ROBOT: Mark = Mark::O;
/// Its opponent's.
pub const PUPIL: Mark = Mark::X;
