//! Several tabs on one store, which may fail at any write.

use std::collections::HashSet;

use super::*;
use crate::fixtures::sweep;

fn two_tabs() -> (Tab, Tab) {
    let mut first = Tab::new();
    let second = first.play("a1").reloaded();
    (first, second)
}

#[test]
fn a_tab_that_makes_no_move_leaves_anothers_round_stored() {
    let first_move = Event::FirstMove(FirstMove::Always(Mark::O));
    for event in [
        Event::Level(Level::Hard),
        Event::ToggleSize,
        Event::ToggleTwoPlayer,
        Event::MainButton,
        Event::Undo,
        Event::Hint,
    ] {
        let (first, mut second) = two_tabs();
        second.send(first_move).send(event).wait(1_000);
        let resumed = first.reloaded();
        assert_eq!(
            (resumed.moves(), resumed.view().round.level, resumed.view().round.assisted),
            (first.moves(), Level::Medium, false),
            "{event:?}"
        );
    }
}

#[test]
fn a_round_played_on_differently_is_two_rounds() {
    let (mut first, mut second) = two_tabs();
    first.play("b1 a2");
    second.wait(60_000).play("b1").wait(10_000);
    let forfeits: Vec<bool> =
        first.reloaded().view().history.iter().map(|round| round.forfeit).collect();
    assert_eq!((forfeits, first.reloaded().view().problem), (vec![true, false], None));
}

#[test]
fn the_same_game_begun_in_two_tabs_with_one_seed_is_two_rounds() {
    let mut first = Tab::new();
    let mut second = first.reloaded();
    first.play("a1");
    second.play("a1 b1 a2");
    assert_eq!(first.play("b1 a2").numbers(), [2, 1]);
}

#[test]
fn an_erase_reaches_a_tab_that_slept_through_it() {
    let legacy = Memory::holding([("version", "1"), ("style", "fixed")]);
    for (store, is_written_again) in
        [(legacy.copy(), false), (legacy, true), (Tab::new().store, true)]
    {
        let (mut eraser, mut sleeper) = (Tab::on(&store, 1), Tab::on(&store, 2));
        sleeper.win().restart().win().restart().win().restart().play("a1");
        eraser.send(Event::Erase);
        if is_written_again {
            eraser.send(Event::ToggleMute);
        }
        assert_eq!(
            (sleeper.send(Event::Style(Style::Fixed)).moves().as_str(), sleeper.tally()),
            ("", [0; 3])
        );
        assert_eq!((sleeper.win().streaks(), eraser.reloaded().numbers()), ((1, 1), vec![1]));
    }
}

#[test]
fn settings_reach_the_other_tab_at_once() {
    let (mut first, mut second) = two_tabs();
    let [o, x] = [Mark::O, Mark::X].map(|mark| Event::FirstMove(FirstMove::Always(mark)));
    for event in [
        Event::Theme("neon"),
        Event::ToggleMute,
        Event::ToggleTimer,
        Event::Style(Style::Mixed),
        o,
        Event::Theme(""),
    ] {
        let settings = first.send(event).view().settings;
        assert_eq!(second.send(Event::StoreChanged).view().settings, settings);
    }
    assert_eq!(second.play("b1").app.deadline(), None);
    first.send(Event::MainButton).wait(1_000);
    assert_eq!(second.send(x).reloaded().view().settings.first_move(), FirstMove::Always(Mark::X));
    assert_eq!(first.send(Event::StoreChanged).moves(), "");
}

#[test]
fn a_save_that_fails_at_any_write_costs_no_later_round() {
    for writes in 0..12 {
        let mut tab = Tab::new();
        tab.store.0.borrow_mut().writes_left = Some(writes);
        tab.lose().store.0.borrow_mut().writes_left = None;
        let mut tab = tab.reloaded();
        let listed = tab.restart().numbers().len();
        assert_eq!(tab.lose().restart().lose().reloaded().numbers().len(), listed + 2, "{writes}");
    }
}

/// What the store must hold, going by what each tab was seen to do.
#[derive(Default)]
struct Expected {
    /// Newest first. A round that two tabs finish in the same way is one.
    rounds: Vec<(u32, crate::Game)>,
    /// Those of tabs that said that nothing is being saved, which may be listed or not.
    doubtful: HashSet<u32>,
    best: u32,
    /// The tab that moved last, and its board since, while that is unfinished.
    mover: Option<(usize, crate::Game)>,
}

