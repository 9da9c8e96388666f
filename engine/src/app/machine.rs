//! The state machine: each event is read against the store, routed, described and saved.

use alloc::vec::Vec;

use super::activities::RealRound;
use super::analyses::SLICE_NODES;
use super::event::{Event, News};
use super::formats::{Link, Opens, Storage, Store};
use super::goal::Goal;
use super::history::History;
use super::problem::{LinkError, Problem};
use super::saved::Saved;
use super::scoreboard::Scoreboard;
use super::services::Services;
use super::stack::Stack;
use super::timer::Millis;
use super::view::{FADE, Mode, Offer, Phase, Progress, REPLY_DELAY, View};
use crate::Cell;
use crate::puzzle::{Daily, Set};

/// Share picks a set below this, so that its code is short enough for a blackboard.
const SHARED_SETS: usize = 999;

fn clearing_news(restores: bool) -> News {
    if restores { News::Recovered } else { News::Cleared }
}

/// The game, saving itself to `S`.
#[repr(C)]
pub struct App<S> {
    /// The page is hidden, or a dialog covers it.
    is_away: bool,
    /// The board or the last move is being read aloud.
    is_listening: bool,
    /// Whether Share offers the position as a puzzle, or on the ladder a set. If so, it is that
    /// set's number, and otherwise zero.
    share_option: u32,
    /// Each stays until it is dismissed, so that neither hides the other for good.
    link_problem: Option<Problem>,
    storage_problem: Option<Problem>,
    stack: Stack,
    view: View,
    pub(super) services: Services,
    storage: Storage<S>,
    /// What Clear History removed, until the player's next move.
    pub(super) cleared_history: History,
}

impl<S: Store> App<S> {
    /// Resumes whatever `store` holds. The first update brings any news of that.
    pub fn new(store: S, seed: u32, now: Millis) -> Self {
        let mut app = Self {
            is_away: false,
            is_listening: false,
            share_option: 0,
            link_problem: None,
            storage_problem: None,
            stack: Stack::new(),
            view: View::BLANK,
            services: Services::new(seed, now),
            storage: Storage::new(store),
            cleared_history: History::EMPTY,
        };
        app.load();
        app
    }

    /// Handles one event, saves what it changed, and returns what there is to sound or say.
    pub fn update(&mut self, now: Millis, event: Event<'_>) -> Vec<News> {
        let services = &mut self.services;
        if let Event::Date(day) = event {
            services.today = Daily::on(day);
            return Vec::new();
        }
        if services.timer.spend(now.saturating_sub(services.now)) {
            services.tell(News::TimeShort);
        }
        services.now = now;
        // A page on its way out has nothing new to save.
        let uses_store = !matches!(event, Event::Away(true));
        if uses_store && self.storage.refresh(&mut services.saved, matches!(event, Event::Erase)) {
            self.start_afresh();
        }
        if !matches!(self.view.offer(&event), Offer::Hidden | Offer::Disabled) {
            self.route(&event);
        }
        self.describe();
        if uses_store {
            self.save();
        }
        self.view.problem = self.link_problem.or(self.storage_problem);
        core::mem::take(&mut self.services.news)
    }

    /// What to draw now.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// When to send [`Event::Tick`], if at all. Each update replaces the last answer.
    pub fn deadline(&self) -> Option<Millis> {
        let Services { now, turn_began, ref timer, ref analyses, .. } = self.services;
        Some(match self.view.phase {
            _ if analyses.is_busy() => now,
            Phase::Preparing => now,
            Phase::Reply => turn_began + REPLY_DELAY,
            Phase::Fading => turn_began + FADE,
            Phase::Turn | Phase::Over | Phase::Watching => now + timer.until_next_second()?,
        })
    }

    fn load(&mut self) {
        self.storage.load(&mut self.services.saved);
        self.stack.real = RealRound::new(&self.services.saved.round);
        self.describe();
    }

    /// Drops all that erased data could come back from.
    fn start_afresh(&mut self) {
        let services = &mut self.services;
        self.stack.leave_all(services);
        (services.saved, services.scoreboard) = (Saved::DEFAULT, Scoreboard::EMPTY);
        // The next store must not be given the same id.
        services.rng.word();
        services.change_position(News::Started);
        (self.link_problem, self.storage_problem) = (None, None);
        self.cleared_history.forget();
        self.load();
    }

    fn save(&mut self) {
        let services = &mut self.services;
        let random = services.rng.peek() ^ services.now as u32;
        if let Some(problem) = self.storage.save(&mut services.saved, random) {
            self.storage_problem = Some(problem);
            services.tell(News::Problem(problem));
        } else if self.storage.is_saving() {
            self.storage_problem.take_if(|problem| matches!(problem, Problem::NotSaving));
        }
    }

