//! What can be on the board. Each activity keeps its own state, and knows of no other.

mod exercise;
mod interface;
mod play;
mod practice;
mod real_round;
mod source;
mod walk;

pub(super) use exercise::Exercise;
pub(super) use interface::Activity;
pub(super) use practice::Practice;
pub(super) use real_round::RealRound;
pub(super) use source::Source;
pub(super) use walk::Walk;
