//! Donald Michie's matchbox learner, MENACE (1961), with its exact chance of losing.

mod format;
mod keeper;
mod learner;
mod shapes;
#[cfg(test)]
mod tests;

use engine::Mark;

pub use keeper::{FAIR_TRIAL, Keeper, Notebook, Store, Trial, Trouble};
pub use learner::{Bead, CERTAIN, Learner, Point, reward};
pub use shapes::Teacher;

/// The learner's mark. It always moves first.
pub const LEARNER: Mark = Mark::X;
