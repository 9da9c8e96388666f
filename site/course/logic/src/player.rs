//! Takes a pupil through the cards of a lesson or of the test, and keeps their record.

use alloc::vec;
use alloc::vec::Vec;

use engine::{Cell, Game, Mark, Rng, Size, Solver};

use crate::hint::MOST_HINTS;
use crate::{Card, Frame, Grade, MOST_STARS, Progress, Record, Run, Say, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Press(Cell),
    /// The main button, and the quiet one beside it.
    Main,
    Side,
    /// Back to the first card. The record's stars and first grades stay.
    Restart,
    /// The pupil has come by a link to something that they have finished: to play a lesson again,
    /// or to see the test's certificate.
    Revisit,
    /// The frame's time is up.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Continue,
    TryAgain,
    NextLesson,
    Print,
    Hint,
    WatchAgain,
    PlayAgain,
    /// Takes back a restart.
    Undo,
}

/// What an event led to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Nothing,
    /// The press was not what the card is waiting for.
    Misplaced,
    Taken(Cell),
    /// A new board is on show.
    Opened,
    /// The next frame is.
    Advanced,
    /// The page is to go on to the next lesson, or to print the certificate.
    Leave,
    Print,
}

pub struct Player {
    cards: Vec<Card>,
    solver: Solver,
    rng: Rng,
    /// As it stood in the progress when this last looked.
    record: Record,
    run: Run,
    frame: Frame,
    /// The frames still to come, the next one last.
    coming: Vec<Frame>,
    /// The wrong tries at the move in hand.
    misses: u8,
    /// Kept until the pupil goes on, so that Undo can bring it back.
    before_restart: Option<Run>,
}

impl Player {
    /// Takes up the record's run where it stopped.
    pub fn new(cards: Vec<Card>, record: Record, seed: u32) -> Self {
        let mut player = Self {
            cards,
            solver: Solver::new(),
            rng: Rng::new(seed),
            run: record.run.clone(),
            record,
            frame: end(0),
            coming: Vec::new(),
            misses: 0,
            before_restart: None,
        };
        player.open();
        player
    }

