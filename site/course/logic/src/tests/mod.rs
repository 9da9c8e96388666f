//! A small lesson, and tabs that play it over a model of a browser's store.
//!
//! That every press is answered truly is tested in the generator, which has the real lessons.

mod lessons;
mod rounds;
mod saving;

use std::cell::RefCell;
use std::rc::Rc;

use engine::{Cell, Game, Mark, Size, Solver};

use crate::{
    Ask, Card, Event, Keeper, News, Overlay, Player, Record, Role, Show, Skill, State, Store,
};

#[derive(Default)]
struct Disk {
    text: String,
    is_blocked: bool,
    is_full: bool,
}

#[derive(Clone, Default)]
struct SharedDisk(Rc<RefCell<Disk>>);

impl Store for SharedDisk {
    fn read(&self) -> Option<String> {
        let disk = self.0.borrow();
        (!disk.is_blocked).then(|| disk.text.clone())
    }

    fn write(&mut self, text: &str) -> bool {
        let mut disk = self.0.borrow_mut();
        let is_taken = !disk.is_blocked && !disk.is_full;
        if is_taken {
            disk.text = text.to_owned();
        }
        is_taken
    }
}

impl SharedDisk {
    fn holding(text: &str) -> Self {
        Self(Rc::new(RefCell::new(Disk { text: text.to_owned(), ..Disk::default() })))
    }

    fn text(&self) -> String {
        self.0.borrow().text.clone()
    }

    /// The record, as a page that is loaded now finds it.
    fn record(&self, name: &str) -> Record {
        Keeper::new(self.clone()).progress().record(name)
    }
}

fn game(moves: &str) -> Game {
    let first = if moves.split_whitespace().count().is_multiple_of(2) { Mark::X } else { Mark::O };
    Game::parse(Size::Three, first, moves).unwrap()
}

/// A show, a guided ask, and six tasks of several skills.
fn lesson() -> Vec<Card> {
    let ask = |moves, skill, role| Card::Ask(Ask { game: game(moves), skill }, role);
    vec![
        Card::Show(Show { game: game("b2 a1 c3 c1"), watched: 2, overlay: Overlay::default() }),
        ask("b2 a1 c3 c1", Skill::Block, Role::Guided),
        ask("a2 c3 b2", Skill::Block, Role::FirstTask),
        ask("c1 a1 c2 b3", Skill::Finish, Role::Task),
        ask("b1 c2 a2 b3", Skill::Fork, Role::Task),
        ask("c1 b2 a3", Skill::StopFork, Role::Task),
        ask("c3", Skill::Opening, Role::Task),
        ask("b2 c1", Skill::Trap, Role::Task),
    ]
}

/// A page, driven as the core drives it.
struct Tab {
    keeper: Keeper<SharedDisk>,
    player: Player,
}

impl Tab {
    fn open(disk: &SharedDisk, name: &str, cards: Vec<Card>) -> Self {
        let keeper = Keeper::new(disk.clone());
        Self { player: Player::new(cards, keeper.progress().record(name), 7), keeper }
    }

    fn catch_up(&mut self) -> bool {
        self.keeper.refresh();
        self.player.follow(self.keeper.progress())
    }

    /// Sends one event, without waiting for the frames that follow.
    fn send(&mut self, event: Event) -> News {
        let mut news = News::Nothing;
        if !self.catch_up() {
            self.keeper.change(|progress| news = self.player.update(event, progress));
        }
        news
    }

    fn wait(&mut self) {
        while self.player.wait().is_some() {
            self.send(Event::Tick);
        }
    }

    fn act(&mut self, event: Event) {
        self.send(event);
        self.wait();
    }

    fn state(&self) -> State {
        self.player.frame().state
    }

    /// A move that does the open task, or one that does not.
    fn find_move(&self, is_right: bool) -> Cell {
        let State::Open(skill) = self.state() else { panic!("{:?}", self.player.frame()) };
        let game = self.player.frame().game;
        let right = Ask { game, skill }.right_moves(&mut Solver::new());
        if is_right { right } else { game.board().legal_moves() - right }.first().unwrap()
    }

    /// Solves the card on show, and goes on to the next.
    fn pass_card(&mut self) {
        while matches!(self.state(), State::Open(_)) {
            self.act(Event::Press(self.find_move(true)));
        }
        self.act(Event::Main);
    }

    /// Plays to the end. Each task goes as its letter says: clean, hinted or missed.
    fn play(&mut self, letters: &str) {
        while !matches!(self.state(), State::End(_)) {
            match self.player.task().map(|task| &letters[task..=task]) {
                Some("h") => self.act(Event::Side),
                Some("m") => {
                    self.act(Event::Press(self.find_move(false)));
                    self.act(Event::Main);
                }
                _ => {}
            }
            self.pass_card();
        }
    }
}

fn letters(grades: &[crate::Grade]) -> String {
    grades.iter().map(|grade| grade.letter()).collect()
}
