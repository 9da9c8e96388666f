//! Puzzles over the real round.

use super::truth::Truth;
use super::*;
use crate::Value;
use crate::fixtures::sweep;
use crate::puzzle::Rung;

fn on_step(rung: u8, seed: u32) -> Tab {
    let mut tab = Tab::on(&Memory::default(), seed);
    tab.send(Event::Puzzles);
    (0..rung).for_each(|_| _ = tab.send(Event::Harder));
    tab.wait(0);
    tab
}

fn ladder(tab: &Tab) -> (u8, u32) {
    let Some(Progress::Ladder { rung: step, solved, .. }) = tab.view().progress else { panic!() };
    (step.number(), solved)
}

fn stars(tab: &Tab) -> u8 {
    let Some(Progress::Ladder { stars, .. }) = tab.view().progress else { panic!() };
    stars
}

#[test]
fn a_line_is_judged_at_once_even_if_the_solver_has_forgotten_the_puzzle() {
    let mut tab = Tab::opening("moves=a1a2b1b2&puzzle=1");
    tab.app.services.analyses = crate::app::analyses::Analyses::new();
    assert_eq!(tab.mark("c1").status(), Status::Solved);
}

#[test]
fn a_wrong_move_stays_wrong_while_the_solver_judges_it_again_after_a_shown_line() {
    let mut tab = on_step(4, 1);
    let start = tab.view().round.game;
    let (right, _) = Solver::new().best_move(&start.board()).unwrap();
    tab.fail().send(Event::ShowMe).wait(0);
    // The line's positions take the places of those that the judgement was made from.
    for step in 0..4 {
        tab.send(Event::StepTo(step)).wait(0);
    }
    assert_eq!(tab.send(Event::MainButton).status(), Status::NotQuite);
    let board = tab.send(Event::Press(right)).view().round.game.board();
    assert_eq!(board, start.board().after(right));
}

/// Tries every move but the winning one, and returns how many were right, slower, drawn and lost.
fn try_every_move(tab: &mut Tab, truth: &mut Truth) -> [u32; 4] {
    let (analysis, mut seen) = (truth.analyse(tab.view().round.board()), [0; 4]);
    let best = analysis.best_value().unwrap();
    for cell in analysis.board().legal_moves() {
        let (kind, status) = match analysis.value(cell).unwrap() {
            Value::Win(1) => continue,
            Value::Draw if best == Value::Draw => continue,
            value if value == best => (0, Status::Turn),
            Value::Win(_) => (1, Status::TooSlow),
            Value::Draw => (2, Status::NotQuite),
            Value::Loss(_) => (3, Status::NotQuite),
        };
        assert_eq!(tab.mark(cell.name()).wait(399).status(), status, "{cell} in {analysis:?}");
        assert_eq!(tab.offers(Event::TryAgain), kind > 0);
        // A wrong move's words end in its refutation.
        let is_refuted = matches!(tab.claims().last(), Some(Claim::CanDraw | Claim::CanWinFrom(_)));
        assert_eq!(is_refuted, kind > 1);
        truth.check(tab.app.view());
        tab.send(if kind > 0 { Event::TryAgain } else { Event::Undo }).wait(0);
        assert_eq!(tab.view().round.board(), *analysis.board());
        seen[kind] += 1;
    }
    seen
}

