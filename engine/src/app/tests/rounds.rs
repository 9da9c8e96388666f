use super::*;
use crate::Size;

#[test]
fn the_reply_lands_at_400_ms_and_not_before() {
    let mut tab = Tab::new();
    tab.mark("a1 c3").wait(399).send(Event::Tick);
    assert_eq!(tab.moves(), "a1");
    assert!(!tab.view().takes_marks);
    tab.wait(1);
    assert_eq!(
        tab.take_news(),
        [News::Moved(Mark::X, cell("a1")), News::Moved(Mark::O, cell("b2"))]
    );
}

#[test]
fn a_stale_reply_never_lands() {
    let hard = Event::Level(Level::Hard);
    for event in [Event::MainButton, Event::Undo, hard, Event::ToggleSize, Event::ToggleTwoPlayer] {
        let mut tab = Tab::new();
        tab.mark("a1").wait(300).send(event).wait(5_000);
        assert_eq!(tab.moves(), "", "{event:?}");
    }
}

#[test]
fn a_reply_does_not_come_early_after_move_undo_move() {
    let mut tab = Tab::new();
    tab.mark("a1").wait(300).send(Event::Undo).mark("a1").wait(399).send(Event::Tick);
    assert_eq!(tab.moves(), "a1");
    assert_eq!(tab.wait(1).moves(), "a1 b2");
}

#[test]
fn a_taken_cell_buzzes_and_a_finished_board_takes_no_marks() {
    let mut tab = Tab::new();
    tab.lose().take_news();
    tab.mark("a1 c3 e5");
    assert_eq!(tab.take_news(), [News::Taken(cell("a1"))]);
    assert_eq!(tab.moves(), "a1 b2 b1 c1 a2 a3");
}

#[test]
fn the_board_clears_after_its_fade_and_ignores_presses_until_then() {
    let mut tab = Tab::new();
    tab.play("a1").send(Event::MainButton).wait(199);
    tab.mark("c3").send(Event::MainButton).send(Event::Undo).send(Event::Tick);
    assert_eq!(
        (tab.moves().as_str(), tab.view().is_fading(), tab.offers(Event::Undo)),
        ("a1 b2", true, false)
    );
    tab.wait(1);
    assert_eq!((tab.moves().as_str(), tab.view().is_fading()), ("", false));
    assert_eq!((tab.tally(), tab.numbers()), ([0; 3], vec![]));
}

#[test]
fn an_empty_board_has_nothing_to_fade() {
    assert_eq!(Tab::new().send(Event::MainButton).mark("a1").moves(), "a1");
}

#[test]
fn undo_goes_back_to_the_humans_turn_and_redo_replays() {
    let mut tab = Tab::new();
    assert_eq!((tab.offers(Event::Undo), tab.offers(Event::Redo)), (false, false));
    tab.play("a1 b1").send(Event::Undo);
    assert_eq!((tab.moves().as_str(), tab.view().takes_marks), ("a1 b2", true));
    assert!(tab.offers(Event::Redo));
    assert_eq!(tab.send(Event::Undo).moves(), "");
    assert_eq!(tab.send(Event::Redo).moves(), "a1 b2");
    assert_eq!(tab.send(Event::Redo).send(Event::Redo).moves(), "a1 b2 b1 c1");
    tab.send(Event::Undo).mark("c3");
    assert!(!tab.offers(Event::Redo));
}

#[test]
fn redo_of_an_unanswered_move_waits_for_the_reply() {
    let mut tab = Tab::new();
    tab.mark("a1").send(Event::Undo).send(Event::Redo);
    assert_eq!(tab.wait(399).moves(), "a1");
    assert_eq!(tab.wait(1).moves(), "a1 b2");
}

#[test]
fn between_friends_undo_and_redo_go_one_mark() {
    let mut tab = Tab::friends();
    assert_eq!(tab.mark("a1 b2 c3").send(Event::Undo).send(Event::Undo).moves(), "a1");
    assert_eq!(tab.send(Event::Redo).moves(), "a1 b2");
}

#[test]
fn undo_leaves_the_ais_opening_move() {
    let mut tab = Tab::new();
    tab.send(Event::FirstMove(FirstMove::Always(Mark::O))).wait(400);
    assert_eq!((tab.moves().as_str(), tab.offers(Event::Undo)), ("b2", false));
    assert_eq!(tab.play("a1").send(Event::Undo).send(Event::Undo).moves(), "b2");
}

