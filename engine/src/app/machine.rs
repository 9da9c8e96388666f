//! The state machine: each event is read against the store, routed, thought through and saved.
//! Only then is the view made.

use alloc::vec::Vec;

use super::analyses::SLICE_NODES;
use super::event::{Event, News};
use super::formats::{Link, Storage, Store, first_line};
use super::help;
use super::notices::Notices;
use super::problem::{LinkError, Problem};
use super::saved::Saved;
use super::scene::{ActivityKind, Button, FADE, REPLY_DELAY, Scene, Wait};
use super::scoreboard::Scoreboard;
use super::services::Services;
use super::share::ShareOption;
use super::stack::Stack;
use super::timer::Millis;
use super::trail::{Navigation, Trail};
use super::view::View;
use crate::Cell;
use crate::puzzle::Daily;

/// The game, saving itself to `S`.
#[repr(C)]
pub struct App<S> {
    /// The page is hidden, or a dialog covers it.
    is_away: bool,
    /// The board or the last move is being read aloud.
    is_listening: bool,
    share_option: ShareOption,
    notices: Notices,
    scene: Scene,
    stack: Stack,
    trail: Trail,
    pub(super) storage: Storage<S>,
    /// It is only ever handed out: nothing here reads it.
    view: View,
    pub(super) services: Services,
}

impl<S: Store> App<S> {
    /// Resumes whatever `store` holds. The first update brings any news of that.
    pub fn new(store: S, seed: u32, now: Millis) -> Self {
        let mut app = Self::unloaded(store, seed, now);
        app.load();
        app.view = app.describe();
        app
    }

    /// The same, but it reads nothing until it is sent [`Event::Reload`]. That lets a front end
    /// first put it in its lasting place, where the compiler knows every address in it.
    pub fn unloaded(store: S, seed: u32, now: Millis) -> Self {
        Self {
            is_away: false,
            is_listening: false,
            share_option: ShareOption::OFF,
            notices: Notices::NONE,
            scene: Scene::BLANK,
            stack: Stack::new(),
            trail: Trail::default(),
            services: Services::new(seed, now),
            storage: Storage::new(store),
            view: View::BLANK,
        }
    }

    /// Handles one event, saves what it changed, and returns what there is to sound or say.
    pub fn update(&mut self, now: Millis, event: Event<'_>) -> Vec<News> {
        match event {
            Event::Date(day) => self.services.today = Daily::on(day),
            Event::Reload => self.load(),
            _ => return self.handle(now, &event),
        }
        Vec::new()
    }

    fn handle(&mut self, now: Millis, event: &Event<'_>) -> Vec<News> {
        self.services.pass_time(now);
        // A page on its way out has nothing new to save.
        let uses_store = !matches!(event, Event::Away(true));
        let erases = matches!(event, Event::Erase);
        if uses_store && self.storage.refresh(&mut self.services.saved, erases) {
            // The next store must not be given the same id.
            self.services.rng.word();
            self.services.tell(News::Started);
            self.load();
        }
        if self.scene.buttons.allows(event) {
            self.route(event);
        }
        self.think();
        if uses_store {
            self.save();
        }
        self.view = self.describe();
        core::mem::take(&mut self.services.news)
    }

    /// What to draw now.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// When to send [`Event::Tick`], if at all. Each update replaces the last answer.
    pub fn deadline(&self) -> Option<Millis> {
        let Services { now, turn_began, ref timer, ref analyses, .. } = self.services;
        Some(match self.scene.wait {
            _ if analyses.is_busy() => now,
            Wait::Puzzle => now,
            Wait::Reply => turn_began + REPLY_DELAY,
            Wait::Fade => turn_began + FADE,
            Wait::Move | Wait::Look | Wait::Nothing => now + timer.until_next_second()?,
        })
    }

    /// Brings the browser's history and address into step with the game. A front end that has
    /// them calls this after each update.
    pub fn navigate(&mut self, navigation: &mut impl Navigation) {
        self.trail.follow(self.stack.depth(), &self.stack.bookmark(), navigation);
    }

    fn describe(&self) -> View {
        View::new(&self.scene, &self.services, &self.notices)
    }

    /// Keeps nothing that a reload would not, so that nothing erased or stale can come back.
    fn load(&mut self) {
        let services = &mut self.services;
        services.saved = Saved::DEFAULT;
        services.scoreboard = Scoreboard::EMPTY;
        services.is_advice_due = false;
        services.begin_turn();
        self.notices = Notices::NONE;
        self.storage.load(&mut services.saved);
        self.stack.start_over(&services.saved.round);
        self.think();
    }

