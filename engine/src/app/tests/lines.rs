//! Show me, and what if.

use super::truth::Truth;
use super::*;
use crate::fixtures::{Paper, all_known, sweep};
use crate::{Cell, Size, Value};

fn numbered(tab: &Tab) -> Vec<Cell> {
    let (view, cells) = (tab.app.view(), tab.view().round.game.size().cells());
    let mut cells: Vec<Cell> = cells.filter(|&cell| view.cell(cell).step.is_some()).collect();
    cells.sort_by_key(|&cell| view.cell(cell).step);
    cells
}

#[test]
fn every_known_win_or_loss_is_shown_as_best_play_of_the_stated_length() {
    let (mut tab, mut truth, mut shown) = (Tab::new(), Truth::default(), 0);
    for known in all_known() {
        let link = round_of(known.game, Level::Hard, true).link();
        tab.send(Event::Paste(&link)).send(Event::Hint).wait(0);
        let (Value::Win(plies) | Value::Loss(plies)) = known.best() else {
            assert!(!tab.offers(Event::ShowMe));
            continue;
        };
        tab.send(Event::ShowMe).wait(0).take_news();
        // This checks that each move is legal and best, and that the line drawn is the one made.
        truth.check(tab.app.view());
        let line = numbered(&tab);
        assert!(tab.app.view().previews_win());
        assert_eq!((line.len(), known.value(line[0])), (plies.into(), known.best()));
        assert!(plies > 1 || !tab.claims().contains(&Claim::LineExplained));

        // Even where it cannot help, a threat is blocked.
        let (mut paper, mut mover) = (Paper::of(&known.game.board()), known.game.board().turn());
        for cell in line {
            let threats = paper.winning_cells(mover.other());
            assert!(
                threats.is_empty() || threats.contains(&cell) || paper.completes_line(cell, mover),
                "{link}"
            );
            (paper, mover) = (paper.with(cell, mover), mover.other());
        }
        shown += 1;
    }
    assert!(shown > 3_500, "{shown}");
}

#[test]
fn a_line_is_stepped_through_with_a_sentence_and_the_threats_for_each_move() {
    let mut tab = Tab::opening("moves=a1b1&coach=1");
    tab.send(Event::ShowMe).wait(0);
    assert_eq!(
        (tab.status(), tab.claims()),
        (Status::Line(Mark::X), vec![Claim::LineExplained, Claim::CanWin(3)])
    );
    let mut steps = Vec::new();
    for _ in 0..5 {
        let threats =
            tab.send(Event::StepBy(1)).wait(0).app.view().lines(Stroke::Threat(Mark::X)).count();
        steps.push((tab.claims()[0], threats, numbered(&tab).len()));
    }
    let effects = [
        Effect::Threatens(cell("c3")),
        Effect::Blocks,
        Effect::Forks(2),
        Effect::Blocks,
        Effect::Wins,
    ];
    let expected: Vec<_> =
        (0..5).map(|step| (Claim::Did(effects[step]), [1, 0, 2, 1, 0][step], 4 - step)).collect();
    assert_eq!(steps, expected);
}

#[test]
fn leaving_a_line_comes_back_to_exactly_where_the_player_was() {
    let mut real = Tab::new();
    real.play("a1 b1").send(Event::ToggleTwoPlayer).mark("a1 b1").send(Event::Hint);
    let mut review = Tab::new();
    review.lose().send(Event::Review);
    let mut retry = Tab::new();
    retry.lose().send(Event::Review).wait(0).mark("c3");
    let mut puzzle = Tab::opening("moves=a1b1&puzzle=1");
    puzzle.send(Event::Hint);
    for mut tab in [real, review, retry, Tab::opening("moves=a1b1&coach=1"), puzzle] {
        let before = (tab.wait(0).view(), tab.claims(), tab.status());
        let stored = tab.store.values();
        assert_eq!(tab.send(Event::ShowMe).wait(0).app.view().activity, ActivityKind::Line);
        tab.send(Event::StepBy(1)).mark("c2").wait(60_000).send(Event::MainButton).wait(0);
        assert_eq!((tab.view(), tab.claims(), tab.status()), before);
        assert_eq!(tab.store.values(), stored);
    }
}

#[test]
fn a_missed_win_is_shown_from_where_it_was_missed() {
    let mut tab = Tab::opening("moves=a1b1&coach=1");
    assert_eq!(
        tab.mark("c1").wait(0).claims(),
        [Claim::MissedWin, Claim::WouldHaveWon(3), Claim::Drawn]
    );
    assert_eq!(
        (tab.send(Event::ShowMe).wait(0).moves().as_str(), numbered(&tab).len()),
        ("a1 b1", 5)
    );
    let first = tab.view().remarks()[0];
    assert_eq!((first.claim, first.cell), (Claim::InsteadOf, cell("c1")));
}

