use super::*;

/// X loses by leaving a3 open at the fifth move.
fn reviewing_a_loss() -> Tab {
    let mut tab = Tab::new();
    tab.lose().send(Event::Review).wait(0);
    tab
}

fn review(tab: &Tab) -> Steps {
    tab.view().steps.unwrap()
}

#[test]
fn it_opens_on_the_move_where_the_result_turned_without_the_answer() {
    let tab = reviewing_a_loss();
    let o = Some(Mark::O);
    assert!(
        (0..=6).map(|step| review(&tab).standing(step)).eq([None, None, None, None, None, o, o])
    );
    assert_eq!((0..=7).filter(|&step| review(&tab).turns_at(step)).collect::<Vec<_>>(), [5]);
    assert_eq!((tab.moves().as_str(), tab.offers(Event::Retry)), ("a1 b2 b1 c1 a2", true));
    assert_eq!(tab.claims(), [Claim::AllowedWin(1), Claim::CanYouDoBetter]);
    assert_eq!(tab.app.deadline(), None);
}

#[test]
fn the_turning_point_is_the_last_change_or_else_the_end() {
    for (moves, step) in [("a1b1c1a2b2c2b3a3c3", 4), ("a1b2c3b1b3a3c1c2a2", 9)] {
        let mut tab = Tab::after(&[Event::Paste(&format!("moves={moves}")), Event::Review]);
        assert_eq!(review(tab.wait(0)).step, step, "{:?}", review(&tab));
    }
}

#[test]
fn easy_positions_share_a_tick_however_much_the_solver_has_done_before() {
    let mut tab = Tab::after(&[Event::Paste("size=5&coach=1")]);
    tab.wait(0).send(Event::Paste("moves=a1b2b1c1a2a3")).send(Event::Review).send(Event::Tick);
    assert_eq!((review(&tab).step, tab.app.deadline()), (5, None));
}

#[test]
fn a_step_taken_early_is_not_overridden() {
    let mut tab = Tab::new();
    assert_eq!(review(tab.lose().send(Event::Review).send(Event::StepTo(2)).wait(0)).step, 2);
}

#[test]
fn steps_stop_at_the_ends_and_the_ai_never_moves() {
    let mut tab = reviewing_a_loss();
    assert_eq!(tab.send(Event::StepBy(1)).send(Event::StepBy(1)).outcome(), O_WINS);
    assert_eq!(tab.send(Event::StepTo(1)).send(Event::Undo).wait(5_000).moves(), "a1");
    tab.send(Event::StepBy(-1))
        .send(Event::StepBy(-1))
        .send(Event::Retry)
        .send(Event::Hint)
        .wait(0);
    assert_eq!(
        (tab.moves().as_str(), tab.claims(), tab.view().takes_marks),
        ("", vec![Claim::Drawn], true)
    );
}

#[test]
fn a_retry_keeps_the_answer_back_until_it_is_found_or_asked_for() {
    let mut tab = reviewing_a_loss();
    assert_eq!(tab.send(Event::Retry).claims(), [Claim::FindBetter]);
    assert_eq!(tab.play("c3").claims(), [Claim::AllowedWin(1), Claim::CanYouDoBetter]);
    assert_eq!(tab.send(Event::Retry).play("a3").claims()[0], Claim::WellFound);
    assert_eq!(tab.play("c2").claims()[0], Claim::Did(Effect::Blocks));

    tab.send(Event::StepBy(0)).wait(0).send(Event::Retry).send(Event::ShowAnswer).wait(0);
    assert_eq!(tab.claims()[..2], [Claim::InsteadOf, Claim::Try(Effect::Blocks)]);
    assert_eq!((tab.send(Event::MainButton).tally(), tab.numbers()), ([0, 1, 0], vec![1]));
}

#[test]
fn a_press_on_the_board_at_a_mistake_is_a_retry() {
    let mut tab = reviewing_a_loss();
    assert_eq!((tab.view().takes_marks, tab.offers(Event::Hint)), (true, false));
    assert_eq!(tab.mark("a2 e5").moves(), "a1 b2 b1 c1 a2");
    assert_eq!(tab.mark("a3").moves(), "a1 b2 b1 c1 a3");
    assert_eq!(tab.wait(0).claims()[0], Claim::WellFound);
}

