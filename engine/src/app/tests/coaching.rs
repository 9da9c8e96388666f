use super::*;
use crate::Value;

#[test]
fn values_show_on_a_humans_turn_once_they_are_known() {
    let mut tab = Tab::new();
    assert_eq!(tab.send(Event::ToggleCoach).view().values(), None);
    assert_eq!(tab.wait(0).view().values().unwrap().value(cell("b2")), Some(Value::Draw));
    assert_eq!(tab.mark("a1").wait(399).view().values(), None);
    assert_eq!(*tab.wait(1).view().values().unwrap().board(), tab.view().round.game.board());
    assert_eq!(tab.send(Event::ToggleCoach).view().values(), None);
    assert_eq!(tab.claims(), []);
}

#[test]
fn the_sentence_shows_at_once_and_is_told_once_it_covers_the_reply() {
    let mut tab = Tab::new();
    tab.send(Event::ToggleCoach).play("a1 b1").mark("a2").take_news();
    assert_eq!(
        (tab.wait(399).claims(), tab.take_news()),
        (vec![Claim::MissedBlock(cell("a3"))], vec![])
    );
    assert_eq!(
        tab.wait(1).take_news(),
        [News::Moved(Mark::O, cell("a3")), News::Ended, News::Advice]
    );
    assert_eq!(tab.claims(), [Claim::MissedBlock(cell("a3")), Claim::Did(Effect::Wins)]);
    assert_eq!(tab.restart().wait(0).claims(), [Claim::ValuesExplained, Claim::Drawn]);
}

/// Against Easy, with the first seed under which it answers `cell` with `reply`.
fn answered(link: &str, cell: &str, reply: &str) -> Tab {
    let played = |seed| {
        let mut tab = Tab::on(&Memory::default(), seed);
        tab.send(Event::Paste(&format!("{link}&vs=easy&coach=1"))).play(cell);
        tab
    };
    (0..500).map(played).find(|tab| tab.moves().ends_with(reply)).unwrap()
}

#[test]
fn the_ais_own_mistakes_are_pointed_out() {
    let tab = answered("size=5", "c3", "c4");
    assert!(matches!(
        tab.claims()[..],
        [Claim::WasSafe(8), Claim::WasMistake, Claim::CanWinFrom(_)]
    ));
    let tab = answered("first=o&moves=b2", "b1", "b3");
    assert_eq!(tab.claims(), [Claim::AllowedWin(3), Claim::MissedIt, Claim::Drawn]);
}

#[test]
fn rings_are_for_the_side_to_move_and_an_earlier_chance_is_a_faint_mark() {
    let mut tab = Tab::opening("moves=a1b2c3&coach=1");
    let ring = |tab: &Tab, ring| tab.cells(|cell| cell.ring == Some(ring));
    tab.mark("c1").wait(0);
    assert_eq!([ring(&tab, Ring::Good), ring(&tab, Ring::Danger)], ["a3", ""]);
    assert_eq!(tab.cells(|cell| cell.faint_mark == Some(Mark::O)), "b1");
    tab.mark("a3").wait(0);
    assert_eq!([ring(&tab, Ring::Good), ring(&tab, Ring::Danger)], ["", "a2 b3"]);
}

#[test]
fn a_threat_that_has_been_blocked_is_spoken_of_in_the_past() {
    let mut tab = Tab::opening("moves=a1b2&vs=hard&coach=1");
    let claims =
        [Claim::Did(Effect::Threatens(cell("c1"))), Claim::Did(Effect::Blocks), Claim::MustBlock];
    assert_eq!(
        (tab.play("b1").claims(), tab.cells(|cell| cell.ring.is_some())),
        (claims.into(), "a3".into())
    );
}