#[test]
fn show_me_plays_out_the_last_forced_win_that_the_words_claim() {
    let mut tab = Tab::new();
    let mut shown = 0;
    for known in all_known().filter(|known| known.game.size() == Size::Three).step_by(sweep(7, 1)) {
        let mut round = round_of(known.game, Level::Hard, false);
        round.players.you = known.game.board().turn();
        round.coach = true;
        for cell in known.game.board().legal_moves() {
            tab.send(Event::Paste(&round.link())).send(Event::Press(cell)).wait(400).take_news();
            let claimed = tab.view().remarks().iter().rev().find_map(|remark| match remark.claim {
                Claim::WouldHaveWon(_) | Claim::CanWinFrom(_) => Some(remark.mover),
                Claim::MissedWinAndLost
                | Claim::AllowedFork(_)
                | Claim::AllowedWin(_)
                | Claim::WillLose(_)
                | Claim::CannotBlockAll => Some(remark.mover.other()),
                _ => None,
            });
            let Some(winner) = claimed else { continue };
            let length = tab.view().round.game.length();
            tab.send(Event::ShowMe).wait(0);
            assert_eq!(tab.status(), Status::Line(winner), "{} {cell}", round.link());
            let first = tab.view().remarks()[0];
            let has_gone_back = tab.view().round.game.length() < length;
            assert_eq!(first.claim == Claim::InsteadOf, has_gone_back);
            assert!(first.claim != Claim::InsteadOf || first.cell != numbered(&tab)[0]);
            shown += 1;
        }
    }
    assert!(shown > 500, "{shown}");
}

#[test]
fn every_defence_names_its_danger_at_a_hint_and_shows_it() {
    let mut tab = Tab::new();
    let mut truth = Truth::default();
    let mut forks_stopped = 0;
    for known in all_known().filter(|known| known.game.size() == Size::Three) {
        let link = format!("puzzle=1&{}", round_of(known.game, Level::Hard, true).link());
        if !matches!(tab.send(Event::Paste(&link)).wait(0).status(), Status::Solve(Goal::Draw(_))) {
            continue;
        }
        assert!(!tab.offers(Event::ShowMe));
        truth.check(tab.send(Event::Hint).wait(0).app.view());
        let view = tab.view();
        let (hint, warning) = (view.remarks()[0], *view.remarks().last().unwrap());
        let Claim::WouldLose(moves) = warning.claim else { panic!("{link}") };
        truth.check(tab.send(Event::ShowMe).wait(0).app.view());
        assert_eq!(tab.view().round.game.last_move(), Some(warning.cell));
        assert_eq!(tab.claims()[0], Claim::After);
        assert_eq!(numbered(&tab).len(), 2 * usize::from(moves) - 1);

        tab.send(Event::MainButton).send(Event::Press(hint.cell)).wait(0).take_news();
        truth.check(tab.app.view());
        assert_eq!(tab.status(), Status::Solved);
        let board = known.game.board();
        if board.threats(board.turn().other()).is_empty() && !board.after_pass().forks().is_empty()
        {
            let names_fork =
                |claim| matches!(claim, Claim::AlsoStopsFork | Claim::Did(Effect::StopsFork(_)));
            assert!(tab.claims().into_iter().any(names_fork), "{link}");
            forks_stopped += 1;
        }
    }
    assert!(forks_stopped > 100, "{forks_stopped}");
}

#[test]
fn a_press_on_the_next_number_takes_that_step() {
    let mut tab = Tab::opening("moves=a1b1&coach=1");
    for cell in numbered(tab.send(Event::ShowMe).wait(0)) {
        assert_eq!(tab.send(Event::Press(cell)).wait(0).status(), Status::Step);
    }
    assert_eq!((tab.outcome(), tab.app.view().steps.unwrap().step), (X_WINS, 5));
}

#[test]
fn with_the_coach_on_values_replace_the_numbers_on_the_board_and_in_the_words() {
    let mut tab = Tab::opening("moves=a1b1&coach=1");
    tab.send(Event::ShowMe).wait(0).send(Event::ToggleCoach).wait(0);
    assert_eq!((numbered(&tab), tab.claims()[0]), (vec![], Claim::ValuesExplained));
}

#[test]
fn any_empty_cell_can_be_tried_and_stepping_returns_to_the_line() {
    let mut line = Tab::opening("moves=a1b1&coach=1");
    line.send(Event::ShowMe).wait(0).send(Event::StepTo(1));
    let mut review = Tab::opening("moves=a1b1b2c3a2c2a3&vs=hard");
    review.send(Event::Review).wait(0).send(Event::StepTo(3));
    for mut tab in [line, review] {
        tab.mark("c1").wait(5_000);
        assert_eq!((tab.moves().as_str(), tab.status()), ("a1 b1 b2 c1", Status::WhatIf));
        assert_eq!((tab.claims().last(), numbered(&tab)), (Some(&Claim::CanWinFrom(1)), vec![]));
        assert_eq!(tab.mark("a3").send(Event::StepBy(-1)).moves(), "a1 b1 b2");
        assert_eq!(tab.mark("c1").send(Event::StepBy(1)).moves(), "a1 b1 b2 c3");
    }
}

#[test]
fn a_line_for_a_what_if_goes_back_to_the_what_if() {
    let mut tab = Tab::opening("moves=a1b1&coach=1");
    let what_if = tab.send(Event::ShowMe).wait(0).send(Event::StepBy(1)).mark("c2").wait(0).view();
    assert_eq!(tab.send(Event::ShowMe).wait(0).view().main_action(), MainAction::Back);
    assert_eq!(tab.send(Event::MainButton).wait(0).view(), what_if);
}

#[test]
fn a_line_over_a_puzzle_is_not_offered_as_a_puzzle() {
    let mut tab = Tab::opening("moves=a1b1&puzzle=1");
    assert_eq!(tab.fail().send(Event::ShowMe).wait(0).view().activity, ActivityKind::Line);
    assert!(!tab.offers(Event::ToggleShareAsPuzzle));
}
