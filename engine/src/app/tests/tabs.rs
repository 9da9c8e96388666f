//! Several tabs on one store, which may fail at any write.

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
fn a_save_that_fails_at_any_write_costs_no_later_round() {
    for writes in 0..12 {
        let mut tab = Tab::new();
        tab.store.disk().writes_left = Some(writes);
        tab.lose().store.disk().writes_left = None;
        let mut tab = tab.reloaded();
        let listed = tab.restart().numbers().len();
        assert_eq!(tab.lose().restart().lose().reloaded().numbers().len(), listed + 2, "{writes}");
    }
}
