use super::*;

#[test]
fn a_win_on_the_last_cell_is_counted_once() {
    let mut tab = Tab::friends();
    tab.mark("a1 b1 c1 a2 b2 c2 b3 a3 c3 c3").wait(60_000);
    assert_eq!((tab.outcome(), tab.tally(), tab.numbers()), (X_WINS, [1, 0, 0], vec![1]));
    tab.send(Event::ToggleSize).mark(crate::fixtures::WON_ON_MOVE_25).wait(60_000);
    assert_eq!((tab.outcome(), tab.tally(), tab.numbers()), (X_WINS, [2, 0, 0], vec![2, 1]));
}

#[test]
fn friends_have_their_own_tally_and_no_streak() {
    let mut tab = Tab::new();
    tab.win().send(Event::ToggleTwoPlayer).mark("a1 b2 c3 b1 b3 a3 c1 c2 a2");
    assert_eq!((tab.tally(), tab.streaks()), ([0, 0, 1], (1, 1)));
    assert_eq!(tab.send(Event::ResetScores).tally(), [0; 3]);
    assert_eq!(tab.send(Event::ToggleTwoPlayer).tally(), [1, 0, 0]);
    assert_eq!((tab.send(Event::ResetScores).tally(), tab.streaks()), ([0; 3], (1, 1)));
}

#[test]
fn only_passing_the_best_streak_is_a_record() {
    let mut tab = Tab::new();
    assert_eq!(tab.win().view().note, Some(Note::NewRecord));
    assert_eq!(tab.restart().view().note, None);
    assert_eq!(tab.lose().streaks(), (0, 1));
    assert_eq!((tab.restart().win().view().note, tab.streaks()), (None, (1, 1)));
    assert_eq!((tab.restart().win().view().note, tab.streaks()), (Some(Note::NewRecord), (2, 2)));
}

#[test]
fn a_draw_ends_the_streak() {
    let mut tab = Tab::new();
    tab.win().send(Event::Level(Level::Hard));
    while let Some((best, _)) = crate::Solver::new().best_move(&tab.view().round.game.board()) {
        tab.play(best.name());
    }
    assert_eq!((tab.tally(), tab.streaks()), ([1, 0, 1], (0, 1)));
}

#[test]
fn an_assisted_win_is_counted_and_tagged_but_leaves_the_streak() {
    let mut tab = Tab::new();
    tab.win().restart().play("b2").send(Event::Undo).win();
    assert_eq!((tab.tally(), tab.streaks()), ([2, 0, 0], (1, 1)));
    assert_eq!(tab.view().note, Some(Note::AssistedWin));
    let tags: Vec<bool> = tab.view().history.iter().map(|round| round.assisted).collect();
    assert_eq!(tags, [true, false]);
    tab.restart().play("b2").send(Event::Undo).lose();
    assert_eq!((tab.streaks(), tab.view().note), ((0, 1), Some(Note::WorthReviewing)));
}

#[test]
fn the_history_keeps_ten_and_counts_on_across_reloads_until_cleared() {
    let mut tab = Tab::new();
    for _ in 0..6 {
        assert!(tab.lose().restart().lose().numbers().len() <= 10);
        tab = tab.reloaded();
    }
    assert_eq!(tab.numbers(), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(tab.send(Event::ClearHistory).reloaded().numbers(), []);
    assert_eq!(tab.lose().numbers(), [1]);
}
