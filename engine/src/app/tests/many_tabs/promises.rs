//! What the tabs and the store must hold, going by what each tab was seen to do.

use super::ledger::Ledger;
use super::*;

/// How many kinds of case are counted in [`Promises::cases`].
pub const CASES: usize = 14;

/// An unfinished round, as far as it outlives the page. `None` is an empty board.
type Kept = Option<(u32, Game, Option<Level>, Mark, bool)>;

fn kept(round: &Round) -> Kept {
    let is_kept = !round.is_over() && (round.assisted || round.game.length() > 0);
    is_kept.then(|| {
        (round.id, round.game, round.players.opponent(), round.players.you, round.assisted)
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Board {
    round: Kept,
    abandoned: Kept,
}

fn board_of(tab: &Tab) -> Board {
    let saved = &tab.app.services.saved;
    Board { round: kept(&saved.round), abandoned: saved.abandoned.as_ref().and_then(kept) }
}

/// The value last chosen. If tabs chose without knowing of each other, any of theirs will do.
#[derive(Debug)]
struct Latest<T>(Vec<T>);

impl<T: Default> Default for Latest<T> {
    fn default() -> Self {
        Self(vec![T::default()])
    }
}

impl<T: PartialEq> Latest<T> {
    fn choose(&mut self, value: T, is_informed: bool) {
        self.0.retain(|earlier| !is_informed && *earlier != value);
        self.0.push(value);
    }

    /// Whether it may be `value`. If so, that is what it is from now on.
    fn settles_on(&mut self, value: T) -> bool {
        self.0.retain(|possible| *possible == value);
        !self.0.is_empty()
    }
}

/// All that an erase ends.
#[derive(Default)]
struct Expected {
    ledger: Ledger,
    ids: Vec<u32>,
    /// Those that a new tab may fall back on, once the round last moved in is gone.
    unfinished: Vec<Kept>,
    /// The round that a new tab takes up.
    round: Latest<Kept>,
    /// The round that a new tab offers back, if that is sure.
    abandoned: Kept,
    muted: Latest<bool>,
    step: Latest<u8>,
    stars: Latest<u32>,
    best_streak: u32,
    /// The fewest and the most. Puzzles solved in tabs that cannot hear each other may count as one.
    solved: (u32, u32),
    /// Whether a write has been refused since the tabs last settled.
    was_refused: bool,
}

#[derive(Default)]
pub struct Promises {
    seed: u32,
    expected: Expected,
    /// For each tab that has yet to notice an erase, the id of the erased store.
    erased_ids: [Option<String>; MOST_TABS],
    /// What each tab's Restore History would bring back.
    removed: [Option<History>; MOST_TABS],
    pub cases: Vec<&'static str>,
}

impl Promises {
    pub fn new(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    fn count(&mut self, case: &'static str, happened: bool) {
        self.cases.extend(happened.then_some(case));
    }

    /// Sends `event` to a tab, and notes what that promises.
    pub fn watch(&mut self, tabs: &mut [Tab], index: usize, event: Event<'_>) {
        let tab = &mut tabs[index];
        let (id, has_version) = (tab.store.get("birth"), !tab.store.get("version").is_empty());
        let notices = self.erased_ids[index].take_if(|erased| *erased != id || !has_version);
        // A tab that notices an erase starts as a new tab does.
        let before = match notices {
            Some(_) => board_of(&Tab::on(&tab.store.copy(), 1)),
            None => board_of(tab),
        };
        let could_restore = tab.app.view().can_restore_history && notices.is_none();
        let is_up_to_date = tab.store.session().awaited.is_empty();
        let may_write_late = tab.is_unsaved() || (notices.is_some() && !is_up_to_date);
        let status = tab.status();
        let muted = tab.app.view().settings.muted;
        let news = tab.send(event).take_news();

        if event == Event::Erase {
            self.erased_ids = std::array::from_fn(|other| (other != index).then(|| id.clone()));
            for (erased, tab) in self.erased_ids.iter_mut().zip(tabs.iter()) {
                erased.take_if(|_| !tab.store.session().values.contains_key("kept"));
            }
            self.expected = Expected::default();
            return self.count("an erase", true);
        }
        if self.erased_ids[index].is_some() {
            return self.count("a round ending after an erase", news.contains(&News::Ended));
        }
        self.count("a tab asleep through an erase", notices.is_some() && has_version);
        let tab = &tabs[index];
        self.expected.was_refused |= tab.is_unsaved();
        let is_informed =
            is_up_to_date && !self.expected.was_refused && !tab.store.disk().has_raced;
        let view = tab.app.view();

        self.watch_board(tab, before, &news, is_informed, may_write_late);
        if view.activity == ActivityKind::RealRound && news.contains(&News::Ended) {
            let is_again = self.expected.ledger.finish(&view.round, is_informed);
            self.count("a round finished twice", is_again);
            self.count("a forfeit", view.round.forfeit);
            self.count("a racing finish", !is_up_to_date);
            self.count("an unsaved finish", tab.is_unsaved());
        }
        if event == Event::ClearOrRestoreHistory && could_restore {
            self.expected.ledger.restore(&self.removed[index].unwrap(), is_informed);
            self.count("a restore", true);
        } else if !could_restore && view.can_restore_history {
            let removed = self.removed[index].insert(tab.app.services.saved.cleared);
            self.expected.ledger.clear(removed, tabs, is_informed);
        }

        let expected = &mut self.expected;
        expected.best_streak = expected.best_streak.max(view.streak);
        if event == Event::ToggleMute || (!is_informed && muted != view.settings.muted) {
            expected.muted.choose(view.settings.muted, is_informed);
        }
        let has_solved = status != Status::Solved && view.status == Status::Solved;
        self.watch_ladder(tab, event, has_solved, is_informed);
    }

    fn watch_board(&mut self, tab: &Tab, before: Board, news: &[News], informed: bool, late: bool) {
        let (after, round) = (board_of(tab), &tab.app.services.saved.round);
        let Expected { ids, round: latest, abandoned, unfinished, .. } = &mut self.expected;
        // A tab that lags may put back an older list.
        if informed && !late && !tab.store.disk().lags {
            unfinished.retain(|round| *round != before.round);
        }
        unfinished.push(after.round);
        if tab.store.disk().has_raced {
            latest.choose(None, false);
        }
        let has_moved = tab.app.view().activity == ActivityKind::RealRound
            && round.has_human_move()
            && news.iter().any(|news| matches!(news, News::Moved(..)));
        if has_moved && (late || before.round.is_none_or(|(id, ..)| id == 0)) {
            assert!(
                !informed || late || !ids.contains(&round.id),
                "seed {}: one id, twice",
                self.seed
            );
            ids.push(round.id);
        }
        if has_moved || late || (after != before && !informed) {
            latest.choose(after.round, informed);
            *abandoned = None;
        } else if after != before {
            // Without a move, a tab changes the stored round only if that is its own.
            let is_own = latest.0.iter().all(|&round| round == before.round);
            *abandoned = after.abandoned.filter(|_| is_own && after.abandoned != before.abandoned);
            // With none of its own in the list, it goes under any that others have left there.
            let stays_open = before.round.is_none() && latest.0.contains(&None);
            for round in latest.0.iter_mut().filter(|round| **round == before.round) {
                *round = after.round;
            }
            latest.0.extend(stays_open.then_some(None));
        }
    }

    fn watch_ladder(&mut self, tab: &Tab, event: Event<'_>, has_solved: bool, is_informed: bool) {
        let Some((_, count)) = tab.step_and_solved() else { return };
        let Expected { step, stars, solved, .. } = &mut self.expected;
        let reached = tab.app.services.saved.ladder.rung.index();
        stars.choose(tab.app.services.saved.ladder.all_stars, is_informed);
        if has_solved {
            *solved = ((solved.0 + u32::from(is_informed)).max(count), solved.1 + 1);
        }
        if has_solved || matches!(event, Event::Easier | Event::Harder) || !is_informed {
            step.choose(reached, is_informed);
        }
        assert!(step.0.contains(&reached), "seed {}: step {reached}, not {step:?}", self.seed);
        self.count("a puzzle solved", has_solved);
    }

    /// The board that a reload must give back. After an erase, the tab is as good as new.
    pub fn own_board(&self, index: usize, tab: &Tab) -> Option<Board> {
        self.erased_ids[index].is_none().then(|| board_of(tab))
    }

    /// A duplicated tab can restore what the original had cleared.
    pub fn copy_offer_to_restore(&mut self, from: usize, to: usize) {
        self.removed[to] = self.removed[from];
    }

    pub fn check_opened(&mut self, index: usize, tab: &Tab, own: Option<Board>) {
        let (board, seed) = (board_of(tab), self.seed);
        let Expected { round: latest, abandoned, unfinished, .. } = &self.expected;
        let (is_latest, is_sure) = (latest.0.contains(&board.round), latest.0.len() == 1);
        self.erased_ids[index] = None;
        if let Some(own) = own {
            assert_eq!(board, own, "seed {seed}");
            self.count("a reload of a round that was not the last moved in", !is_latest);
            self.count("a reload with an abandoned round", own.abandoned.is_some());
        } else {
            let is_earlier = latest.0.contains(&None) && unfinished.contains(&board.round);
            assert!(is_latest || is_earlier, "seed {seed}: {board:?} is none of {latest:?}");
            assert!(abandoned.is_none() || board.abandoned == *abandoned, "seed {seed}");
            self.count("a new tab with one right round", is_sure && board.round.is_some());
            self.count("a new tab with an earlier round", !is_latest);
        }
    }

    /// Once all news is heard, every tab and the store agree on what was promised.
    pub fn check_settled(&mut self, tabs: &[Tab]) {
        let (seed, expected, store) = (self.seed, &mut self.expected, &tabs[0].store);
        let fresh = Tab::on(&store.copy(), 1);
        let stored = &fresh.app.services.saved;
        if let Err(fault) = expected.ledger.check(&stored.history) {
            panic!("seed {seed}: {fault}");
        }
        assert_eq!(stored.best_streak, expected.best_streak, "seed {seed}");
        let (solved, (fewest, most)) = (stored.ladder.solved, expected.solved);
        assert!((fewest..=most).contains(&solved), "seed {seed}: {solved} of {fewest} solved");
        assert!(expected.step.settles_on(stored.ladder.rung.index()), "seed {seed}: the step");
        assert!(expected.stars.settles_on(stored.ladder.all_stars), "seed {seed}: the stars");
        assert!(expected.muted.settles_on(stored.settings.muted), "seed {seed}: mute");
        assert_eq!(fresh.app.view().problem, None, "seed {seed}");

        let shared = |tab: &Tab| {
            let saved = &tab.app.services.saved;
            let rounds = saved.history.rounds().iter();
            let rounds = Vec::from_iter(rounds.map(|round| (round.id, round.game, round.number)));
            (saved.settings, saved.best_streak, saved.ladder, rounds)
        };
        for tab in tabs {
            let round = &tab.app.services.saved.round;
            if round.has_new_move() && !round.is_over() && !stored.history.lists(round.id) {
                assert!(kept(&stored.round).is_some(), "seed {seed}: a new tab lacks {round:?}");
            }
            assert_eq!(
                (shared(tab), tab.app.view().problem),
                (shared(&fresh), None),
                "seed {seed}"
            );
            let own = tab.store.session().values.clone();
            assert!(!own.contains_key("history"), "seed {seed}: a copy that no clearing reaches");
            for text in own.values().chain(store.values().values()) {
                for id in text.lines().filter_map(|line| line.split_once("&id=")?.1.parse().ok()) {
                    assert!(id == 0 || expected.ids.contains(&id), "seed {seed}: erased {text}");
                }
            }
        }
        (expected.solved, expected.was_refused) = ((solved, solved), false);
        store.disk().has_raced = false;
        self.count("a full history", stored.history.rounds().len() == 10);
    }
}

pub fn check_nothing_is_left(tabs: &[Tab]) {
    for tab in tabs {
        let own = tab.store.session().values.clone();
        assert_eq!((tab.store.values(), own), Default::default());
    }
}