#[test]
fn a_fork_has_its_true_count_and_a_missed_win_says_if_it_now_loses() {
    let mut tab = Tab::opening("size=5&moves=e4d5e5c2d3a5d4b3c4b4a1d2c3&coach=1");
    assert_eq!(tab.mark("b2").wait(0).claims()[0], Claim::Did(Effect::Forks(4)));
    let mut tab = Tab::opening("size=5&moves=d5b3a4c1d2c3d3b2&coach=1");
    assert_eq!(tab.mark("d1").wait(0).claims()[0], Claim::MissedWinAndLost);
}

#[test]
fn a_mistake_is_explained_by_the_reply_that_punishes_it() {
    let mut tab = Tab::after(&[Event::Paste("moves=a1b2c3&coach=1")]);
    let claims = [Claim::AllowedFork(2), Claim::WouldHaveDrawn, Claim::CanWinFrom(2)];
    assert_eq!(tab.mark("c1").wait(0).claims(), claims);
    assert_eq!(tab.view().remarks()[2].cell, cell("a3"));
}

#[test]
fn a_slower_win_is_no_mistake_and_a_lost_position_is_not_blamed() {
    let mut tab = Tab::after(&[Event::ToggleTwoPlayer, Event::ToggleCoach]);
    let lost = tab.mark("a1 b2 c3 c1 a3 b1").wait(0).claims();
    assert_eq!(lost, [Claim::CouldNotSave(1), Claim::CanWinFrom(1)]);
    tab.send(Event::Paste("moves=a1b1b2c1&coach=1"));
    assert_eq!(tab.mark("a2").wait(0).claims()[..2], [Claim::WonSlowly, Claim::WouldHaveWon(1)]);
    assert_eq!(tab.view().remarks()[1].cell, cell("c3"));
}

#[test]
fn a_hint_names_a_best_move_without_playing_it_and_refills_the_clock() {
    let mut tab = Tab::new();
    tab.play("a1 b1").wait(6_000).take_news();
    let view = tab.send(Event::Hint).wait(0).view();
    let hint = view.remarks()[0];
    assert_eq!((hint.cell, hint.claim), (cell("a3"), Claim::Try(Effect::Blocks)));
    assert_eq!((view.round.assisted, view.clock.seconds, view.values()), (true, 10, None));
    assert_eq!((tab.moves().as_str(), tab.take_news()), ("a1 b2 b1 c1", vec![News::Advice]));
    assert_eq!(tab.mark("a3").send(Event::Hint).wait(0).claims(), []);
}

#[test]
fn the_coach_stops_the_clock_and_makes_the_round_assisted() {
    let mut tab = Tab::new();
    tab.play("a1").wait(6_000).send(Event::ToggleCoach).wait(60_000).send(Event::ToggleCoach);
    let view = tab.view();
    assert_eq!((view.round.assisted, view.clock.seconds, view.clock.running), (true, 10, true));
}

#[test]
fn a_round_that_comes_back_does_not_switch_the_coach() {
    let mut tab = Tab::new();
    let round = tab.play("a1").restart().send(Event::ToggleCoach).send(Event::Undo).view().round;
    assert_eq!((tab.moves().as_str(), round.coach, round.assisted), ("a1 b2", true, true));
}

#[test]
fn a_coach_left_on_counts_from_the_first_mark_and_never_backwards() {
    let mut tab = Tab::new();
    assert!(!tab.lose().send(Event::ToggleCoach).view().round.assisted);
    assert!(tab.restart().mark("a1").view().round.assisted);
    assert_eq!(tab.restart().send(Event::ToggleCoach).win().streaks(), (1, 1));
}

#[test]
fn in_a_drawn_position_a_hint_points_out_the_best_trap() {
    let mut tab = Tab::new();
    let trap = [Claim::TryTrap, Claim::FewSafeReplies { safe: 1, replies: 8 }, Claim::Drawn];
    assert_eq!(tab.send(Event::Hint).wait(0).claims(), trap);
    assert_eq!(tab.cells(|cell| cell.ring == Some(Ring::Good)), "a1");
}
