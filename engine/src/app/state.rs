//! All that the game knows, and the routing of each event to the part that deals with it.

use alloc::vec::Vec;
use core::task::Poll;

use super::analyses::{Analyses, SLICE_NODES};
use super::coaching::{Coach, Lesson, Topic};
use super::formats::Saved;
use super::line::Place;
use super::puzzles::Puzzle;
use super::scoreboard::Scoreboard;
use super::timer::Timer;
use super::walk::Walk;
use super::{Event, Millis, News, Problem, Round};
use crate::ai::Method;
use crate::puzzle::Maker;
use crate::rng::Rng;

/// What is on the board. Anything but the real round is practice, which is never saved or counted.
#[derive(Clone, Copy)]
pub(super) enum Scene {
    Real,
    /// A link, or a round reopened after its end.
    Practice,
    Review(Walk),
    /// Best play to the end, laid over one of the other scenes.
    Line(Walk),
    Puzzle(Puzzle),
}

/// What the round on the board is waiting for. Anything timed belongs to a phase, so that leaving
/// the phase cancels it and no stale reply or forfeit can land.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    /// A human's move.
    Turn,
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
    /// A position is on show, and nobody is to move.
    Watching,
    /// A puzzle is being made or checked.
    Preparing,
}

pub(super) struct State {
    /// The round on the board.
    pub round: Round,
    pub scene: Scene,
    pub phase: Phase,
    /// Where the player was before the line that is on show.
    pub under_line: Option<Place>,
    pub now: Millis,
    /// The date, as a number of days.
    pub today: u32,
    pub shares_as_puzzle: bool,
    pub maker: Maker,
    pub timer: Timer,
    pub coach: Coach,
    pub scoreboard: Scoreboard,
    /// Its round follows the one on the board while the scene is real, and otherwise waits.
    pub saved: Saved,
    /// What Clear History removed, until the next move.
    pub cleared_history: Vec<Round>,
    /// Each stays until it is dismissed, so that neither hides the other for good.
    pub bad_link: Option<Problem>,
    pub storage_problem: Option<Problem>,
    /// What the last event led to.
    pub news: Vec<News>,
    pub rng: Rng,
    pub analyses: Analyses,
}

impl State {
    #[inline(never)]
    pub fn new(seed: u32, now: Millis) -> Self {
        Self {
            round: Round::default(),
            scene: Scene::Real,
            phase: Phase::Turn,
            under_line: None,
            now,
            today: 0,
            shares_as_puzzle: false,
            maker: Maker::new(),
            timer: Timer::default(),
            coach: Coach::default(),
            scoreboard: Scoreboard::default(),
            saved: Saved::default(),
            cleared_history: Vec::new(),
            bad_link: None,
            storage_problem: None,
            news: Vec::new(),
            rng: Rng::new(seed),
            analyses: Analyses::new(),
        }
    }

    /// Takes up the round that was loaded.
    pub fn resume(&mut self) {
        self.round = self.saved.round;
        self.begin_turn();
        self.think();
    }

    /// Comes before each event.
    pub fn pass_time(&mut self, now: Millis) {
        self.news.clear();
        if self.timer.spend(now.saturating_sub(self.now), self.clock_state()) {
            self.tell(News::TimeShort);
        }
        self.now = now;
    }

    pub fn handle(&mut self, event: Event<'_>) {
        if !matches!(event, Event::Tick | Event::Away(_) | Event::StoreChanged) {
            self.timer.listening = matches!(event, Event::ReadBoard | Event::RepeatLastMove);
        }
        self.route(event);
        self.think();
        // With a reply on its way, the coach waits for it, and then speaks of both moves.
        if !matches!(self.phase, Phase::Reply { .. }) && self.coach.take_news() {
            self.tell(News::Advice);
        }
        // Values on an empty board give nothing away, so a coach left on counts from the first mark.
        if self.round.coach && self.round.game.length() > 0 {
            self.note_help();
        }
        self.keep_real_round();
    }

    pub fn deadline(&self) -> Option<Millis> {
        match self.phase {
            _ if self.analyses.is_busy() => Some(self.now),
            Phase::Preparing => Some(self.now),
            Phase::Reply { due: time, .. } | Phase::Fading { until: time } => Some(time),
            Phase::Turn | Phase::Over { .. } | Phase::Watching => {
                self.clock().running.then(|| self.now + self.timer.until_next_second())
            }
        }
    }