    /// Catches up with what another tab has done, and returns whether that has changed the card.
    pub fn follow(&mut self, progress: &Progress) -> bool {
        let record = progress.record(&self.record.name);
        let has_moved = record.run != self.record.run;
        self.record = record;
        if has_moved {
            self.run = self.record.run.clone();
            self.before_restart = None;
            self.open();
        }
        has_moved
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Milliseconds from the frame's start to its [`Event::Tick`], if it is to have one.
    pub fn wait(&self) -> Option<u16> {
        self.coming.last().map(|_| self.frame.lasts)
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The index of the card on show. At the end it is the number of cards.
    pub fn place(&self) -> usize {
        self.cards.len().min(self.run.card.into())
    }

    /// Which of the graded cards is on show, from zero.
    pub fn task(&self) -> Option<usize> {
        self.card().filter(|card| card.is_graded()).map(|_| self.tasks_before())
    }

    pub fn task_count(&self) -> usize {
        self.cards.iter().filter(|card| card.is_graded()).count()
    }

    /// The grades of this run, without one that a frame still to come would give away.
    pub fn grades(&self) -> &[Grade] {
        let is_hidden = matches!(self.card(), Some(Card::Round(_))) && !self.coming.is_empty();
        let known = self.run.grades.get(..self.tasks_before()).filter(|_| is_hidden);
        known.unwrap_or(&self.run.grades)
    }

    pub fn is_test(&self) -> bool {
        matches!(self.cards.last(), Some(Card::Round(_)))
    }

    /// The main button, and whether it can be pressed.
    pub fn main_button(&self) -> (Button, bool) {
        match self.frame.state {
            State::Open(_) | State::Busy => (Button::Continue, false),
            State::Shown | State::Right | State::Lost(_) => (Button::Continue, true),
            State::Wrong | State::End(0) => (Button::TryAgain, true),
            State::End(_) if self.is_test() => (Button::Print, true),
            State::End(_) => (Button::NextLesson, true),
        }
    }

    pub fn side_button(&self) -> Option<Button> {
        match self.card() {
            _ if self.before_restart.is_some() => Some(Button::Undo),
            Some(Card::Show(show)) if show.watched > 0 => Some(Button::WatchAgain),
            Some(Card::Ask(..)) => Some(Button::Hint),
            None if !self.is_test() => Some(Button::PlayAgain),
            _ => None,
        }
    }

    /// Handles an event, and brings `progress` up to date.
    pub fn update(&mut self, event: Event, progress: &mut Progress) -> News {
        let before = self.run.clone();
        let news = match event {
            Event::Press(cell) => self.press(cell),
            Event::Main => match self.main_button() {
                (button, true) => self.push(button),
                (_, false) => News::Misplaced,
            },
            Event::Side => self.side_button().map_or(News::Nothing, |button| self.push(button)),
            Event::Restart => self.restart(),
            Event::Revisit => self.revisit(),
            Event::Tick => self.advance(),
        };
        if self.run != before {
            self.before_restart.take_if(|_| event != Event::Restart);
            self.record.note(&self.run);
            progress.keep(self.record.clone());
        }
        news
    }

    fn card(&self) -> Option<&Card> {
        self.cards.get(self.place())
    }

    fn tasks_before(&self) -> usize {
        self.cards.iter().take(self.place()).filter(|card| card.is_graded()).count()
    }

    fn press(&mut self, cell: Cell) -> News {
        // A child who is shown the better move presses it, and not "Try again".
        if self.frame.state == State::Wrong && self.frame.overlay.ghost.contains(cell) {
            self.push(Button::TryAgain);
        }
        if !matches!(self.frame.state, State::Open(_)) {
            return News::Misplaced;
        }
        if !self.frame.board().legal_moves().contains(cell) {
            return News::Taken(cell);
        }
        self.run.presses.push(cell);
        let hints = core::mem::take(&mut self.run.hints);
        self.work_out_frames();
        let outcome = self.coming.first().map(|last| last.state);
        match outcome {
            Some(State::Right) => self.grade(Grade::Clean),
            Some(State::Lost(_)) => self.grade(Grade::Missed),
            Some(State::Wrong) => {
                self.grade(Grade::Missed);
                // From the second miss on, each brings a hint.
                self.run.hints = hints.max(self.misses).min(MOST_HINTS);
                self.misses = self.misses.saturating_add(1);
            }
            _ => self.misses = 0,
        }
        // The stars are won with the last move, even if the pupil leaves before they are shown.
        if outcome == Some(State::Right) && self.place() + 1 == self.cards.len() {
            self.record.stars = self.record.stars.max(self.stars());
        }
        self.advance()
    }

    fn push(&mut self, button: Button) -> News {
        match (button, self.frame.state) {
            (Button::Continue, _) => self.go_to(self.run.card + 1),
            (Button::TryAgain, State::Wrong) => {
                self.run.presses.pop();
                self.settle();
                News::Opened
            }
            (Button::TryAgain | Button::PlayAgain, _) => self.go_to(0),
            (Button::NextLesson, _) => News::Leave,
            (Button::Print, _) => News::Print,
            (Button::WatchAgain, _) => self.open(),
            (Button::Undo, _) => {
                self.run = self.before_restart.take().unwrap_or_default();
                self.open()
            }
            (Button::Hint, State::Open(_)) => {
                self.run.hints = MOST_HINTS.min(self.run.hints + 1);
                self.grade(Grade::Hinted);
                self.settle();
                News::Advanced
            }
            (Button::Hint, _) => News::Misplaced,
        }
    }

    fn restart(&mut self) -> News {
        if self.run.card > 0 {
            self.before_restart = Some(self.run.clone());
        }
        self.go_to(0)
    }

    fn revisit(&mut self) -> News {
        if self.is_test() && self.record.stars > 0 {
            self.run.card = self.cards.len() as u8;
            self.run.grades = vec![Grade::Clean; self.tasks_before()];
            self.go_to(self.run.card)
        } else if self.card().is_none() {
            self.go_to(0)
        } else {
            News::Nothing
        }
    }

    /// A task's grade is decided by whatever comes first: a hint, a wrong move or the solution.
    fn grade(&mut self, grade: Grade) {
        if self.task() == Some(self.run.grades.len()) {
            self.run.grades.push(grade);
        }
    }

    fn stars(&self) -> u8 {
        let clean = self.run.grades.iter().filter(|&&grade| grade == Grade::Clean).count();
        match self.task_count().saturating_sub(clean) {
            0 => MOST_STARS,
            _ if self.is_test() => 0,
            1 | 2 => 2,
            _ => 1,
        }
    }

    fn go_to(&mut self, card: u8) -> News {
        let grades = if card == 0 { Vec::new() } else { core::mem::take(&mut self.run.grades) };
        self.run = Run { card, grades, seed: self.rng.word(), ..Run::default() };
        self.open()
    }

    /// Shows the run's card: a show from its start, and any other as it was left.
    fn open(&mut self) -> News {
        // If the lesson has been rewritten, the run goes back to the first task that has no grade.
        while self.tasks_before() > self.run.grades.len() {
            self.run.card = self.place() as u8 - 1;
            self.run.presses.clear();
        }
        if matches!(self.card(), Some(Card::Show(_))) {
            self.work_out_frames();
            self.advance();
        } else {
            self.settle();
        }
        // The count is not stored, but each miss after the first has brought a hint.
        let grade = self.task().and_then(|task| self.run.grades.get(task));
        let has_missed = self.frame.state == State::Wrong || grade == Some(&Grade::Missed);
        self.misses = if has_missed { self.run.hints + 1 } else { 0 };
        News::Opened
    }

    /// Goes straight to the card's last frame.
    fn settle(&mut self) {
        self.work_out_frames();
        self.coming.truncate(1);
        self.advance();
    }

    fn work_out_frames(&mut self) {
        self.coming = match self.cards.get(self.place()) {
            Some(card) => card.frames(&mut self.run, &mut self.solver),
            None if self.is_test() && self.stars() > 0 => {
                vec![Frame { words: [Some(Say::Passed), None], ..end(MOST_STARS) }]
            }
            None => vec![end(self.stars())],
        };
        self.coming.reverse();
    }

    fn advance(&mut self) -> News {
        let Some(frame) = self.coming.pop() else { return News::Nothing };
        self.frame = frame;
        News::Advanced
    }
}

fn end(stars: u8) -> Frame {
    let words = match stars {
        0 => Say::NotPassed,
        1 => Say::OneStar,
        2 => Say::TwoStars,
        _ => Say::ThreeStars,
    };
    Frame::new(&Game::new(Size::Three, Mark::X), State::End(stars), words)
}
