//! The whole game as a state machine.
//!
//! A front end sends each [`Event`] to [`App::update`], sounds and speaks the [`News`] it gets
//! back, draws [`App::view`], and sets its one timer for [`App::deadline`].

mod analyses;

use alloc::vec::Vec;

pub use crate::ai::{Level, Style};
use crate::ai::{Method, perfect_move};
use crate::rng::Rng;
use crate::{Cell, Game, IllegalMove, Mark, Outcome, Size};
use analyses::Analyses;
pub use analyses::SLICE_NODES;

/// Milliseconds on any clock that does not run backwards.
pub type Millis = u64;

const REPLY_DELAY: Millis = 400;
const FADE: Millis = 200;

/// Something that the player or the clock did.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// The deadline has come.
    Tick,
    /// A cell was pressed.
    Press(Cell),
    /// New Game or Play Again.
    MainButton,
    /// A level was chosen.
    Level(Level),
    /// The other board was chosen.
    ToggleSize,
    /// Reset Scores.
    ResetScores,
}

/// Something worth saying aloud.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// A mark was placed.
    Moved(Mark, Cell),
    /// A taken cell was pressed.
    Taken(Cell),
    /// The round ended.
    Ended(Outcome),
    /// A round began.
    Started,
}

/// All that is on show.
pub struct View {
    /// The moves on the board.
    pub game: Game,
    /// The AI's level.
    pub level: Level,
    /// Wins for X, wins for O, and draws.
    pub tally: [u32; 3],
    /// Whether the marks are fading before a new round.
    pub fading: bool,
}

/// A deadline lives in the phase that needs it, so leaving the phase cancels it.
#[derive(Clone, Copy)]
enum Phase {
    Turn,
    Reply { due: Millis, method: Method },
    Fading { until: Millis },
    Over,
}

/// The game.
pub struct App {
    now: Millis,
    game: Game,
    level: Level,
    phase: Phase,
    tally: [u32; 3],
    analyses: Analyses,
    rng: Rng,
    news: Vec<News>,
}

impl App {
    /// An empty 3×3 board against Medium.
    pub fn new(seed: u32) -> Self {
        Self {
            now: 0,
            game: Game::new(Size::Three, Mark::X),
            level: Level::default(),
            phase: Phase::Turn,
            tally: [0; 3],
            analyses: Analyses::new(),
            rng: Rng::new(seed),
            news: Vec::new(),
        }
    }

    /// Handles one event.
    pub fn update(&mut self, now: Millis, event: Event) -> Vec<News> {
        self.now = now;
        match (event, self.phase) {
            (Event::Tick, Phase::Fading { until }) if now >= until => self.start(self.game.size()),
            (Event::Tick, Phase::Reply { due, method }) => self.reply(due, method),
            (Event::Press(cell), Phase::Turn) => self.play(cell),
            (Event::MainButton, Phase::Fading { .. }) | (Event::Tick | Event::Press(_), _) => {}
            (Event::MainButton, _) => self.phase = Phase::Fading { until: now + FADE },
            (Event::Level(level), _) if level == self.level => {}
            (Event::Level(level), _) => {
                self.level = level;
                self.start(self.game.size());
            }
            (Event::ToggleSize, _) if self.game.size() == Size::Three => self.start(Size::Five),
            (Event::ToggleSize, _) => self.start(Size::Three),
            (Event::ResetScores, _) => self.tally = [0; 3],
        }
        core::mem::take(&mut self.news)
    }

    /// When to send [`Event::Tick`], if at all.
    pub fn deadline(&self) -> Option<Millis> {
        match self.phase {
            Phase::Reply { .. } if self.is_thinking() => Some(self.now),
            Phase::Reply { due: time, .. } | Phase::Fading { until: time } => Some(time),
            Phase::Turn | Phase::Over => None,
        }
    }

    /// What to draw.
    pub fn view(&self) -> View {
        let fading = matches!(self.phase, Phase::Fading { .. });
        View { game: self.game, level: self.level, tally: self.tally, fading }
    }

    fn is_thinking(&self) -> bool {
        self.level == Level::Hard && self.analyses.get(&self.game.board()).is_none()
    }

    fn reply(&mut self, due: Millis, method: Method) {
        let board = self.game.board();
        if self.is_thinking() {
            self.analyses.work_on(&board);
        } else if self.now >= due {
            let quick = method.quick_move(&board, &mut self.rng);
            let perfect = || Some(perfect_move(self.analyses.get(&board)?, &mut self.rng));
            if let Some(cell) = quick.or_else(perfect) {
                self.play(cell);
            }
        }
    }

    fn start(&mut self, size: Size) {
        self.game = Game::new(size, Mark::X);
        self.phase = Phase::Turn;
        self.news.push(News::Started);
    }

    fn play(&mut self, cell: Cell) {
        let mark = self.game.board().turn();
        match self.game.play(cell) {
            Ok(()) => self.news.push(News::Moved(mark, cell)),
            Err(IllegalMove::Taken) => return self.news.push(News::Taken(cell)),
            Err(_) => return,
        }
        self.phase = if let Some(outcome) = self.game.board().outcome() {
            let [x, o, draws] = &mut self.tally;
            *match outcome {
                Outcome::Win(Mark::X) => x,
                Outcome::Win(Mark::O) => o,
                Outcome::Draw => draws,
            } += 1;
            self.news.push(News::Ended(outcome));
            Phase::Over
        } else if mark == Mark::X {
            let method = Method::draw(self.level, Style::default(), &mut self.rng);
            Phase::Reply { due: self.now + REPLY_DELAY, method }
        } else {
            Phase::Turn
        };
    }
}
