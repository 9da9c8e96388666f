//! Judges a move by the solver's values, and finds on the board the reason to give for it.

mod claim;
#[cfg(test)]
mod tests;
mod verdict;

pub use claim::{Claim, Effect, Remark};
pub(crate) use verdict::{Verdict, clearest_move, effect, tempting_mistake};
