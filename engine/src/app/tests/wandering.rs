//! Players wander at random through several tabs, with reloads, Back, Forward and a clock that jumps
//! either way. A referee, who sees only views and addresses, holds the game to its promises.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::catch_unwind;

use super::window::{TODAY, Window};
use super::*;
use crate::fixtures::sweep;
use crate::puzzle::Daily;

const LINKS: [&str; 7] = [
    "step=1&set=7",
    "step=2&set=42",
    "moves=b2b1&puzzle=1",
    "moves=a1&puzzle=1",
    "moves=a1b1&coach=1",
    "moves=b2&vs=easy",
    "moves=b2a1c1b1&vs=link",
];

const BUTTONS: [Event<'static>; 16] = [
    Event::Hint,
    Event::Undo,
    Event::ShowMe,
    Event::ShowMe,
    Event::StepBy(1),
    Event::TryAgain,
    Event::NextPuzzle,
    Event::MainButton,
    Event::Puzzles,
    Event::Daily,
    Event::Review,
    Event::ReviewEntry(0),
    Event::Rematch,
    Event::ToggleCoach,
    Event::ToggleShareAsPuzzle,
    Event::Away(false),
];

/// Something done behind the game's back, which the referee must notice.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    /// An entry's record loses the tally of a set.
    ForgetsTally,
    /// The store loses its first day.
    DropsADay,
    /// A tab loses its own copy of its round.
    ForgetsOwnRound,
    /// The real round's help is forgotten.
    ForgetsHelp,
    /// The browser does not go back when the game asks.
    LeavesEntries,
}

struct World {
    rng: Rng,
    solver: Solver,
    store: Memory,
    windows: Vec<Window>,
    day: u32,
    /// What the player was seen to do in each daily while it could count.
    days: BTreeMap<u32, Tries>,
    seen: BTreeSet<&'static str>,
    fault: Option<Fault>,
}

/// The puzzle on the board, if that is a daily, with its tries.
fn daily_of(view: &View) -> Option<(u32, Tries)> {
    let Progress::Daily { daily, tries, .. } = view.progress? else { return None };
    Some((daily.number(), tries))
}

/// Whether the view gives away anything that the solver knows.
fn shows_help(view: &View) -> bool {
    let is_hint = |remark: &Remark| matches!(remark.claim, Claim::Try(_) | Claim::TryTrap);
    view.remarks().iter().any(is_hint)
        || view.shared_goal.is_some()
        || (view.values().is_some() && !view.round.game.moves().is_empty())
}

impl World {
    fn today(&self) -> u32 {
        Daily::on(self.day).number()
    }

    fn link(&mut self) -> String {
        match LINKS.get(self.rng.below(2 * LINKS.len())) {
            Some(link) => link.to_string(),
            None => format!("day={}", self.today() + self.rng.below(5) as u32 - 2),
        }
    }

    fn step(&mut self, index: usize) {
        let window = &mut self.windows[index];
        window.day = self.day;
        if window.is_elsewhere() {
            window.forward(self.rng.below(2) == 0);
        }
        window.send(Event::StoreChanged);
        match self.rng.below(100) {
            0..2 => self.day += 1,
            2 => self.day = self.day + self.rng.below(5) as u32 - 2,
            3 if self.rng.below(4) == 0 => self.day = TODAY + self.rng.below(40) as u32,
            3..5 => {
                let link = if self.rng.below(2) == 0 { self.link() } else { String::new() };
                self.windows[index] = Window::on(&self.store, &link, self.day);
            }
            5..9 => {
                let link = self.link();
                self.windows[index].type_link(&link);
            }
            9..11 => {
                let link = self.link();
                self.send(index, Event::Paste(&link));
            }
            11..19 => self.reload(index),
            19..24 => self.back(index),
            24..55 => {
                let event = BUTTONS[self.rng.below(BUTTONS.len())];
                self.send(index, event);
            }
            _ => self.play(index),
        }
        self.plant_fault(index);
        self.check_address(index);
        self.check_days();
    }