#[test]
fn the_answer_goes_back_to_before_the_mistake_where_ring_and_press_agree() {
    let mut tab = reviewing_a_loss();
    tab.send(Event::ShowAnswer).wait(0);
    let ringed = tab.cells(|cell| cell.ring == Some(Ring::Good));
    assert_eq!((tab.moves().as_str(), ringed.as_str()), ("a1 b2 b1 c1", "a3"));
    assert_eq!(tab.view().mark, Some(Mark::X));
    assert_eq!(tab.mark("a3").view().cell(cell("a3")).mark, Some(Mark::X));
}

#[test]
fn the_ais_mistake_is_explained_but_not_retried() {
    let mut tab = Tab::new();
    tab.win().send(Event::Review).wait(0);
    let Remark { mover, claim, .. } = tab.view().remarks()[0];
    assert!(matches!((mover, claim), (Mark::O, Claim::AllowedFork(_) | Claim::AllowedWin(_))));
    assert!(!tab.offers(Event::Retry));
}

#[test]
fn any_step_can_be_played_out_against_a_chosen_level() {
    for level in [Level::Easy, Level::Hard] {
        let mut tab = reviewing_a_loss();
        tab.send(Event::StepTo(1)).send(Event::Level(level)).wait(400);
        assert_eq!((tab.view().round.game.moves().len(), tab.view().steps), (2, None));
        assert_eq!(tab.send(Event::MainButton).view().round.players.level, Level::Medium);
    }
}

#[test]
fn a_history_entry_opens_over_the_round_in_progress_which_waits() {
    let mut tab = Tab::new();
    tab.lose().restart().win().restart().play("c1").send(Event::Review);
    assert_eq!(tab.view().steps, None);
    let real = tab.view();
    tab.wait(4_000).send(Event::ReviewEntry(1)).wait(60_000);
    assert_eq!(review(&tab).game.board().outcome(), O_WINS);
    assert_eq!(tab.send(Event::MainButton).view(), real);
}

#[test]
fn values_wait_for_the_answer() {
    let mut tab = reviewing_a_loss();
    assert_eq!(tab.send(Event::ToggleCoach).wait(0).view().values(), None);
    assert_eq!(tab.send(Event::Retry).wait(0).view().values(), None);
    assert_eq!(tab.play("c3").view().values(), None);
    assert!(tab.send(Event::ShowAnswer).wait(0).view().values().is_some());
    // A press plays the side whose values they are.
    assert_eq!(tab.mark("a3").view().cell(cell("a3")).mark, Some(Mark::X));
}

#[test]
fn a_retry_keeps_its_position_and_its_task_through_undo_and_a_change_of_level() {
    let mut tab = reviewing_a_loss();
    tab.send(Event::Retry)
        .play("a3")
        .send(Event::Undo)
        .send(Event::Undo)
        .send(Event::Undo)
        .take_news();
    assert_eq!((tab.moves().as_str(), tab.claims()), ("a1 b2 b1 c1", vec![Claim::FindBetter]));
    assert_eq!(
        (tab.send(Event::Level(Level::Hard)).claims(), tab.take_news()),
        (vec![Claim::FindBetter], vec![])
    );
    assert_eq!(
        (tab.play("b3").status(), tab.claims()[0]),
        (Status::NotQuite, Claim::AllowedWin(1))
    );
}

#[test]
fn a_retry_of_os_move_stays_the_players_when_the_ai_joins_in() {
    let mut tab = Tab::friends();
    tab.mark("b2 b1 a1 c3 a2 a3 c2").send(Event::Review).wait(0).send(Event::StepTo(2)).wait(0);
    tab.send(Event::Retry).send(Event::Level(Level::Hard)).wait(400);
    assert_eq!((tab.moves().as_str(), tab.claims()), ("b2", vec![Claim::FindBetter]));
    assert_eq!(tab.play("a1").view().round.game.moves().len(), 3);
}

#[test]
fn a_round_lost_on_time_opens_on_the_clock_unless_it_was_lost_already() {
    for (moves, step, first_claim) in
        [("a1 b1 b2 c3", 4, Claim::TimeRanOut), ("a1 b1 b2", 2, Claim::AllowedWin(3))]
    {
        let mut tab = Tab::friends();
        tab.mark(moves).wait(10_000).send(Event::Review).wait(0);
        assert_eq!((review(&tab).step, tab.claims()[0]), (step, first_claim));
    }
}

#[test]
fn the_level_that_is_already_chosen_does_nothing() {
    let mut tab = reviewing_a_loss();
    let view = tab.send(Event::StepTo(1)).wait(0).view();
    assert_eq!(tab.send(Event::Level(Level::Medium)).wait(400).view(), view);
}