    /// Deals with what belongs to no activity, and passes on the rest.
    fn route(&mut self, event: &Event<'_>) {
        if !matches!(event, Event::Tick | Event::Away(_) | Event::StoreChanged) {
            self.is_listening = matches!(event, Event::ReadBoard | Event::RepeatLastMove);
        }
        let services = &mut self.services;
        let settings = &mut services.saved.settings;
        match *event {
            Event::Away(true) => self.is_away = true,
            Event::Away(false) => (self.is_away, self.share_option) = (false, 0),
            // Another tab may have chosen who starts. Alternation waits for this tab's next round.
            Event::StoreChanged => {
                let follows_first = !settings.alternate;
                self.follow_settings(follows_first);
            }
            Event::YouPlay(mark) => {
                settings.you = mark;
                self.follow_settings(false);
            }
            Event::FirstMove(choice) => {
                services.saved.choose_first_move(choice);
                self.follow_settings(true);
            }
            Event::Style(style) => settings.style = style,
            Event::Theme(name) => _ = settings.set_theme(name.as_bytes()),
            Event::ToggleMute => settings.muted ^= true,
            Event::ToggleTimer => settings.timer ^= true,
            Event::ToggleShareAsPuzzle | Event::ToggleShareAsSet => {
                let number = 1 + services.rng.below(SHARED_SETS) as u32;
                self.share_option = if self.share_option == 0 { number } else { 0 };
            }
            Event::ResetOrRestoreScores => {
                services.scoreboard.score(&self.view.round.players).reset_or_restore();
                services.tell(clearing_news(self.view.can_restore_scores));
            }
            Event::ClearOrRestoreHistory => {
                services.saved.clear_or_restore_history(&mut self.cleared_history);
                services.tell(clearing_news(self.view.can_restore_history));
            }
            Event::DismissProblem if self.link_problem.is_some() => self.link_problem = None,
            Event::DismissProblem => self.storage_problem = None,
            Event::ReadBoard => services.tell(News::Board),
            Event::RepeatLastMove => services.tell(News::LastMove),
            Event::Address("" | "#") => self.stack.leave_all(services),
            Event::Address(text) | Event::Paste(text) => {
                self.open_link(text, matches!(event, Event::Paste(_)));
            }
            Event::Tick if !self.solve_for_a_slice() => {}
            Event::Press(cell) if !self.accepts_press(cell) => {}
            _ => {
                self.services.saved.settings.timer &= !matches!(event, Event::TurnTimerOff);
                self.stack.handle(event, &self.view, &mut self.services);
            }
        }
    }

    fn follow_settings(&mut self, follows_first: bool) {
        if self.stack.real.follow_settings(follows_first, &mut self.services)
            && self.view.mode == Mode::Round
        {
            self.services.change_position(News::Started);
        }
    }

    /// An address may have a fragment that is not meant for the game, so only a pasted text is
    /// faulted for holding no position.
    fn open_link(&mut self, text: &str, is_pasted: bool) {
        let mut link = Link::blank(self.services.saved.round.players.level);
        match link.read(text.as_bytes(), is_pasted) {
            Ok(()) => {
                self.link_problem = None;
                self.stack.open_link(&link, &mut self.services);
            }
            Err(LinkError::NoPosition) if !is_pasted => {}
            Err(error) => self.report(Problem::BadLink(error)),
        }
    }

    fn report(&mut self, problem: Problem) {
        self.link_problem = Some(problem);
        self.services.tell(News::Problem(problem));
    }

    /// Whether the press places a mark. If so the player has moved on, and old offers lapse.
    fn accepts_press(&mut self, cell: Cell) -> bool {
        let board = self.view.round.board();
        if board.mark_at(cell).is_some() {
            self.services.tell(News::Taken(cell));
        }
        let accepts = self.view.takes_marks && board.legal_moves().contains(cell);
        if accepts {
            self.link_problem = None;
            self.cleared_history.forget();
            self.services.scoreboard.forget_reset();
        }
        accepts
    }

    /// Returns whether the solver has nothing left to do. One slice may finish several positions.
    fn solve_for_a_slice(&mut self) -> bool {
        let mut nodes = SLICE_NODES;
        while self.services.analyses.is_busy() {
            if nodes == 0 {
                return false;
            }
            nodes = self.services.analyses.work(nodes);
            self.describe();
        }
        true
    }

    /// Makes the view afresh. The first position that it finds unsolved is solved next.
    fn describe(&mut self) {
        let was_practice = self.view.mode != Mode::Round;
        self.view = View::BLANK;
        self.services.analyses.forget_request();
        if let Err(reason) = self.stack.describe(&mut self.view, &mut self.services) {
            self.report(Problem::NoPuzzle(reason));
        }
        let Self { view, services, .. } = self;
        if was_practice && view.mode == Mode::Round {
            self.link_problem = None;
        }
        // With a reply on its way, the coach waits for it, and then speaks of both moves.
        if view.add_comment(&mut services.analyses)
            && view.phase != Phase::Reply
            && core::mem::take(&mut services.is_advice_due)
            && !view.remarks().is_empty()
        {
            services.tell(News::Advice);
        }
        // A mistyped link must not cost the round that it interrupts.
        let is_paused = self.is_away || self.is_listening || self.link_problem.is_some();
        services.timer.set_state(view.is_timed, is_paused);

        let Services { saved, scoreboard, timer, .. } = services;
        view.clock = timer.clock(saved.settings.timer, &view.round);
        let score = scoreboard.score(&view.round.players);
        (view.tally, view.can_restore_scores) = (score.shown, score.can_restore());
        (view.streak, view.best_streak) = (scoreboard.streak, saved.best_streak);
        (view.history, view.settings) = (saved.history, saved.settings);
        view.can_restore_history = !self.cleared_history.is_empty();
        view.is_daily_due = saved.days.is_due(services.today.number());
        view.has_link_problem = self.link_problem.is_some();
        if self.share_option > 0 {
            self.describe_share_option();
        }
    }

    fn describe_share_option(&mut self) {
        let view = &mut self.view;
        view.has_share_option = true;
        if let Some(Progress::Ladder { step, .. }) = view.progress
            && let Some(set) = Set::new(step, self.share_option)
        {
            view.link.opens = Opens::Set(set);
        } else if view.link.opens == Opens::Position {
            view.link.opens = Opens::Puzzle;
            view.shared_goal = self.services.analyses.request(view.round.board()).map(Goal::of);
        }
    }
}