#[test]
fn every_move_at_every_turn_is_judged_right_slower_or_wrong() {
    let (mut truth, mut seen) = (Truth::default(), [0; 4]);
    let seeds = |step| (0..sweep(2, 60) as u32).map(move |seed| (step, seed));
    for (step, seed) in (0..Rung::COUNT).flat_map(seeds) {
        let (mut tab, mut rng, mut goals) = (on_step(step, seed), Rng::new(seed), Vec::new());
        for solved in 1..=3 {
            goals.push(tab.status());
            while let Status::Solve(_) = tab.status() {
                let counts = try_every_move(&mut tab, &mut truth);
                (0..4).for_each(|kind| seen[kind] += counts[kind]);
                let best = truth.analyse(tab.view().round.board()).best_moves();
                truth.check(tab.play(rng.pick(best).unwrap().name()).app.view());
            }
            assert_eq!((tab.status(), ladder(&tab)), (Status::Solved, (step + 1, solved)));
            tab.send(Event::NextPuzzle).wait(0);
        }
        assert!(goals.contains(&Status::Solve(Goal::Win(Rung::new(step).unwrap().moves()))));
        assert!(goals.iter().any(|goal| matches!(goal, Status::Solve(Goal::Draw(_)))), "{goals:?}");
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn the_first_three_steps_each_name_one_idea_of_defence() {
    for step in 0..3 {
        let (mut tab, mut ideas) = (on_step(step, 1), Vec::new());
        for _ in 0..sweep(30, 200) {
            ideas.extend(
                tab.claims().into_iter().filter(|claim| matches!(claim, Claim::FindDraw(_))),
            );
            tab.send(Event::MainButton).send(Event::Puzzles).wait(0);
        }
        ideas.dedup();
        assert_eq!(ideas, [Claim::FindDraw(step + 1)]);
    }
}

#[test]
fn every_move_that_holds_the_draw_solves_a_defence() {
    for cell in ["a1", "c1", "a3", "c3"] {
        assert_eq!(Tab::opening("moves=b2&puzzle=1").play(cell).status(), Status::Solved);
    }
}

#[test]
fn show_me_waits_for_a_hint_or_a_wrong_try() {
    let puzzle = || Tab::opening("moves=a1b1&puzzle=1");
    assert!(!puzzle().offers(Event::ShowMe) && !puzzle().play("b2").offers(Event::ShowMe));
    assert!(puzzle().send(Event::Hint).wait(0).offers(Event::ShowMe));
    assert!(puzzle().fail().offers(Event::ShowMe));
    // Its sender had the coach on.
    assert!(!Tab::opening("moves=a1b1&puzzle=1&coach=1").offers(Event::ShowMe));
}

#[test]
fn a_look_at_another_step_keeps_the_stars() {
    let mut tab = on_step(0, 1);
    tab.solve().send(Event::NextPuzzle).solve();
    assert_eq!(stars(tab.send(Event::Harder).fail()), 0);
    assert_eq!(
        (stars(tab.send(Event::Easier)), stars(tab.reloaded().send(Event::Puzzles))),
        (2, 2)
    );
}

#[test]
fn three_stars_on_the_top_step_are_celebrated_and_begin_again() {
    let mut tab = on_step(7, 1);
    tab.solve().send(Event::NextPuzzle).solve().send(Event::NextPuzzle).solve();
    assert_eq!((tab.view().note, stars(&tab)), (Some(Note::AtTheTop), 3));
    assert_eq!((stars(tab.send(Event::NextPuzzle)), ladder(&tab)), (0, (8, 3)));
}

#[test]
fn three_in_a_row_climb_unless_there_was_help_or_a_second_try() {
    let mut tab = on_step(0, 1);
    let next = |tab: &mut Tab| _ = tab.solve().send(Event::NextPuzzle).wait(0);
    let flaws: [fn(&mut Tab); 4] = [
        |tab| _ = tab.send(Event::Hint).wait(0),
        |tab| {
            _ = tab.fail().send(Event::ShowMe).wait(0).send(Event::MainButton).send(Event::TryAgain)
        },
        |tab| _ = tab.fail().send(Event::TryAgain).wait(0),
        |tab| _ = tab.fail().send(Event::MainButton).send(Event::Puzzles).wait(0).send(Event::Hint),
    ];
    for flaw in flaws {
        (0..2).for_each(|_| next(&mut tab));
        flaw(&mut tab);
        next(&mut tab);
    }
    (0..2).for_each(|_| next(&mut tab));
    assert_eq!(ladder(&tab), (1, 14));
    assert_eq!((tab.solve().view().note, ladder(&tab)), (Some(Note::Climbed), (2, 15)));
    assert_eq!((stars(&tab), stars(tab.send(Event::NextPuzzle)), ladder(&tab)), (3, 0, (2, 15)));
    assert_eq!(ladder(tab.reloaded().send(Event::Puzzles)), (2, 15));
}

#[test]
fn easier_and_harder_stop_at_the_ends() {
    let (lowest, mut highest) = (on_step(0, 1), on_step(7, 1));
    assert_eq!(
        [Event::Easier, Event::Harder].map(|event| (lowest.offers(event), highest.offers(event))),
        [(false, true), (true, false)]
    );
    let game = highest.view().round.game;
    assert_eq!(
        (highest.send(Event::Harder).wait(0).view().round.game, ladder(&highest).0),
        (game, 8)
    );
}

#[test]
fn the_real_round_scores_and_history_wait_untouched_and_there_is_no_clock() {
    let mut tab = Tab::new();
    let real = tab.win().restart().play("c1").view();
    assert_eq!(tab.send(Event::Puzzles).send(Event::ToggleCoach).wait(60_000).app.deadline(), None);
    assert_eq!(tab.view().values(), None);
    tab.fail().send(Event::TryAgain).solve().send(Event::Undo).send(Event::Review);
    assert_eq!((tab.status(), tab.send(Event::MainButton).view()), (Status::Solved, real));
}

#[test]
fn a_press_on_the_board_after_a_wrong_move_is_another_try() {
    let mut tab = Tab::opening("moves=a1a2b1b2&puzzle=1");
    assert_eq!(tab.play("c3").status(), Status::NotQuite);
    assert_eq!((tab.mark("c1").moves().as_str(), tab.status()), ("a1 a2 b1 b2 c1", Status::Solved));
}

#[test]
fn a_link_sets_a_win_or_a_draw_for_either_side_and_undo_stops_at_its_start() {
    let mut win = Tab::opening("first=o&moves=a1b1&puzzle=1");
    assert_eq!((win.status(), win.app.view().progress), (Status::Solve(Goal::Win(3)), None));
    win.play("b2").send(Event::Undo).send(Event::Undo).send(Event::Redo);
    assert_eq!(win.moves(), "a1 b1");
    assert_eq!((win.solve().status(), win.outcome()), (Status::Solved, O_WINS));

    let mut draw = Tab::opening("moves=a1&puzzle=1");
    assert_eq!((draw.status(), draw.offers(Event::ShowMe)), (Status::Solve(Goal::Draw(3)), false));
    assert_eq!(draw.play("b1").claims(), [Claim::AllowedWin(3), Claim::CanWinFrom(3)]);
    draw.send(Event::TryAgain).play("b2");
    assert_eq!((draw.moves().as_str(), draw.status()), ("a1 b2", Status::Solved));
    assert_eq!(draw.claims().last(), Some(&Claim::Drawn));
    assert!(draw.news.contains(&News::Ended) && draw.store.values().is_empty());
}

#[test]
fn a_position_that_is_no_puzzle_says_why_and_opens_as_practice() {
    for (moves, error) in [
        ("a1a2b1b2c1", NoPuzzle::Finished),
        ("a1b1b2", NoPuzzle::Lost),
        ("", NoPuzzle::NoWrongMove),
    ] {
        let tab = Tab::opening(&format!("moves={moves}&puzzle=1"));
        assert_eq!(
            (tab.app.view().activity, tab.view().problem),
            (ActivityKind::Practice, Some(Problem::NoPuzzle(error)))
        );
        assert_eq!(tab.moves().replace(' ', ""), moves);
    }
}

#[test]
fn a_puzzle_shares_as_itself_even_from_under_a_shown_line() {
    let mut tab = on_step(4, 1);
    let start = (tab.moves(), tab.status());
    let covered = tab.fail().send(Event::ShowMe).wait(0).send(Event::StepBy(1)).code();
    assert_eq!(tab.send(Event::MainButton).send(Event::TryAgain).solve().code(), covered);
    let shared = Tab::opening(&covered);
    assert_eq!((shared.moves(), shared.status()), start);
}

#[test]
fn share_says_what_task_a_position_would_set_or_why_it_sets_none() {
    for (moves, goal) in
        [("a1 b1", Ok(Goal::Win(3))), ("b2", Ok(Goal::Draw(3))), ("b2 b1 a1", Err(NoPuzzle::Lost))]
    {
        let mut tab = Tab::friends();
        tab.mark(moves).send(Event::Away(true)).send(Event::ToggleShareAsPuzzle).wait(0);
        assert_eq!(tab.view().shared_goal, Some(goal));
        let pupil = Tab::opening(&tab.code());
        match goal {
            Ok(goal) => assert_eq!(pupil.status(), Status::Solve(goal)),
            Err(reason) => assert_eq!(pupil.view().problem, Some(Problem::NoPuzzle(reason))),
        }
        assert_eq!(tab.send(Event::Away(false)).view().link.opens, Opens::Position);
    }
}

#[test]
fn progress_adds_up_across_tabs_resets_alone_when_damaged_and_goes_with_erase() {
    let mut first = on_step(0, 1);
    let mut second = first.reloaded();
    second.send(Event::Puzzles).wait(0);
    first.solve();
    assert_eq!(ladder(second.solve()), (1, 2));

    let stored = first.send(Event::ToggleMute).store.values()["puzzles"].clone();
    for damaged in (1..stored.len())
        .map(|length| stored[..length].to_owned())
        .chain([stored.replace("rung=1", "rung=9")])
    {
        let store = first.store.copy();
        store.set("puzzles", &damaged);
        let mut tab = Tab::on(&store, 1);
        assert_eq!(
            (tab.view().problem, tab.view().settings.muted),
            (Some(Problem::DamagedSave), true),
            "{damaged}"
        );
        assert_eq!(ladder(tab.send(Event::Puzzles)), (1, 0));
    }
    assert!(first.send(Event::Erase).store.values().is_empty());
    assert_eq!(ladder(first.send(Event::Puzzles)), (1, 0));
}
