//! What every activity borrows: the time, chance, the solver, the records, and a voice.

use alloc::vec::Vec;

use super::analyses::Analyses;
use super::event::News;
use super::saved::Saved;
use super::scoreboard::Scoreboard;
use super::timer::{Millis, Timer};
use crate::puzzle::{Daily, Maker};
use crate::rng::Rng;

#[repr(C)]
pub(super) struct Services {
    pub now: Millis,
    /// When the board last changed. Every wait counts from here, so a stale one cannot end.
    pub turn_began: Millis,
    /// Whether the coach's next whole comment is to be announced.
    pub is_advice_due: bool,
    /// What the event in hand has led to.
    pub news: Vec<News>,
    pub today: Daily,
    pub timer: Timer,
    pub rng: Rng,
    pub scoreboard: Scoreboard,
    /// It remembers the whole visit, so as not to repeat a puzzle.
    pub ladder_maker: Maker,
    /// The daily's or the set's, which must not depend on what was played before.
    pub fixed_maker: Maker,
    pub saved: Saved,
    pub analyses: Analyses,
}

impl Services {
    pub fn new(seed: u32, now: Millis) -> Self {
        Self {
            now,
            turn_began: now,
            is_advice_due: false,
            news: Vec::new(),
            today: Daily::on(0),
            timer: Timer::FULL,
            rng: Rng::new(seed),
            scoreboard: Scoreboard::EMPTY,
            ladder_maker: Maker::new(),
            fixed_maker: Maker::new(),
            analyses: Analyses::new(),
            saved: Saved::DEFAULT,
        }
    }

    #[inline(never)]
    pub fn tell(&mut self, news: News) {
        self.news.push(news);
    }

    pub fn pass_time(&mut self, now: Millis) {
        if self.timer.spend(now.saturating_sub(self.now)) {
            self.tell(News::TimeShort);
        }
        self.now = now;
    }

    /// Starts every wait afresh.
    #[inline(never)]
    pub fn begin_turn(&mut self) {
        self.turn_began = self.now;
        self.timer.refill();
    }

    /// Tells of a position that no single move led to, so that any advice is out of date.
    #[inline(never)]
    pub fn change_position(&mut self, news: News) {
        self.is_advice_due = false;
        self.tell(news);
        self.begin_turn();
    }

    pub fn has_waited(&self, wait: Millis) -> bool {
        self.now >= self.turn_began + wait
    }
}