#[test]
fn an_abandoned_round_comes_back_as_it_was_until_the_next_human_move() {
    let hard = Event::Level(Level::Hard);
    for event in [Event::MainButton, hard, Event::ToggleSize, Event::ToggleTwoPlayer] {
        let mut tab = Tab::new();
        let before = tab.play("a1").view().round;
        tab.send(event).wait(200).restart();
        assert!(tab.offers(Event::Undo));
        assert_eq!(tab.send(Event::Undo).view().round, before, "{event:?}");
        assert!(!tab.view().round.assisted);

        tab.send(event).wait(200).mark("c3").send(Event::Undo).send(Event::Undo);
        assert_eq!(tab.moves(), "", "{event:?}");
    }
}

#[test]
fn an_abandoned_round_is_offered_back_even_after_a_reload() {
    let mut tab = Tab::new();
    assert_eq!(tab.play("a1 b1").restart().view().note, Some(Note::CanRestore));
    let mut tab = tab.reloaded();
    assert_eq!(tab.view().note, Some(Note::CanRestore));
    assert_eq!(tab.send(Event::Undo).moves(), "a1 b2 b1 c1");
    assert_eq!((tab.view().note, tab.view().round.assisted), (None, false));
    assert_eq!(tab.restart().play("a1").view().note, None);
}

#[test]
fn a_new_level_mode_or_board_starts_a_round_and_keeps_the_score() {
    let mut tab = Tab::new();
    tab.lose().restart().play("a1").send(Event::Level(Level::Medium));
    assert_eq!(tab.moves(), "a1 b2");
    tab.send(Event::ToggleSize)
        .send(Event::ToggleTwoPlayer)
        .mark("e5")
        .send(Event::Level(Level::Medium));
    let round = tab.view().round;
    assert_eq!((round.game.size(), round.players.two_player), (Size::Five, false));
    assert_eq!((tab.moves().as_str(), tab.tally()), ("", [0, 1, 0]));
}

#[test]
fn each_level_can_be_chosen_and_is_remembered() {
    let mut tab = Tab::new();
    for level in [Level::Easy, Level::Hard, Level::Medium] {
        assert_eq!(tab.send(Event::Level(level)).view().round.players.level, level);
        assert_eq!(tab.reloaded().view().round.players.level, level);
    }
}

#[test]
fn alternate_flips_after_each_finished_round_only() {
    let first = |tab: &Tab| tab.view().round.game.first();
    let mut tab = Tab::after(&[Event::ToggleTwoPlayer, Event::FirstMove(FirstMove::Alternate)]);
    assert_eq!(first(tab.mark("a1").restart()), Mark::X);
    assert_eq!(first(tab.mark("a1 a2 b1 b2 c1").restart()), Mark::O);
    assert_eq!(first(&tab.reloaded()), Mark::O);
    assert_eq!(first(tab.mark("a1 a2 b1 b2 c1").restart()), Mark::X);
}

#[test]
fn a_new_first_move_applies_at_once_to_a_board_with_no_human_mark() {
    let mut tab = Tab::new();
    tab.play("a1").send(Event::Undo).send(Event::FirstMove(FirstMove::Always(Mark::O)));
    assert_eq!(tab.view().round.game.first(), Mark::O);
    assert_eq!(tab.wait(400).send(Event::FirstMove(FirstMove::Always(Mark::X))).moves(), "");
}

#[test]
fn choosing_alternate_gives_the_next_round_to_whoever_did_not_start_the_last() {
    let alternate = Event::FirstMove(FirstMove::Alternate);
    assert_eq!(Tab::new().lose().send(alternate).restart().view().round.game.first(), Mark::O);
    assert_eq!(Tab::new().lose().restart().send(alternate).view().round.game.first(), Mark::O);
}

#[test]
fn a_new_first_move_waits_for_the_round_in_progress() {
    let mut tab = Tab::friends();
    tab.mark("a1").send(Event::FirstMove(FirstMove::Always(Mark::O)));
    assert_eq!(tab.moves(), "a1");
    for _ in 0..2 {
        assert_eq!(tab.restart().mark("a1 a2 b1 b2 c1").outcome(), O_WINS);
    }
}

#[test]
fn undoing_a_finished_round_is_practice_over_the_real_one() {
    let mut tab = Tab::new();
    let (real, stored) = (tab.lose().view(), tab.store.values());
    tab.send(Event::Undo);
    assert_eq!((tab.moves().as_str(), tab.view().note), ("a1 b2 b1 c1", Some(Note::Practice)));
    tab.send(Event::Level(Level::Hard)).send(Event::ToggleTwoPlayer).mark("a3 c3 a2");
    assert_eq!((tab.outcome(), tab.tally(), tab.store.values()), (X_WINS, [0; 3], stored));
    assert_eq!(tab.send(Event::MainButton).view(), real);
}

#[test]
fn changing_the_board_leaves_practice() {
    let mut tab = Tab::new();
    let view = tab.lose().send(Event::Undo).send(Event::ToggleSize).view();
    assert_eq!((view.note, view.round.game.size()), (None, Size::Five));
}
