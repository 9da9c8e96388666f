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
mod clock;
mod coaching;
mod code;
mod event;
mod new_round;
mod play;
mod practice;
mod results;
mod review;
mod round;
mod saved;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod view;

use alloc::vec::Vec;

use crate::ai::Method;
pub use crate::ai::{Level, Style};
pub use crate::coach::{Reason, Verdict};
use crate::rng::Rng;
use analyses::{Analyses, SLICE_NODES};
pub use clock::{Clock, Millis};
pub use coaching::Advice;
use coaching::Topic;
pub use code::LinkError;
pub use event::{Event, News, Problem};
use practice::Practice;
pub use results::Tally;
pub use review::Review;
pub use round::Round;
use saved::Saved;
pub use settings::{FirstMove, Settings};
use storage::Storage;
pub use storage::{Refused, Store};
pub use view::{Note, View};

/// What the round on the board is waiting for. Anything timed lives in the phase that needs it, so
/// that leaving the phase cancels it and no stale reply or forfeit can land.
#[derive(Clone, Copy)]
enum Phase {
    /// A human's move, with this long left if the clock applies.
    Turn {
        left: Millis,
    },
    Reply {
        due: Millis,
        method: Method,
    },
    Fading {
        until: Millis,
    },
    Over {
        new_record: bool,
    },
    /// A step of a review is on show, and nobody is to move.
    Reviewing,
}

impl Phase {
    fn is_perfect_reply(self) -> bool {
        matches!(self, Self::Reply { method: Method::Perfect, .. })
    }
}

/// The game, saving itself to `S`.
pub struct App<S> {
    now: Millis,
    phase: Phase,
    /// Holds the real round.
    saved: Saved,
    practice: Option<Practice>,
    /// The unfinished round that Undo can bring back.
    abandoned: Option<Round>,
    against_ai: Tally,
    between_friends: Tally,
    streak: u32,
    /// The page is hidden, or a dialog covers it.
    away: bool,
    /// The board is being read aloud.
    listening: bool,
    topic: Option<Topic>,
    advice_untold: bool,
    /// Each stays until it is dismissed, so that neither hides the other for good.
    bad_link: Option<LinkError>,
    storage_problem: Option<Problem>,
    news: Vec<News>,
    storage: Storage<S>,
    analyses: Analyses,
    rng: Rng,
}

impl<S: Store> App<S> {
    /// Resumes whatever `store` holds. The first update brings any news of that.
    pub fn new(store: S, seed: u32, now: Millis) -> Self {
        let mut app = Self {
            now,
            phase: Phase::Over { new_record: false },
            saved: Saved::default(),
            practice: None,
            abandoned: None,
            against_ai: Tally::default(),
            between_friends: Tally::default(),
            streak: 0,
            away: false,
            listening: false,
            topic: None,
            advice_untold: false,
            bad_link: None,
            storage_problem: None,
            news: Vec::new(),
            storage: Storage::new(store),
            analyses: Analyses::new(),
            rng: Rng::new(seed),
        };
        app.storage.load(&mut app.saved);
        app.begin_turn();
        app
    }

    /// Handles one event, and saves what it changed.
    pub fn update(&mut self, now: Millis, event: Event<'_>) -> Vec<News> {
        self.run_clock_until(now);
        if !matches!(event, Event::Tick | Event::Away(_) | Event::StoreChanged) {
            self.listening = false;
        }
        self.handle(event);
        self.extend_review();
        // With a reply on its way, the advice waits for it, so that the two are heard together.
        if !matches!(self.phase, Phase::Reply { .. }) {
            self.tell_advice();
        }
        // Values on an empty board give nothing away, so a coach left on counts from the first mark.
        if self.round().coach && !self.round().game.moves().is_empty() {
            self.note_help();
        }
        self.storage.save(&self.saved);
        if let Some(problem) = self.storage.take_problem() {
            self.storage_problem = Some(problem);
            self.news.push(News::Problem(problem));
        }
        core::mem::take(&mut self.news)
    }

    /// When to send [`Event::Tick`], if at all. Each update replaces the last answer.
    pub fn deadline(&self) -> Option<Millis> {
        match self.phase {
            _ if self.position_to_solve().is_some() => Some(self.now),
            Phase::Reply { due: time, .. } | Phase::Fading { until: time } => Some(time),
            _ => self.next_second(),
        }
    }

    fn handle(&mut self, event: Event<'_>) {
        let fading = matches!(self.phase, Phase::Fading { .. });

        match event {
            Event::Tick => self.tick(),
            Event::Away(away) => self.away = away,
            Event::StoreChanged => self.storage.refresh(&mut self.saved),
            Event::OtherInput => {}

            Event::Press(_) | Event::MainButton | Event::Undo | Event::Redo if fading => {}
            Event::Press(cell) => self.press(cell),
            Event::MainButton if self.practice.is_some() => self.leave_practice(),
            Event::MainButton => self.clear_board(),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),

            Event::Hint => self.give_hint(),
            Event::ToggleCoach => self.toggle_coach(),
            Event::Review if self.can_review() => self.begin_review(*self.round()),
            Event::Review => {}
            Event::ReviewEntry(index) => {
                if let Some(&round) = self.saved.history.get(index) {
                    self.begin_review(round);
                }
            }
            Event::StepTo(step) => self.step_to(step, false),
            Event::StepBy(steps) => self.step_by(steps),
            Event::Retry => self.retry(),
            Event::ShowAnswer => self.show_answer(),
            Event::Address("") => self.leave_practice(),
            Event::Address(fragment) => self.open_link(fragment, false),
            Event::Paste(text) => self.open_link(text, true),

            Event::Level(level) => self.change_opponent(level, false),
            Event::ToggleTwoPlayer => {
                self.change_opponent(self.round().level, !self.round().two_player);
            }
            Event::ToggleSize => self.change_size(),
            Event::FirstMove(first) => self.change_first_move(first),
            Event::Style(style) => self.saved.settings.style = style,
            Event::Theme(name) => {
                self.saved.settings.set_theme(name.as_bytes());
            }
            Event::ToggleMute => self.saved.settings.muted ^= true,
            Event::ToggleTimer => self.saved.settings.timer ^= true,

            Event::ResetScores => *self.tally_mut() = Tally::default(),
            Event::ClearHistory => self.clear_history(),
            Event::Erase => self.erase(),
            Event::DismissProblem if self.bad_link.is_some() => self.bad_link = None,
            Event::DismissProblem => self.storage_problem = None,
            Event::ReadBoard => {
                self.listening = true;
                self.news.push(News::Board);
            }
            Event::RepeatLastMove => self.news.push(News::LastMove),
        }
    }

    fn tick(&mut self) {
        // One slice may finish several easy positions.
        let mut nodes = SLICE_NODES;
        while let Some(board) = self.position_to_solve() {
            if nodes == 0 {
                return;
            }
            nodes = self.analyses.work_on(&board, nodes);
            self.extend_review();
        }
        match self.phase {
            Phase::Reply { due, method } if self.now >= due => self.reply(method),
            Phase::Fading { until } if self.now >= until => self.start_round(),
            Phase::Turn { left: 0 } if self.clock_is_running() => self.forfeit(),
            _ => {}
        }
    }

    /// The round on the board.
    fn round(&self) -> &Round {
        self.practice.as_ref().map_or(&self.saved.round, |practice| &practice.round)
    }

    fn round_mut(&mut self) -> &mut Round {
        self.practice.as_mut().map_or(&mut self.saved.round, |practice| &mut practice.round)
    }
}