    fn save(&mut self) {
        let services = &mut self.services;
        let random = services.rng.peek() ^ services.now as u32;
        if let Some(problem) = self.storage.save(&mut services.saved, random) {
            self.notices.show_storage_problem(problem);
            services.tell(News::Problem(problem));
        } else if self.storage.is_saving() {
            self.notices.of_storage.take_if(|problem| matches!(problem, Problem::NotSaving));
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
            Event::Away(false) => {
                self.is_away = false;
                self.share_option.is_on = false;
            }
            // Another tab may have chosen who starts. Alternation waits for this tab's next round.
            Event::StoreChanged => {
                let follows_first = !settings.alternate;
                self.stack.follow_settings(follows_first, services);
            }
            Event::YouPlay(mark) => {
                settings.you = mark;
                self.stack.follow_settings(false, services);
            }
            Event::FirstMove(choice) => {
                services.saved.choose_first_move(choice);
                self.stack.follow_settings(true, services);
            }
            Event::Style(style) => settings.style = style,
            Event::Theme(name) => {
                settings.set_theme(name.as_bytes());
            }
            Event::ToggleMute => settings.muted = !settings.muted,
            Event::ToggleTimer => settings.timer = !settings.timer,
            Event::ToggleShareAsPuzzle | Event::ToggleShareAsSet => {
                self.share_option.toggle(self.storage.id(), services);
            }
            Event::ResetOrRestoreScores => {
                let news = services.scoreboard.reset_or_restore(&self.scene.round.players);
                services.tell(news);
            }
            Event::ClearOrRestoreHistory => {
                let news = services.saved.clear_or_restore_history();
                services.tell(news);
            }
            Event::DismissProblem => self.notices.dismiss(),
            Event::ReadBoard => services.tell(News::Board),
            Event::RepeatLastMove => services.tell(News::LastMove),
            Event::Address(text) => self.open_address(text),
            Event::Revisit(record) => self.revisit(record),
            Event::Paste(text) => self.open_link(text, true),
            Event::Tick => {
                if self.solve_for_a_slice() {
                    self.stack.handle(event, &self.scene, &mut self.services);
                }
            }
            Event::Press(cell) if !self.accepts_press(cell) => {}
            Event::OtherInput | Event::Erase => {}
            _ => {
                self.notices.note_play();
                self.stack.handle(event, &self.scene, &mut self.services);
            }
        }
    }

    fn open_address(&mut self, text: &str) {
        if matches!(text, "" | "#") {
            self.stack.leave_all(&mut self.services);
        } else {
            self.open_link(text, false);
        }
        self.trail.note_new_entry(self.stack.depth());
    }

    /// Goes to the place of an entry in the browser's history.
    fn revisit(&mut self, record: &str) {
        let Some(depth) = self.trail.arrive(record) else { return };
        self.notices.of_link = None;
        if self.trail.holds(&self.stack.bookmark()) {
            return self.stack.leave_down_to(depth as usize, &mut self.services);
        }
        let (link, rest) =
            record.split_at_checked(first_line(record.as_bytes()).len()).unwrap_or_default();
        if link.is_empty() {
            self.stack.leave_all(&mut self.services);
        } else {
            self.open_link(link, false);
            self.stack.resume(rest.as_bytes());
        }
    }

    /// An address may have a fragment that is not meant for the game, so only a pasted text is
    /// faulted for holding no position.
    fn open_link(&mut self, text: &str, is_pasted: bool) {
        let mut link = Link::blank(self.services.saved.round.players.level);
        match link.read(text, is_pasted) {
            Ok(()) => {
                self.notices.of_link = None;
                self.stack.open_link(&link, &mut self.services);
            }
            Err(LinkError::NoPosition) if !is_pasted => {}
            Err(error) => self.report(Problem::BadLink(error)),
        }
    }

    fn report(&mut self, problem: Problem) {
        self.notices.of_link = Some(problem);
        self.services.tell(News::Problem(problem));
    }

    /// Whether the press places a mark. In the real round, that ends the offers to restore.
    fn accepts_press(&mut self, cell: Cell) -> bool {
        let board = self.scene.round.board();
        if board.mark_at(cell).is_some() {
            self.services.tell(News::Taken(cell));
        }
        let accepts = self.scene.takes_marks() && board.legal_moves().contains(cell);
        if accepts && self.scene.activity == ActivityKind::RealRound {
            self.services.saved.cleared.forget();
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
            self.think();
        }
        true
    }

    /// Works out all that follows from an event or from a result of the solver's, and sets the
    /// scene. The first position that it finds unsolved is solved next.
    fn think(&mut self) {
        self.services.analyses.forget_request();
        while let Err(reason) = self.stack.think(&mut self.services) {
            self.report(Problem::NoPuzzle(reason));
        }
        let Self { scene, stack, services, notices, share_option, .. } = self;
        let was_practice = scene.activity != ActivityKind::RealRound;
        stack.describe(scene, services);
        if help::is_on_show(scene, share_option.tells_task(scene)) {
            stack.note_help(services);
            stack.describe(scene, services);
        }
        services.saved.round = *stack.real.round();
        if was_practice && scene.activity == ActivityKind::RealRound {
            notices.of_link = None;
        }

        // With a reply on its way, the coach waits for it, and then speaks of both moves.
        let is_comment_whole = scene.add_comment(&mut services.analyses);
        if is_comment_whole && scene.wait != Wait::Reply && services.is_advice_due {
            services.is_advice_due = false;
            if !scene.comment.remarks().is_empty() {
                services.tell(News::Advice);
                notices.note_advice();
            }
        }
        let is_at_rest = scene.takes_marks() || scene.wait == Wait::Nothing;
        if !is_at_rest || scene.comment.forced_from().is_none() {
            scene.buttons.hide(Button::ShowMe);
        }
        let saved = &services.saved;
        let has_history = !saved.history.is_empty() || saved.can_restore_history();
        scene.buttons.show_if(Button::ClearHistory, has_history);
        share_option.apply(scene, services);

        // A mistyped link must not cost the round that it interrupts.
        let is_paused = self.is_away || self.is_listening || notices.of_link.is_some();
        services.timer.set_state(scene.is_timed, is_paused);
    }
}
