use super::*;

/// A human's turn that has just begun, with the clock running.
fn timed() -> Tab {
    let mut tab = Tab::new();
    tab.play("a1").take_news();
    tab
}

fn seconds(tab: &Tab) -> u8 {
    tab.view().clock.seconds
}

#[test]
fn ten_seconds_then_a_forfeit_with_one_warning() {
    let mut tab = timed();
    for expected in (1..=10).rev() {
        let clock =
            Clock { dial: Dial::Seconds, seconds: expected, running: true, short: expected <= 3 };
        assert_eq!((tab.wait(999).view().clock, tab.outcome()), (clock, None));
        assert_eq!(tab.news.contains(&News::TimeShort), expected <= 3);
        tab.wait(1);
    }
    assert_eq!(tab.take_news(), [News::TimeShort, News::Ended]);
    assert_eq!((tab.outcome(), tab.tally(), seconds(&tab)), (O_WINS, [0, 1, 0], 0));
    assert!(tab.view().history.rounds()[0].forfeit);
    assert_eq!(tab.view().note, Some(Note::TimerCanBeTurnedOff));
    assert_eq!((tab.send(Event::ToggleTimer).view().note, tab.app.deadline()), (None, None));
}

#[test]
fn a_late_tick_forfeits_nothing_while_the_player_is_away() {
    let mut tab = timed();
    tab.wait(9_000).now += 2_000;
    assert_eq!(tab.send(Event::Away(true)).send(Event::Tick).outcome(), None);
    assert_eq!(tab.send(Event::Away(false)).wait(0).outcome(), O_WINS);
}

#[test]
fn it_pauses_while_the_device_sleeps() {
    let mut tab = timed();
    tab.wait(3_000).now += 8 * 3_600_000;
    assert_eq!((seconds(tab.send(Event::Tick)), tab.outcome()), (7, None));
    assert_eq!(tab.wait(6_999).outcome(), None);
    assert_eq!(tab.wait(1).outcome(), O_WINS);
}

#[test]
fn it_stops_when_the_last_new_mark_is_taken_back() {
    let mut tab = timed();
    assert_eq!(tab.send(Event::Undo).app.deadline(), None);
    assert_eq!((tab.wait(60_000).outcome(), tab.numbers()), (None, vec![]));
    assert!(tab.send(Event::Redo).view().clock.running);
    assert_eq!(tab.reloaded().play("b1").send(Event::Undo).app.deadline(), None);
}

#[test]
fn either_friend_can_run_out_of_time() {
    assert_eq!(Tab::friends().mark("a1").wait(10_000).outcome(), X_WINS);
    assert_eq!(Tab::friends().mark("a1 b2").wait(10_000).outcome(), O_WINS);
}

#[test]
fn it_waits_for_a_human_mark_in_this_round_since_the_page_loaded() {
    assert_eq!(Tab::new().app.deadline(), None);
    assert_eq!(timed().restart().app.deadline(), None);
    assert_eq!(timed().reloaded().app.deadline(), None);
    let mut second = Tab::after(&[Event::FirstMove(FirstMove::Always(Mark::O))]);
    assert_eq!(second.wait(400).app.deadline(), None);
}

#[test]
fn it_does_not_run_when_off_or_in_practice() {
    assert_eq!(timed().send(Event::ToggleTimer).wait(60_000).outcome(), None);
    let mut tab = timed();
    tab.wait(10_000).send(Event::Undo);
    assert_eq!((tab.moves().as_str(), tab.outcome()), ("a1 b2", None));
    assert_eq!(tab.play("b1").app.deadline(), None);
}

#[test]
fn a_move_undo_redo_or_switching_on_gives_a_fresh_ten_seconds() {
    let mut tab = timed();
    assert_eq!(seconds(tab.wait(6_000).play("b1")), 10);
    assert_eq!(seconds(tab.wait(6_000).send(Event::Undo)), 10);
    assert_eq!(seconds(tab.wait(6_000).send(Event::Redo)), 10);
    assert_eq!(seconds(tab.wait(6_000).send(Event::ToggleTimer).send(Event::ToggleTimer)), 10);
    assert_eq!(seconds(tab.wait(6_000).mark("a1").send(Event::ToggleMute)), 4);
}

#[test]
fn it_pauses_while_away_or_while_the_board_or_a_links_fault_is_read() {
    let bad_link = (Event::Address("#size=4"), Event::DismissProblem);
    for (pause, resume) in
        [(Event::Away(true), Event::Away(false)), (Event::ReadBoard, Event::OtherInput), bad_link]
    {
        let mut tab = timed();
        tab.wait(3_500).send(pause).wait(60_000).send(Event::Tick).send(Event::StoreChanged);
        assert_eq!((seconds(&tab), tab.view().clock.running, tab.app.deadline()), (7, false, None));
        assert_eq!(tab.send(resume).wait(6_499).outcome(), None);
        assert_eq!(tab.wait(1).outcome(), O_WINS);
    }
}

#[test]
fn turning_the_timer_off_after_a_forfeit_plays_that_position_on_as_practice() {
    let mut tab = timed();
    let view = tab.wait(10_000).send(Event::TurnTimerOff).view();
    assert_eq!(
        (view.activity, view.takes_marks, view.settings.timer),
        (ActivityKind::Practice, true, false)
    );
    assert_eq!((tab.play("b1").moves().as_str(), tab.numbers()), ("a1 b2 b1 c1", vec![1]));
    assert_eq!(view.note, Some(Note::TimerIsOff));
    assert_eq!((tab.send(Event::MainButton).moves().as_str(), tab.status()), ("", Status::Turn));
}

#[test]
fn a_hint_stops_it_until_the_next_move() {
    let mut tab = timed();
    assert_eq!(tab.wait(6_000).send(Event::Hint).wait(60_000).outcome(), None);
    assert_eq!(tab.play("b1").wait(10_000).outcome(), O_WINS);
}
