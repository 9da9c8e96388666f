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

mod analyses;
mod coaching;
mod comment;
mod event;
mod formats;
mod ladder;
mod line;
mod new_round;
mod play;
mod practice;
mod puzzles;
mod review;
mod round;
mod scoreboard;
#[doc(hidden)]
pub mod screen;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod timer;
mod view;
mod walk;

use alloc::vec::Vec;

pub use crate::ai::{Level, Style};
pub use crate::coach::{Reason, Verdict};
pub use coaching::Advice;
pub use event::{Event, News, Problem};
pub use formats::{LinkError, Refused, Store};
use formats::{Storage, Transfer};
pub use round::Round;
pub use scoreboard::Tally;
pub use screen::Note;
use screen::Screen;
pub use settings::{FirstMove, Settings};
use state::State;
pub use timer::{Clock, Millis};
pub use view::{Review, View};

/// The game, saving itself to `S`.
pub struct App<S> {
    state: State,
    storage: Storage<S>,
}

impl<S: Store> App<S> {
    /// Resumes whatever `store` holds. The first update brings any news of that.
    pub fn new(store: S, seed: u32, now: Millis) -> Self {
        let mut app = Self { state: State::new(seed, now), storage: Storage::new(store) };
        app.start_from(Transfer::Load);
        app
    }

    /// Handles one event, and saves what it changed.
    pub fn update(&mut self, now: Millis, event: Event<'_>) -> Vec<News> {
        self.handle(now, event);
        self.state.news.clone()
    }

    /// Sets the date, as a number of days, which chooses the puzzles of the day.
    pub fn set_day(&mut self, day: u32) {
        self.state.today = day;
    }

    /// When to send [`Event::Tick`], if at all. Each update replaces the last answer.
    pub fn deadline(&self) -> Option<Millis> {
        self.state.deadline()
    }

    /// What to draw now.
    pub fn view(&self) -> View {
        View::of(&self.state)
    }

    /// [`Self::update`] for this repository's page, which reads the news from [`Self::screen`].
    #[doc(hidden)]
    pub fn handle(&mut self, now: Millis, event: Event<'_>) {
        self.state.pass_time(now);
        self.storage.transfer(Transfer::Refresh, &mut self.state.saved);
        let erases = matches!(event, Event::Erase);
        if core::mem::take(&mut self.storage.was_erased) || erases {
            self.state.forget_all();
            self.start_from(if erases { Transfer::Erase } else { Transfer::Load });
        }
        let Self { state, storage } = self;
        state.handle(event);
        let save =
            Transfer::Save { has_moved: state.has_moved(), random: state.rng.peek() ^ now as u32 };
        storage.transfer(save, &mut state.saved);
        if let Some(problem) = storage.problem.take() {
            state.report(problem);
        }
    }

    fn start_from(&mut self, transfer: Transfer) {
        self.storage.problem =
            self.storage.problem.filter(|_| !matches!(transfer, Transfer::Erase));
        self.storage.transfer(transfer, &mut self.state.saved);
        self.state.resume();
    }

    /// [`Self::view`] for this repository's page.
    #[doc(hidden)]
    pub fn screen(&self) -> Screen<'_> {
        Screen(&self.state)
    }
}
