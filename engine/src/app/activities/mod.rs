//! What can be on the board. Each activity keeps its own state, and offers its own buttons.

mod attempt;
mod exercise;
mod interface;
mod link_game;
mod play;
mod practice;
mod real_round;
mod retry;
mod walk;

pub(super) use exercise::Exercise;
pub(super) use interface::Activity;
pub(super) use link_game::LinkGame;
pub(super) use practice::Practice;
pub(super) use real_round::RealRound;
pub(super) use walk::Walk;
