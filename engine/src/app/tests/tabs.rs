//! Several tabs on one store, case by case. `many_tabs` mixes the cases at random.

use super::*;

fn two_tabs() -> (Tab, Tab) {
    let mut first = Tab::new();
    let second = first.play("a1").another();
    (first, second)
}

#[test]
fn a_tab_that_makes_no_move_costs_another_nothing() {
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
            (resumed.moves(), resumed.view().round.players.level, resumed.view().round.assisted),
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
        first.reloaded().view().history.rounds().iter().map(|round| round.forfeit).collect();
    assert_eq!((forfeits, first.reloaded().view().problem), (vec![true, false], None));
}

#[test]
fn the_same_game_begun_in_two_tabs_with_one_seed_is_two_rounds() {
    let mut first = Tab::new();
    let mut second = first.another();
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
fn a_stale_tab_loses_neither_the_record_nor_entries_nor_settings() {
    let mut first = Tab::new();
    let mut stale = first.another();
    first.send(Event::Theme("neon")).win();
    stale.send(Event::ToggleMute).lose();
    let fresh = stale.reloaded();
    assert_eq!((fresh.numbers(), fresh.streaks()), (vec![2, 1], (0, 1)));
    assert_eq!((fresh.view().settings.theme(), fresh.view().settings.muted), (&b"neon"[..], true));
    assert_eq!(first.send(Event::StoreChanged).numbers(), [2, 1]);
}

#[test]
fn a_round_finished_in_two_tabs_is_listed_once() {
    let mut first = Tab::new();
    let mut second = first.play("a1 b1").another();
    first.play("a2");
    assert_eq!((second.play("a2").outcome(), second.reloaded().numbers()), (O_WINS, vec![1]));
}

#[test]
fn a_stale_tab_does_not_bring_back_a_cleared_history() {
    let mut first = Tab::new();
    let mut stale = first.lose().restart().lose().another();
    first.send(Event::ClearOrRestoreHistory);
    assert_eq!(stale.lose().reloaded().numbers(), [1]);
}

#[test]
fn a_reload_gives_each_tab_its_own_round_and_a_new_tab_the_last_moved_in() {
    let (mut first, mut second) = two_tabs();
    second.restart().play("c3");
    assert_eq!([first.reloaded().moves(), second.reloaded().moves()], ["a1 b2", "c3 b2"]);
    assert_eq!(first.another().moves(), "c3 b2");
    first.restart();
    assert_eq!(first.reloaded().send(Event::Undo).moves(), "a1 b2");
    assert_eq!(first.another().moves(), "c3 b2");
}

#[test]
fn leaving_a_round_in_a_duplicate_leaves_it_in_play_in_the_original() {
    let mut original = Tab::new();
    let mut copy = Tab::with(&original.play("a1").store.for_duplicate(), 2);
    assert_eq!(copy.moves(), "a1 b2");
    copy.restart();
    let resumed = original.send(Event::StoreChanged).reloaded();
    assert_eq!((resumed.moves().as_str(), resumed.view().note), ("a1 b2", None));
}

/// Two tabs with a clock running in each, whose writes from now on are slow to arrive.
fn racing_tabs(rounds_before: usize) -> (Tab, Tab) {
    let mut first = Tab::new();
    (0..rounds_before).for_each(|_| _ = first.lose().restart());
    let mut second = first.another();
    first.play("a1");
    second.play("c3").store.disk().lags = true;
    (first, second)
}

fn exchange_news(first: &mut Tab, second: &mut Tab) {
    for _ in 0..3 {
        for tab in [&mut *first, &mut *second] {
            tab.store.receive(usize::MAX);
            tab.send(Event::StoreChanged);
        }
    }
    assert_eq!(first.numbers(), second.numbers());
}

#[test]
fn rounds_that_end_in_the_same_instant_are_both_listed() {
    for (before, numbers) in [(0, 1..=2), (9, 2..=11), (12, 5..=14)] {
        let (mut first, mut second) = racing_tabs(before);
        first.wait(10_000);
        second.wait(10_000);
        exchange_news(&mut first, &mut second);
        assert_eq!(first.another().numbers(), Vec::from_iter(numbers.rev()));
        assert!(first.view().history.rounds()[..2].iter().all(|round| round.forfeit));
    }
}

#[test]
fn a_lesser_record_that_is_written_later_does_not_replace_a_greater() {
    let mut first = Tab::new();
    let mut second = first.another();
    first.store.disk().lags = true;
    first.win().restart().win();
    second.win();
    exchange_news(&mut first, &mut second);
    assert_eq!(second.another().streaks(), (0, 2));
}

#[test]
fn the_same_game_played_after_each_of_many_reloads_with_one_seed_is_always_listed() {
    let mut tab = Tab::friends();
    for number in 1..=40 {
        tab = tab.mark("a1 a2 b1 b2 c1").reloaded();
        assert_eq!(tab.numbers()[0], number);
    }
}

#[test]
fn a_round_that_ends_in_the_instant_of_a_clear_or_a_restore_is_kept() {
    for (presses, count) in [(1, 1), (2, 10), (3, 1)] {
        let (mut first, mut second) = racing_tabs(12);
        (0..presses).for_each(|_| _ = first.send(Event::ClearOrRestoreHistory));
        second.wait(10_000);
        exchange_news(&mut first, &mut second);
        let history = first.another().view().history;
        assert_eq!((history.rounds().len(), history.newest().forfeit), (count, true));
    }
}

#[test]
fn a_round_that_ends_in_the_instant_of_an_erase_is_erased_too() {
    for wakes_in_time in [true, false] {
        let (mut first, mut second) = racing_tabs(1);
        first.send(Event::Erase);
        second.wait(10_000);
        if wakes_in_time {
            exchange_news(&mut first, &mut second);
            assert!(first.store.values().is_empty());
        }
        first.store.receive(usize::MAX);
        assert_eq!(first.another().numbers(), []);
        assert_eq!(first.send(Event::ToggleMute).another().numbers(), []);
    }
}

#[test]
fn an_erase_leaves_nothing_in_another_tab_even_one_that_was_away_from_the_page() {
    for is_away in [false, true] {
        let mut first = Tab::on(&Memory::holding([("style", "fixed")]), 1);
        // Format 1 kept a copy of each write there.
        for key in ["version", "birth", "history", "best"] {
            first.store.session().values.insert(key.into(), "1".into());
        }
        first.win().restart().play("a1").another().send(Event::Erase);
        if is_away {
            first = first.reloaded();
        }
        assert_eq!(first.send(Event::StoreChanged).moves(), "");
        assert!(first.store.values().is_empty() && first.store.session().values.is_empty());
    }
}

#[test]
fn the_next_puzzle_in_an_old_tab_keeps_the_step_reached_in_another() {
    let mut first = Tab::after(&[Event::Puzzles]);
    let mut second = first.wait(0).another();
    second.send(Event::Puzzles).send(Event::Harder).send(Event::Harder);
    assert_eq!(first.solve().send(Event::NextPuzzle).step_and_solved(), Some((3, 1)));
    assert_eq!(second.another().send(Event::Puzzles).step_and_solved(), Some((3, 1)));
}

#[test]
fn a_solved_daily_outlasts_a_wrong_try_in_a_tab_that_has_not_heard_of_it() {
    let opening = [Event::Date(20_816), Event::Puzzles, Event::Daily];
    for is_refused in [true, false] {
        let mut first = Tab::after(&opening);
        let mut second = first.send(Event::ToggleMute).another();
        opening.into_iter().for_each(|event| _ = second.send(event));
        first.store.disk().full = is_refused;
        first.store.disk().lags = !is_refused;
        first.solve().store.disk().full = false;
        second.fail();
        exchange_news(&mut first, &mut second);
        assert_eq!(second.store.get("daily"), "363xs ");
    }
}

#[test]
fn a_new_tab_takes_up_the_unfinished_round_last_moved_in_even_if_another_has_ended_since() {
    let mut tabs = [Tab::new()].into_iter().flat_map(|tab| [tab.another(), tab.another(), tab]);
    let [mut first, mut second, mut third] = std::array::from_fn(|_| tabs.next().unwrap());
    first.play("c1");
    second.play("c3");
    third.lose();
    assert_eq!(third.another().moves(), "c3 b2");
    assert_eq!(second.wait(10_000).another().moves(), "c1 b2");
    assert_eq!(first.wait(10_000).another().moves(), "");
}

#[test]
fn a_round_that_another_tab_took_up_and_left_is_still_there_for_a_new_tab() {
    let (mut first, mut second) = two_tabs();
    second.restart().lose();
    assert_eq!(first.send(Event::StoreChanged).another().moves(), "a1 b2");

    let (mut first, mut second) = two_tabs();
    second.play("b1 a2");
    assert_eq!(first.send(Event::StoreChanged).another().moves(), "");
}