    fn play(&mut self, index: usize) {
        let view = self.windows[index].tab.view();
        let board = view.round.board();
        let cell = match self.rng.below(4) {
            0 => self.rng.pick(board.legal_moves()),
            _ => self.solver.best_move(&board).map(|(cell, _)| cell),
        };
        let event = match (view.next_button(), cell) {
            (Some(Button::NextPuzzle), _) => Event::NextPuzzle,
            (Some(Button::TryAgain), _) => Event::TryAgain,
            (None, Some(cell)) => Event::Press(cell),
            _ => Event::MainButton,
        };
        self.send(index, event);
    }

    /// Sends an event, and notes the tries and the help that it was seen to lead to.
    fn send(&mut self, index: usize, event: Event<'_>) {
        let today = self.today();
        let window = &mut self.windows[index];
        let before = window.tab.view();
        let is_undone = event == Event::Undo && window.tab.offers(event);
        window.send_now(event);
        if self.fault == Some(Fault::LeavesEntries) && window.entries.owed > 0 {
            let below = window.entries.all[window.entries.at - window.entries.owed].clone();
            window.entries.all.insert(window.entries.at - window.entries.owed, below);
            window.entries.at += 1;
        }
        let after = window.settle().with(|tab| tab.wait(400)).tab.view();

        let is_line = after.activity == ActivityKind::Line && before.activity != after.activity;
        let is_helped = is_line || (shows_help(&after) && !shows_help(&before)) || is_undone;
        let is_press = matches!(event, Event::Press(_));
        let is_wrong = is_press && matches!(after.status, Status::NotQuite | Status::TooSlow);
        let is_same_place = is_line || before.activity == after.activity;
        let is_open = !matches!(before.status, Status::Solved | Status::SetSolved(_));
        if !is_same_place || !is_open {
            return;
        }
        if before.activity == ActivityKind::RealRound && is_helped && !before.round.is_over() {
            let is_restored = before.note == Some(Note::CanRestore) && is_undone;
            assert!(is_restored || window.tab.app.services.saved.round.assisted, "help is lost");
            self.seen.insert("help in the real round");
        }
        if let Some(Progress::Set { place, .. }) = before.progress
            && (is_wrong || is_helped)
        {
            if is_line {
                window.back();
            }
            let Some(Progress::Set { tally, .. }) = window.tab.view().progress else { panic!() };
            assert!(if is_wrong { tally.was_missed(place) } else { tally.had_help(place) });
            self.seen.insert("a flaw in a set");
        }
        if let Some((day, tries)) = daily_of(&before)
            && day.abs_diff(today) <= 1
        {
            let is_solved = is_press && after.status == Status::Solved;
            let wrong = tries.wrong + u8::from(is_wrong);
            let seen = Tries { wrong, had_help: tries.had_help || is_helped, is_solved };
            if seen != tries {
                self.days.entry(day).or_insert(Tries::NONE).merge(seen);
                self.seen.extend((is_solved && day != today).then_some("a solve on another date"));
                self.seen.extend(is_line.then_some("Show me in a daily"));
            }
        }
    }

    fn is_worth_keeping(&self, index: usize) -> bool {
        let view = self.windows[index].tab.app.view();
        match view.activity {
            ActivityKind::Review | ActivityKind::Line => false,
            ActivityKind::RealRound => !view.round.is_over(),
            _ => true,
        }
    }

    fn reload(&mut self, index: usize) {
        let is_kept = self.is_worth_keeping(index);
        let window = &mut self.windows[index];
        let before = window.kept();
        let real = window.tab.app.services.saved.round;
        let after = window.reload().kept();
        assert!(!is_kept || after == before, "a reload made {before:?} into {after:?}");
        let resumed = window.tab.app.services.saved.round;
        let is_same = (resumed.game, resumed.assisted) == (real.game, real.assisted);
        assert!(real.is_over() || is_same, "a reload made {real:?} into {resumed:?}");
        self.seen.insert("a reload");
    }

    fn back(&mut self, index: usize) {
        let is_kept = self.is_worth_keeping(index);
        let window = &mut self.windows[index];
        let before = window.kept();
        let depth = window.entry().record.clone();
        window.back();
        // Only the same link, typed twice, may look the same.
        let is_real = window.activity() == ActivityKind::RealRound;
        let has_moved = window.is_elsewhere() || window.kept() != before || !is_real;
        assert!(has_moved, "Back did nothing from {depth:?}: {:?}", window.entries);
        if is_kept && window.entries.at + 1 < window.entries.all.len() && self.rng.below(2) == 0 {
            let was_next = window.entries.all[window.entries.at + 1].record == depth;
            let after = window.forward(self.rng.below(2) == 0).kept();
            assert!(!was_next || after == before, "Forward made {before:?} into {after:?}");
            self.seen.insert("Back then Forward");
        }
    }