#[test]
fn no_order_of_events_reloads_and_failed_writes_loses_or_doubles_anything() {
    const OTHERS: [Event<'static>; 9] = [
        Event::Level(Level::Easy),
        Event::Level(Level::Easy),
        Event::Level(Level::Medium),
        Event::ToggleTwoPlayer,
        Event::MainButton,
        Event::Undo,
        Event::StoreChanged,
        Event::FirstMove(FirstMove::Alternate),
        Event::ToggleMute,
    ];
    let mut seen = [0; 4];
    for seed in 0..sweep(12, 400) as u32 {
        let (mut rng, store, mut expected) =
            (Rng::new(seed), Memory::default(), Expected::default());
        // One seed for all, as under a test's fixed `Math.random`.
        let mut tabs: Vec<Tab> = (0..2 + seed % 2).map(|_| Tab::on(&store, seed)).collect();
        let mut is_stopped = [false; 3];
        // Tabs that have moved to one position of one round hold it alike, and either may leave it.
        let mut moved_to = [None; 3];
        for _ in 0..1_000 {
            let index = rng.below(tabs.len());
            let tab = &mut tabs[index];
            let roll = rng.below(300);
            if roll < 12 {
                (*tab, is_stopped[index]) = (tab.reloaded(), false);
                continue;
            }
            let event = match roll {
                12 => Event::Erase,
                13 if !is_stopped[index] => Event::ClearHistory,
                ..70 => OTHERS[rng.below(OTHERS.len())],
                _ => rng
                    .pick(tab.view().round.game.board().legal_moves())
                    .map_or(Event::MainButton, Event::Press),
            };
            store.0.borrow_mut().writes_left =
                (roll > 13 && rng.below(60) == 0).then(|| rng.below(4));
            let news = tab.send(event).wait(400).take_news();
            store.0.borrow_mut().writes_left = None;

            let (view, is_real) = (tab.view(), tab.app.screen().mode() == Mode::Round);
            let fails = news.contains(&News::Problem(Problem::NotSaving));
            is_stopped[index] = (is_stopped[index] && event != Event::Erase) || fails;
            match event {
                Event::Erase => expected = Expected::default(),
                Event::ClearHistory => expected.rounds.clear(),
                _ => {}
            }
            let round = (view.round.id, view.round.game);
            if is_real && news.contains(&News::Ended) {
                if is_stopped[index] {
                    expected.doubtful.extend(fails.then_some(round.0));
                } else {
                    if !expected.rounds.iter().take(10).any(|&listed| listed == round) {
                        expected.rounds.insert(0, round);
                    }
                    expected.best = expected.best.max(view.streak);
                    seen[0] += 1;
                }
            }
            let has_moved = is_real
                && view.round.has_human_move()
                && news.iter().any(|news| matches!(news, News::Moved(..)));
            let holds = |(mover, _): (usize, _)| moved_to[mover] == moved_to[index];
            if fails || (expected.mover.is_some_and(holds) && !has_moved) {
                expected.mover = None;
            } else if has_moved && !is_stopped[index] {
                moved_to[index] = Some(round);
                expected.mover = view.round.outcome().is_none().then_some((index, round.1));
            }

            let fresh = Tab::on(&store.copy(), 1).view();
            let is_sure = |round: &(u32, crate::Game)| !expected.doubtful.contains(&round.0);
            let listed: Vec<_> =
                fresh.history.iter().map(|round| (round.id, round.game)).filter(is_sure).collect();
            let room = 10 - (fresh.history.len() - listed.len());
            assert!(
                expected.rounds.iter().copied().filter(is_sure).take(room).eq(listed),
                "seed {seed}"
            );
            assert!(fresh.best_streak >= expected.best && fresh.problem.is_none(), "seed {seed}");
            assert!(
                fresh.best_streak == expected.best || !expected.doubtful.is_empty(),
                "seed {seed}"
            );
            if let Some((mover, game)) = expected.mover {
                assert_eq!(fresh.round.game, game, "seed {seed}");
                seen[1] += usize::from(mover != index);
            }
            seen[2] += usize::from(fails);
            seen[3] += usize::from(event == Event::Erase);
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "too little was exercised: {seen:?}");
}
