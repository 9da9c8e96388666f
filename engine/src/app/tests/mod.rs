//! The state machine, driven with an injected clock, seed and store.

mod clock;
mod coaching;
mod daily;
mod lines;
mod link_games;
mod links;
mod many_tabs;
mod memory;
mod pasted_links;
mod places;
mod puzzles;
mod random_events;
mod review;
mod rounds;
mod saves;
mod scores;
mod sets;
mod storage;
mod tabs;
mod truth;
mod wandering;
mod whole_games;
mod window;
mod your_mark;

use memory::Memory;

use super::*;
use crate::fixtures::cell;
use crate::rng::Rng;
use crate::{Game, Mark, Outcome, Solver};

const X_WINS: Option<Outcome> = Some(Outcome::Win(Mark::X));
const O_WINS: Option<Outcome> = Some(Outcome::Win(Mark::O));

const WINNING_SEED: u32 = 3;

fn round_of(game: Game, level: Level, two_player: bool) -> Round {
    Round::new(game, Players { you: Mark::X, level, two_player, by_link: false })
}

impl Round {
    fn link(&self) -> String {
        let mut text = String::new();
        Link { round: *self, opens: Opens::Position }.write(&mut text);
        text
    }
}

/// An app with a front end that keeps its deadlines and its news.
struct Tab {
    app: App<Memory>,
    store: Memory,
    now: Millis,
    news: Vec<News>,
}

impl Tab {
    /// A new tab.
    fn on(store: &Memory, seed: u32) -> Self {
        Self::with(&store.for_new_tab(), seed)
    }

    fn with(store: &Memory, seed: u32) -> Self {
        let app = App::new(store.clone(), seed, 0);
        let mut tab = Self { app, store: store.clone(), now: 0, news: Vec::new() };
        tab.send(Event::Away(false));
        tab
    }

    /// Against Medium in the Fixed style, which can be beaten on demand.
    fn new() -> Self {
        Self::after(&[Event::Style(Style::Fixed)])
    }

    fn after(events: &[Event<'_>]) -> Self {
        let mut tab = Self::on(&Memory::default(), 1);
        for &event in events {
            tab.send(event);
        }
        tab.news.clear();
        tab
    }

    fn friends() -> Self {
        Self::after(&[Event::ToggleTwoPlayer])
    }

    fn reloaded(&self) -> Self {
        Self::with(&self.store, 1)
    }

    fn another(&self) -> Self {
        Self::on(&self.store, 1)
    }

    fn send(&mut self, event: Event<'_>) -> &mut Self {
        self.news.extend(self.app.update(self.now, event));
        self
    }

    fn wait(&mut self, millis: Millis) -> &mut Self {
        let end = self.now + millis;
        for _ in 0..10_000 {
            let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= end) else {
                self.now = end;
                return self;
            };
            self.now = self.now.max(deadline);
            self.send(Event::Tick);
        }
        panic!("the deadline never moves on");
    }

    /// Presses cells, with no time between.
    fn mark(&mut self, cells: &str) -> &mut Self {
        for name in cells.split(' ') {
            self.send(Event::Press(cell(name)));
        }
        self
    }

    /// Presses cells, leaving the AI time to answer each.
    fn play(&mut self, cells: &str) -> &mut Self {
        for name in cells.split(' ') {
            self.mark(name).wait(400);
        }
        self
    }

    fn restart(&mut self) -> &mut Self {
        self.send(Event::MainButton).wait(200)
    }

    /// With this seed, Medium's fixed rules take the centre and walk into a fork.
    fn win(&mut self) -> &mut Self {
        self.mark("b1").app.services.rng = Rng::new(WINNING_SEED);
        self.wait(400).play("a2 a1 c1 a3");
        assert_eq!(self.outcome(), X_WINS);
        self
    }

    fn lose(&mut self) -> &mut Self {
        self.play("a1 b1 a2");
        assert_eq!(self.outcome(), O_WINS);
        self
    }

    /// Plays best moves until the puzzle on the board is solved.
    fn solve(&mut self) -> &mut Self {
        let mut solver = Solver::new();
        while let Status::Solve(_) = self.wait(0).status() {
            let (best, _) = solver.best_move(&self.view().round.board()).unwrap();
            self.play(best.name());
        }
        assert!(matches!(self.status(), Status::Solved | Status::SetSolved(_)));
        self
    }

    /// Makes a wrong move in the puzzle on the board.
    fn fail(&mut self) -> &mut Self {
        let analysis = Solver::new().analyse(&self.wait(0).view().round.board());
        let wrong = (analysis.board().legal_moves() - analysis.best_moves()).first().unwrap();
        assert_eq!(self.play(wrong.name()).status(), Status::NotQuite);
        self
    }

    /// The step of the ladder's puzzle on the board, and how many have been solved in all.
    fn step_and_solved(&self) -> Option<(u8, u32)> {
        let Progress::Ladder { rung: step, solved, .. } = self.app.view().progress? else {
            return None;
        };
        Some((step.number(), solved))
    }

    /// What Share offers.
    fn code(&self) -> String {
        let mut text = String::new();
        self.app.view().link.write(&mut text);
        text
    }

    fn view(&self) -> View {
        self.app.view().clone()
    }

    fn claims(&self) -> Vec<Claim> {
        self.app.view().remarks().iter().map(|remark| remark.claim).collect()
    }

    fn status(&self) -> Status {
        self.app.view().status
    }

    /// The cells that `wanted` picks, with spaces between.
    fn cells(&self, wanted: impl Fn(CellView) -> bool) -> String {
        let cells = self
            .view()
            .round
            .game
            .size()
            .cells()
            .filter(|&cell| wanted(self.app.view().cell(cell)));
        cells.map(|cell| cell.name()).collect::<Vec<_>>().join(" ")
    }

    fn offers(&self, event: Event<'_>) -> bool {
        !matches!(self.app.view().offer(&event), Offer::Hidden | Offer::Disabled)
    }

    fn opening(link: &str) -> Self {
        let mut tab = Self::after(&[Event::Paste(link)]);
        tab.wait(0);
        tab
    }

    fn moves(&self) -> String {
        self.view().round.game.moves().iter().map(|cell| cell.name()).collect::<Vec<_>>().join(" ")
    }

    fn outcome(&self) -> Option<Outcome> {
        self.view().round.outcome()
    }

    fn tally(&self) -> [u32; 3] {
        let Tally { wins, losses, draws } = self.view().tally;
        [wins, losses, draws]
    }

    fn streaks(&self) -> (u32, u32) {
        (self.view().streak, self.view().best_streak)
    }

    fn numbers(&self) -> Vec<u32> {
        self.view().history.rounds().iter().map(|round| round.number).collect()
    }

    fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }
}
