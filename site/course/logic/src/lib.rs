//! Every decision of the played course, with no browser in it. The generator proves lessons with
//! this crate, and the course's core plays them with it.
//!
//! A lesson, like the test, is a list of [`Card`]s. A [`Player`] takes the pupil through them, and
//! keeps a [`Record`] of it. What a card shows follows from the cells pressed on it, as a list of
//! [`Frame`]s, so a reload needs only those cells. The pupil is always X.

#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod answer;
mod card;
mod fields;
mod frame;
mod hint;
mod keeper;
mod overlay;
mod player;
mod progress;
mod round;
mod say;
mod skill;
#[cfg(test)]
mod tests;

pub use answer::reply;
pub use card::{Card, Role, Show, TASKS};
pub use frame::{Frame, State};
pub use keeper::{Keeper, Problem, Store};
pub use overlay::{Lines, Overlay};
pub use player::{Button, Event, News, Player};
pub use progress::{Grade, MOST_STARS, Progress, Record, Run, TEST};
pub use say::Say;
pub use skill::{Ask, Skill, tempting_replies};
