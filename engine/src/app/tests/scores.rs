//! The scores, the streak and the history, and taking back their removal.

use super::*;

/// Plays the round to its end, and returns the remark on it.
fn play_perfectly(tab: &mut Tab) -> Option<Note> {
    while let Some((best, _)) = crate::Solver::new().best_move(&tab.view().round.game.board()) {
        tab.play(best.name());
    }
    tab.view().note
}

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
    assert_eq!(tab.send(Event::ResetOrRestoreScores).tally(), [0; 3]);
    assert_eq!(tab.send(Event::ToggleTwoPlayer).tally(), [1, 0, 0]);
    assert_eq!((tab.send(Event::ResetOrRestoreScores).tally(), tab.streaks()), ([0; 3], (1, 1)));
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
    play_perfectly(tab.win().send(Event::Level(Level::Hard)));
    assert_eq!((tab.tally(), tab.streaks()), ([1, 0, 1], (0, 1)));
}

#[test]
fn only_an_unaided_draw_against_hard_is_praised() {
    let mut tab = Tab::after(&[Event::Style(Style::Fixed), Event::Level(Level::Hard)]);
    assert_eq!(play_perfectly(&mut tab), Some(Note::PerfectDraw));
    assert_eq!(play_perfectly(tab.restart().send(Event::Hint)), None);
    tab.send(Event::ToggleTwoPlayer);
    assert_eq!((play_perfectly(&mut tab), tab.tally()), (None, [0, 0, 1]));
}

#[test]
fn the_coach_is_help_only_with_a_mark_on_the_board() {
    let mut tab = Tab::new();
    tab.send(Event::ToggleCoach).wait(0).send(Event::ToggleCoach).win();
    assert_eq!((tab.view().history.rounds()[0].assisted, tab.streaks()), (false, (1, 1)));
    tab.restart().play("a1").send(Event::ToggleCoach).send(Event::ToggleCoach);
    assert!(tab.view().round.assisted);
}

#[test]
fn reset_scores_can_be_taken_back_until_the_next_move() {
    let (mut tab, reset) = (Tab::new(), Event::ResetOrRestoreScores);
    assert!(!tab.send(reset).app.view().can_restore_scores);
    assert_eq!(tab.lose().send(reset).tally(), [0; 3]);
    assert!(tab.restart().app.view().can_restore_scores);
    assert!(!tab.send(Event::ToggleTwoPlayer).app.view().can_restore_scores);
    tab.send(Event::Puzzles).solve().send(Event::MainButton);
    assert_eq!(tab.send(Event::ToggleTwoPlayer).send(reset).tally(), [0, 1, 0]);
    assert_eq!(tab.send(reset).play("a1").send(reset).tally(), [0; 3]);
}

#[test]
fn clear_history_can_be_taken_back_until_the_next_move() {
    let (mut tab, clear) = (Tab::new(), Event::ClearOrRestoreHistory);
    tab = tab.lose().restart().lose().send(clear).reloaded();
    assert_eq!((tab.numbers(), tab.another().view().can_restore_history), (vec![], false));
    tab.send(Event::Puzzles).solve().send(Event::MainButton);
    assert!(tab.restart().app.view().can_restore_history);
    assert_eq!(tab.send(clear).reloaded().numbers(), [2, 1]);
    assert_eq!(tab.send(clear).play("a1").reloaded().send(clear).numbers(), []);
}

#[test]
fn what_is_restored_comes_back_under_a_round_that_ended_meanwhile() {
    let (clear, reset) = (Event::ClearOrRestoreHistory, Event::ResetOrRestoreScores);
    for ends_by in ["the clock", "the AI", "another tab"] {
        let mut tab = Tab::new();
        tab.win().restart().win().restart().play("a1 b1");
        if ends_by == "the AI" {
            tab.mark("a2");
        }
        tab.send(clear).send(reset);
        let losses = if ends_by == "another tab" {
            tab.another().play("a2");
            tab.send(Event::StoreChanged);
            0
        } else {
            tab.wait(10_000);
            1
        };
        assert_eq!((tab.numbers(), tab.tally()), (vec![1], [0, losses, 0]), "{ends_by}");
        assert_eq!(tab.send(clear).send(reset).tally(), [2, losses, 0], "{ends_by}");
        let history = tab.another().view().history;
        let listed = history.rounds().iter().map(|round| (round.number, round.outcome()));
        assert_eq!(Vec::from_iter(listed), [(3, O_WINS), (2, X_WINS), (1, X_WINS)], "{ends_by}");
    }
}

#[test]
fn an_assisted_win_is_counted_and_tagged_but_leaves_the_streak() {
    let mut tab = Tab::new();
    tab.win().restart().play("b2").send(Event::Undo).win();
    assert_eq!((tab.tally(), tab.streaks()), ([2, 0, 0], (1, 1)));
    assert_eq!(tab.view().note, Some(Note::AssistedWin));
    let tags: Vec<bool> = tab.view().history.rounds().iter().map(|round| round.assisted).collect();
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
    assert_eq!(tab.send(Event::ClearOrRestoreHistory).reloaded().numbers(), []);
    assert_eq!(tab.lose().numbers(), [1]);
}

#[test]
fn the_task_that_share_tells_of_a_real_round_is_help() {
    let mut tab = Tab::friends();
    assert!(!tab.mark("a1 b1").send(Event::Away(true)).view().round.assisted);
    assert!(tab.send(Event::ToggleShareAsPuzzle).reloaded().view().round.assisted);
}
