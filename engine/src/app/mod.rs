//! The whole game as a state machine.
//!
//! A front end sends each [`Event`] to [`App::update`], sounds and speaks the [`News`] it gets
//! back, draws [`App::view`], and sets its one timer for [`App::deadline`].
//!
//! ```
//! use tic_tac_toe_engine::app::{App, Event, Level};
//! use tic_tac_toe_engine::{Cell, Mark};
//!
//! let (corner, centre) = (Cell::parse("a1").unwrap(), Cell::parse("b2").unwrap());
//! let mut app = App::new((), 7, 0);
//! app.update(0, Event::Level(Level::Hard));
//! app.update(0, Event::Press(corner));
//! while !app.view().takes_marks {
//!     app.update(app.deadline().unwrap(), Event::Tick);
//! }
//! assert_eq!(app.view().round.game.board().mark_at(centre), Some(Mark::O));
//! ```

mod activities;
mod analyses;
mod comment;
mod days;
mod event;
mod formats;
mod goal;
mod help;
mod history;
mod ladder;
mod layer;
mod machine;
mod notices;
mod players;
mod problem;
mod round;
mod saved;
mod scene;
mod scoreboard;
mod series;
mod services;
mod settings;
mod share;
mod stack;
mod steps;
#[cfg(test)]
mod tests;
mod timer;
mod trail;
mod tries;
mod view;

pub use crate::ai::{Level, Style};
pub use crate::coach::{Claim, Effect, Remark};
pub use days::DayStreak;
pub use event::{Event, News};
pub use formats::{Link, Opens, Refused, Scope, Store};
pub use goal::Goal;
pub use history::History;
pub use machine::App;
pub use players::{Player, Players};
pub use problem::{Key, LinkError, NoPuzzle, Problem};
pub use round::Round;
pub use scene::{ActivityKind, Button, MainAction, Note, Offer, Progress, Status};
pub use scoreboard::Tally;
pub use settings::{FirstMove, Settings};
pub use steps::Steps;
pub use timer::{Clock, Dial, Millis};
pub use trail::Navigation;
pub use tries::{SetTally, Tries};
pub use view::{CellView, Ring, Stroke, View};