    /// The address names what is on the board, or nothing.
    fn check_address(&mut self, index: usize) {
        let window = &self.windows[index];
        if !window.is_elsewhere() && !window.entry().link.is_empty() {
            let named = Tab::after(&[Event::Paste(&window.entry().link)]).code();
            // Share may be offering the position as a puzzle.
            let [named, shown] =
                [named, window.tab.code()].map(|code| code.replace("&puzzle=1", ""));
            assert_eq!(named, shown, "{:?}", window.entries);
        }
    }

    /// The store has every try and solve that could count, and the streak follows from those.
    fn check_days(&mut self) {
        let days = Tab::on(&self.store.copy(), 1).app.services.saved.days;
        let stored = days.all().filter(|(_, tries)| **tries != Tries::NONE);
        let stored: BTreeMap<u32, Tries> = stored.map(|(day, tries)| (day, *tries)).collect();
        assert_eq!(stored, self.days, "the days differ");

        let is_solved = |day: &u32| self.days.get(day).is_some_and(|tries| tries.is_solved);
        let run_through = |day: u32| {
            let earlier = (1..=day).rev().take_while(is_solved).count();
            if earlier == 0 { 0 } else { earlier + (day + 1..).take_while(is_solved).count() }
        };
        let current = run_through(self.today()).max(run_through(self.today() - 1)) as u32;
        let best = self.days.keys().map(|&day| run_through(day)).max().unwrap_or(0) as u32;
        assert_eq!(days.streak(Daily::on(self.day)), DayStreak { current, best });
        self.seen.extend((current > 2).then_some("a run of days"));
    }

    fn plant_fault(&mut self, index: usize) {
        let window = &mut self.windows[index];
        let mut session = window.tab.store.session();
        match self.fault {
            Some(Fault::ForgetsTally) => {
                let at = window.entries.at;
                if let Some(record) = &mut window.entries.all[at].record {
                    *record = record
                        .replace("&misses=", "&misses=0&was=")
                        .replace("&helps=", "&helps=0&was=");
                }
            }
            Some(Fault::DropsADay) => {
                let days = self.store.get("daily");
                drop(session);
                self.store.set("daily", days.split_once("s ").map_or(&days, |(_, rest)| rest));
            }
            Some(Fault::ForgetsOwnRound) => session.values.clear(),
            Some(Fault::ForgetsHelp) => {
                if let Some(round) = session.values.get_mut("round") {
                    *round = round.replace("assisted=1", "assisted=0");
                }
            }
            Some(Fault::LeavesEntries) | None => {}
        }
    }
}

/// Returns the cases that came up.
fn wander(seed: u32, fault: Option<Fault>) -> BTreeSet<&'static str> {
    let store = Memory::default();
    let windows = (0..3).map(|_| Window::on(&store, "", TODAY)).collect();
    let mut world = World {
        rng: Rng::new(seed),
        solver: Solver::new(),
        store,
        windows,
        day: TODAY,
        days: BTreeMap::new(),
        seen: BTreeSet::new(),
        fault,
    };
    let mut index = 0;
    for _ in 0..1_500 {
        if world.rng.below(12) == 0 {
            index = world.rng.below(world.windows.len());
        }
        world.step(index);
    }
    world.seen
}

#[test]
fn no_tab_reload_step_or_clock_loses_a_day_a_try_a_tally_a_round_or_help() {
    let seen: BTreeSet<_> = (0..sweep(3, 40) as u32).flat_map(|seed| wander(seed, None)).collect();
    assert_eq!(seen.len(), 7, "too little was exercised: {seen:?}");
}

#[test]
fn the_referee_notices_each_planted_fault() {
    use Fault::*;
    for fault in [ForgetsTally, DropsADay, ForgetsOwnRound, ForgetsHelp, LeavesEntries] {
        let is_noticed = (0..3).any(|seed| catch_unwind(|| wander(seed, Some(fault))).is_err());
        assert!(is_noticed, "{fault:?}");
    }
}
