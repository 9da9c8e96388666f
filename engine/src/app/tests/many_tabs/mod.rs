//! A seeded model of a browser: tabs that are played in, left asleep, reloaded and duplicated, on a
//! store whose writes arrive late or are refused. `promises` says what must hold all the while.
//!
//! It takes two things for granted. A write arrives in less time than a page takes to load. And it
//! arrives before the player can turn from an erase, or from a store's first write, to another
//! press: two tabs that each gave a new store its id could not tell that from an erase.

mod ledger;
mod promises;

use promises::Promises;

use super::*;
use crate::fixtures::sweep;

const MOST_TABS: usize = 3;
const CHOICES: [Event<'static>; 17] = [
    Event::Level(Level::Easy),
    Event::Level(Level::Easy),
    Event::ToggleTwoPlayer,
    Event::MainButton,
    Event::MainButton,
    Event::Undo,
    Event::Undo,
    Event::Redo,
    Event::Hint,
    Event::FirstMove(FirstMove::Alternate),
    Event::FirstMove(FirstMove::Always(Mark::X)),
    Event::YouPlay(Mark::O),
    Event::YouPlay(Mark::X),
    Event::ToggleMute,
    Event::Puzzles,
    Event::Address("#moves=b2a1"),
    Event::OtherInput,
];

struct Browser<'a> {
    /// Every tab has the same, so that tabs are apt to make the same moves.
    seed: u32,
    rng: Rng,
    store: Memory,
    tabs: Vec<Tab>,
    promises: Promises,
    solver: &'a mut Solver,
}