    fn route(&mut self, event: Event<'_>) {
        let settings = &mut self.saved.settings;
        match event {
            Event::Tick => self.tick(),
            Event::Away(away) => self.timer.away = away,
            // Another tab may have chosen who starts. Alternation waits for this tab's next round.
            Event::StoreChanged if !settings.alternate => self.apply_first_move(),
            // The store has been erased, and the game has started afresh from it, before this.
            Event::StoreChanged | Event::OtherInput | Event::Erase => {}

            Event::Press(_) | Event::MainButton | Event::Undo | Event::Redo
                if matches!(self.phase, Phase::Fading { .. }) => {}
            Event::Press(cell) => self.press(cell),
            Event::MainButton => match self.scene {
                Scene::Real => self.clear_board(),
                Scene::Line(_) => self.leave_line(),
                Scene::Practice | Scene::Review(_) | Scene::Puzzle(_) => self.leave_practice(),
            },
            Event::Address("") => self.leave_practice(),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),

            Event::Hint => self.give_hint(),
            Event::ToggleCoach => self.toggle_coach(),
            Event::ShowMe => self.show_line(),
            Event::Review => self.review_round(),
            Event::ReviewEntry(index) => self.review_entry(index),
            Event::StepTo(step) => self.step_to(step),
            Event::StepBy(steps) => self.step_by(steps),
            Event::Retry => self.retry(),
            Event::ShowAnswer => self.show_answer(),
            Event::Puzzles | Event::NextPuzzle => self.open_puzzle(Some(self.rung())),
            Event::Easier => self.open_puzzle(self.rung().easier()),
            Event::Harder => self.open_puzzle(self.rung().harder()),
            Event::TryAgain => self.try_again(),
            Event::ToggleShareAsPuzzle => self.shares_as_puzzle ^= true,
            Event::Address(fragment) => self.open_link(fragment, false),
            Event::Paste(text) => self.open_link(text, true),

            Event::Level(level) => self.change_opponent(Some(level)),
            Event::ToggleTwoPlayer => {
                self.change_opponent(self.round.two_player.then_some(self.round.level));
            }
            Event::ToggleSize => self.change_size(),
            Event::FirstMove(first) => self.change_first_move(first),
            Event::Style(style) => settings.style = style,
            Event::Theme(name) => _ = settings.set_theme(name.as_bytes()),
            Event::ToggleMute => settings.muted ^= true,
            Event::ToggleTimer => settings.timer ^= true,
            Event::TurnTimerOff => settings.timer = false,

            Event::ResetScores => self.scoreboard.reset(&self.round),
            Event::ClearHistory => self.saved.history.clear(),
            Event::ResetOrRestoreScores => self.scoreboard.reset_or_restore(&self.round),
            Event::ClearOrRestoreHistory => {
                if !self.saved.history.is_empty() {
                    self.cleared_history.clear();
                }
                core::mem::swap(&mut self.saved.history, &mut self.cleared_history);
            }
            Event::DismissProblem if self.bad_link.is_some() => self.bad_link = None,
            Event::DismissProblem => self.storage_problem = None,
            Event::ReadBoard => self.tell(News::Board),
            Event::RepeatLastMove => self.tell(News::LastMove),
        }
    }

    fn tick(&mut self) {
        // One slice may finish several easy positions.
        let mut nodes = SLICE_NODES;
        while self.analyses.is_busy() {
            if nodes == 0 {
                return;
            }
            nodes = self.analyses.work(nodes);
            self.think();
        }
        match self.phase {
            Phase::Preparing if self.is_making_puzzle() => {
                if let Poll::Ready(game) = self.maker.poll(&mut self.analyses.solver, nodes) {
                    self.round.game = game;
                }
            }
            Phase::Reply { due, method } if self.now >= due => self.reply(method),
            Phase::Fading { until } if self.now >= until => self.start_round(),
            Phase::Turn if self.clock().has_run_out() => self.forfeit(),
            _ => {}
        }
    }

    /// Works out all that rests on the solver. The first position found missing is solved next, so
    /// its work follows from the state and there is never any to cancel.
    fn think(&mut self) {
        self.analyses.forget_request();
        self.extend_walk();
        self.prepare_puzzle();
        let lesson = Lesson {
            round: &self.round,
            task: self.task(),
            takes_marks: self.takes_marks(),
            is_stepping: self.walk().is_some(),
            time_ran_out: self.walk().is_some_and(Walk::shows_forfeit),
        };
        self.coach.think(&lesson, &mut self.analyses);
        // A failed try stays on the board, unanswered, until the player tries again.
        if self.has_failed() {
            self.phase = Phase::Watching;
            self.note_help();
        }
        self.finish_puzzle();
        if let Phase::Reply { method: Method::Perfect, .. } = self.phase {
            self.analyses.request_traps(self.round.game.board());
        }
    }

    pub fn tell(&mut self, news: News) {
        self.news.push(news);
    }

    pub fn report(&mut self, problem: Problem) {
        match problem {
            Problem::BadLink(_) => self.bad_link = Some(problem),
            _ => self.storage_problem = Some(problem),
        }
        self.tell(News::Problem(problem));
    }

    fn toggle_coach(&mut self) {
        // Values would give a puzzle away.
        if self.puzzle().is_some() {
            return;
        }
        self.round.coach ^= true;
        // A review keeps its words, and only gains or loses the values.
        if self.walk().is_none() {
            self.coach.raise(Topic::Position);
        }
    }

    fn give_hint(&mut self) {
        if let Phase::Turn = self.phase {
            self.note_help();
            self.begin_turn();
            self.coach.raise(Topic::Hint);
        }
    }

    /// Whether the last event moved in a real round that a human has played in.
    pub fn has_moved(&self) -> bool {
        let is_move = |news: &News| matches!(news, News::Moved(..));
        matches!(self.scene, Scene::Real)
            && self.round.has_human_move()
            && self.news.iter().any(is_move)
    }

    /// Drops all that erased data could come back from.
    pub fn forget_all(&mut self) {
        self.leave_practice();
        (self.saved, self.scoreboard) = (Saved::default(), Scoreboard::default());
        (self.bad_link, self.storage_problem) = (None, None);
        self.cleared_history.clear();
        // The next store must not be given the same birth.
        self.rng.word();
        self.coach.drop_topic();
        self.tell(News::Started);
    }
}
