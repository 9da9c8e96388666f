//! Playing as O: all that speaks of the player follows the person, not the mark.

use super::*;

/// As O, and starting, so that the usual games can be played.
fn as_o() -> Tab {
    let first = Event::FirstMove(FirstMove::Always(Mark::O));
    Tab::after(&[Event::Style(Style::Fixed), Event::YouPlay(Mark::O), first])
}

#[test]
fn it_applies_at_once_to_a_board_with_no_human_mark_and_otherwise_from_the_next_round() {
    let mut tab = Tab::new();
    assert_eq!(tab.send(Event::YouPlay(Mark::O)).wait(400).moves(), "b2");
    assert_eq!(tab.send(Event::YouPlay(Mark::X)).wait(400).moves(), "");
    tab.play("a1").send(Event::YouPlay(Mark::O));
    for tab in [&tab, &tab.reloaded()] {
        assert_eq!((tab.moves().as_str(), tab.view().round.players.you), ("a1 b2", Mark::X));
    }
    assert_eq!(tab.restart().view().round.players.you, Mark::O);
    assert_eq!(tab.another().view().round.players.you, Mark::O);
}

#[test]
fn scores_streak_notes_and_history_follow_the_person() {
    let mut tab = as_o();
    tab.mark("b1").app.services.rng = Rng::new(WINNING_SEED);
    let view = tab.wait(400).play("a2 a1 c1 a3").view();
    assert_eq!((tab.outcome(), tab.tally(), tab.streaks()), (O_WINS, [1, 0, 0], (1, 1)));
    assert!(view.is_joyful() && view.note == Some(Note::NewRecord));
    let view = tab.restart().play("a1 b1 a2").view();
    assert_eq!((tab.outcome(), tab.tally(), tab.streaks()), (X_WINS, [1, 1, 0], (0, 1)));
    assert!(!view.is_joyful() && view.note == Some(Note::WorthReviewing));

    let history = tab.send(Event::YouPlay(Mark::X)).reloaded().view().history;
    assert!(history.rounds().iter().map(|round| round.players.of(Mark::O)).eq([Player::You; 2]));
    tab.send(Event::ReviewEntry(0)).wait(0);
    assert_eq!((tab.offers(Event::Retry), tab.view().mark), (true, Some(Mark::O)));
}

#[test]
fn the_timer_and_undo_follow_the_person() {
    let mut tab = Tab::after(&[Event::Style(Style::Fixed), Event::YouPlay(Mark::O)]);
    assert_eq!((tab.wait(60_000).moves().as_str(), tab.offers(Event::Undo)), ("b2", false));
    assert_eq!(tab.play("a1").send(Event::Undo).moves(), "b2");
    assert_eq!((tab.play("a1").wait(10_000).outcome(), tab.tally()), (X_WINS, [0, 1, 0]));
}

#[test]
fn a_link_carries_it_and_one_without_it_means_x() {
    let mut tab = as_o();
    let code = tab.play("a1").code();
    assert_eq!(Tab::opening(&code).view().round.players.you, Mark::O);
    assert_eq!(tab.send(Event::Paste("moves=a1&vs=hard")).view().round.players.you, Mark::X);
}

#[test]
fn between_friends_x_stays_player_one() {
    let mut tab = as_o();
    assert_eq!(tab.send(Event::ToggleTwoPlayer).mark("a1 a2 b1 b2 c1").tally(), [0, 1, 0]);
}