impl Browser<'_> {
    fn send(&mut self, index: usize, event: Event<'_>) {
        let was_empty = self.is_empty();
        self.promises.watch(&mut self.tabs, index, event);
        if was_empty && !self.is_empty() {
            self.deliver();
            (0..self.tabs.len()).for_each(|index| self.wake_if_unsaved(index));
        }
    }

    fn is_empty(&self) -> bool {
        !self.store.disk().values.contains_key("version")
    }

    fn input(&mut self, index: usize, event: Event<'_>) {
        if self.is_empty() {
            self.deliver();
        }
        self.send(index, event);
    }

    /// Brings every write to every tab's copy of the store. The tabs themselves may sleep on.
    fn deliver(&mut self) {
        self.tabs.iter().for_each(|tab| tab.store.receive(usize::MAX));
    }

    fn wake(&mut self, index: usize) -> bool {
        let has_news = std::mem::take(&mut self.tabs[index].store.session().has_news);
        if has_news {
            self.send(index, Event::StoreChanged);
        }
        has_news
    }

    fn wake_if_unsaved(&mut self, index: usize) {
        if self.tabs[index].is_unsaved() {
            self.wake(index);
        }
    }

    fn wait(&mut self, index: usize, millis: Millis) {
        let end = self.tabs[index].now + millis;
        while let Some(due) = self.tabs[index].app.deadline().filter(|&due| due <= end) {
            self.tabs[index].now = self.tabs[index].now.max(due);
            self.send(index, Event::Tick);
        }
        self.tabs[index].now = end;
    }

    fn play(&mut self, index: usize) {
        let view = self.tabs[index].app.view();
        let (board, step) =
            (view.round.board(), self.tabs[index].step_and_solved().map(|(step, _)| step));
        let event = match (self.rng.below(8), step) {
            (0, Some(step)) if step < 3 => Event::Harder,
            (0 | 1, Some(step)) if step > 1 => Event::Easier,
            (..5, Some(_)) if view.status == Status::Solved => Event::NextPuzzle,
            _ if board.outcome().is_some() || view.round.forfeit => Event::MainButton,
            (7, _) if !view.takes_marks => Event::MainButton,
            (..3, None) => Event::Press(board.legal_moves().first().unwrap()),
            _ => Event::Press(self.solver.best_move(&board).unwrap().0),
        };
        self.input(index, event);
        if self.rng.below(4) > 0 {
            self.wait(index, 400);
        }
    }

    /// Opens a page on `store` as tab `index`, which may be one more.
    fn open(&mut self, index: usize, store: &Memory) {
        // No two pages load in the same millisecond.
        let now = self.rng.below(1 << 20) as Millis;
        store.session().has_news = false;
        let app = App::new(store.clone(), self.seed, now);
        let tab = Tab { app, store: store.clone(), now, news: Vec::new() };
        match self.tabs.get_mut(index) {
            Some(closed) => *closed = tab,
            None => self.tabs.push(tab),
        }
    }

    /// A page that goes away loses what it could not save, and has said so. That aside, it has had
    /// the time to hear of any write that raced its own.
    fn prepare_to_leave(&mut self, index: usize) {
        self.store.disk().writes_left = None;
        self.deliver();
        if self.tabs[index].is_unsaved() {
            self.send(index, Event::OtherInput);
        } else if self.store.disk().has_raced || self.tabs[index].store.session().values.is_empty()
        {
            self.wake(index);
        }
        self.deliver();
    }

    /// Reloads tab `from` if it is `index`, and else duplicates it there.
    fn reload(&mut self, from: usize, index: usize) {
        if index < self.tabs.len() {
            self.prepare_to_leave(index);
        }
        self.prepare_to_leave(from);
        let old = &self.tabs[from];
        let board = self.promises.own_board(from, old);
        let store = if from == index { old.store.clone() } else { old.store.for_duplicate() };
        self.open(index, &store);
        self.promises.copy_offer_to_restore(from, index);
        self.promises.check_opened(index, &self.tabs[index], board);
        self.send(index, Event::Address(""));
    }

    fn open_new(&mut self, index: usize) {
        if index < self.tabs.len() {
            self.prepare_to_leave(index);
        }
        self.deliver();
        self.open(index, &self.store.for_new_tab());
        self.promises.check_opened(index, &self.tabs[index], None);
        self.send(index, Event::Address(""));
    }

    /// Lets the store work again and every tab hear all news, in any order, until none is left.
    fn settle(&mut self) {
        self.store.disk().writes_left = None;
        for _ in 0..100 {
            let index = self.rng.below(self.tabs.len());
            self.tabs[index].store.receive(1 + self.rng.below(40));
            if !self.wake(index) && self.tabs[index].is_unsaved() {
                self.input(index, Event::OtherInput);
            }
            if self.tabs.iter().all(Tab::is_at_rest) {
                return self.promises.check_settled(&self.tabs);
            }
        }
        panic!("the tabs never stop writing");
    }

    fn erase(&mut self, index: usize) {
        if !self.is_empty() {
            self.send(index, Event::Erase);
            // Clocks and replies in the other tabs go on until the news arrives.
            (0..self.tabs.len()).for_each(|index| self.wait(index, 10_000));
            if self.rng.below(2) == 0 {
                self.settle();
                promises::check_nothing_is_left(&self.tabs);
            }
        }
    }

    fn step(&mut self, index: usize, refuses: bool) {
        let (count, roll) = (self.tabs.len(), self.rng.below(200));
        let (other, place) = (self.rng.below(count), self.rng.below(MOST_TABS).min(count));
        match roll {
            0 if self.rng.below(2) == 0 => self.erase(index),
            0..4 => self.input(index, Event::ClearOrRestoreHistory),
            4..8 if self.tabs[other].app.view().can_restore_history => {
                self.input(other, Event::ClearOrRestoreHistory);
            }
            8..11 => self.reload(index, index),
            11 => self.reload(index, place),
            12..15 => self.open_new(place),
            15..23 => self.settle(),
            23..25 if refuses => self.store.disk().writes_left = Some(self.rng.below(4)),
            25..28 => self.store.disk().writes_left = None,
            28..34 => self.wait(other, 10_000),
            34..37 => (0..count).for_each(|index| self.wait(index, 10_000)),
            37..47 => self.tabs[other].store.receive(1 + self.rng.below(3)),
            47..57 => self.deliver(),
            57..70 => _ = self.wake(other),
            70..90 => {
                let event = CHOICES[self.rng.below(CHOICES.len())];
                self.input(index, event);
            }
            _ => self.play(index),
        }
    }
}

impl Tab {
    fn is_unsaved(&self) -> bool {
        !self.app.storage.is_saving()
    }

    fn is_at_rest(&self) -> bool {
        let session = self.store.session();
        session.awaited.is_empty() && !session.has_news && !self.is_unsaved()
    }
}

#[test]
fn no_order_of_events_reloads_races_and_refusals_loses_or_doubles_anything() {
    let (mut solver, mut seen) = (Solver::new(), std::collections::BTreeMap::new());
    for seed in 0..sweep(20, 1_000) as u32 {
        let store = Memory::default();
        store.disk().lags = seed % 2 == 0;
        let mut browser = Browser {
            seed,
            rng: Rng::new(!seed),
            store,
            tabs: Vec::new(),
            promises: Promises::new(seed),
            solver: &mut solver,
        };
        (0..2).for_each(|index| browser.open_new(index));
        let mut index = 0;
        for _ in 0..1_000 {
            if browser.rng.below(6) == 0 {
                index = browser.rng.below(browser.tabs.len());
            }
            browser.step(index, seed % 4 < 2);
        }
        browser.settle();
        for case in browser.promises.cases {
            *seen.entry(case).or_insert(0) += 1;
        }
    }
    let is_thorough = seen.len() == promises::CASES && seen.values().all(|&count| count >= 5);
    assert!(is_thorough, "too little was exercised: {seen:?}");
}
