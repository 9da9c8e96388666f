//! Puzzles over the real round.

use super::truth::Truth;
use super::*;
use crate::fixtures::sweep;
use crate::puzzle::Rung;
use crate::{Solver, Value};

fn on_rung(rung: u8, seed: u32) -> Tab {
    let mut tab = Tab::on(&Memory::default(), seed);
    tab.send(Event::Date(20_000 + seed));
    tab.send(Event::Puzzles);
    (0..rung).for_each(|_| _ = tab.send(Event::Harder));
    tab.wait(0);
    tab
}

fn solve(tab: &mut Tab) -> &mut Tab {
    let mut solver = Solver::new();
    while let Status::Solve(_) = tab.status() {
        let (best, _) = solver.best_move(&tab.view().round.game.board()).unwrap();
        tab.play(best.name());
    }
    assert!(matches!(tab.status(), Status::Solved), "{:?}", tab.status());
    tab
}

fn fail(tab: &mut Tab) -> &mut Tab {
    let analysis = Solver::new().analyse(&tab.view().round.game.board());
    let wrong = (analysis.board().legal_moves() - analysis.best_moves()).first().unwrap();
    assert_eq!(tab.play(wrong.name()).status(), Status::NotQuite);
    tab
}

fn ladder(tab: &Tab) -> (u8, u32) {
    let progress = tab.view().progress.unwrap();
    (progress.step.index() + 1, progress.solved)
}

#[test]
fn a_wrong_move_stays_wrong_while_the_solver_judges_it_again_after_a_shown_line() {
    let mut tab = on_rung(4, 1);
    let start = tab.view().round.game;
    let (right, _) = Solver::new().best_move(&start.board()).unwrap();
    fail(&mut tab).send(Event::ShowMe).wait(0);
    // The line's positions take the places of those that the judgement was made from.
    for step in 0..4 {
        tab.send(Event::StepTo(step)).wait(0);
    }
    assert_eq!(tab.send(Event::MainButton).status(), Status::NotQuite);
    let board = tab.send(Event::Press(right)).view().round.game.board();
    assert_eq!(board, start.board().after(right));
}

#[test]
fn every_move_at_every_turn_is_judged_right_slower_or_wrong() {
    let (mut truth, mut seen) = (Truth::default(), [0; 4]);
    for (rung, seed) in
        (0..Rung::COUNT).flat_map(|rung| (0..sweep(4, 200) as u32).map(move |seed| (rung, seed)))
    {
        let (mut tab, mut rng) = (on_rung(rung, seed), Rng::new(seed));
        for left in (1..=Rung::new(rung).unwrap().moves()).rev() {
            assert_eq!(tab.status(), Status::Solve(Goal::Win(left)));
            let analysis = truth.analyse(tab.view().round.game.board());
            for cell in analysis.board().legal_moves() {
                let (kind, status) = match analysis.value(cell).unwrap() {
                    Value::Win(1) => continue,
                    Value::Win(plies) if plies == 2 * left - 1 => (0, Status::Turn),
                    Value::Win(_) => (1, Status::TooSlow),
                    Value::Draw => (2, Status::NotQuite),
                    Value::Loss(_) => (3, Status::NotQuite),
                };
                assert_eq!(
                    tab.mark(cell.name()).wait(399).status(),
                    status,
                    "{cell} in {analysis:?}"
                );
                assert_eq!(tab.offers(Event::TryAgain), kind > 0);
                // A wrong move's words end in its refutation.
                assert_eq!(
                    matches!(tab.claims().last(), Some(Claim::CanDraw | Claim::CanWinFrom(_))),
                    kind > 1
                );
                truth.check(tab.app.view());
                tab.send(if kind > 0 { Event::TryAgain } else { Event::Undo }).wait(0);
                assert_eq!(tab.view().round.game.board(), *analysis.board());
                seen[kind] += 1;
            }
            truth.check(tab.play(rng.pick(analysis.best_moves()).unwrap().name()).app.view());
        }
        assert_eq!((tab.status(), tab.outcome(), ladder(&tab).1), (Status::Solved, X_WINS, 1));
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn three_in_a_row_climb_unless_there_was_help_or_a_second_try() {
    let mut tab = on_rung(0, 1);
    let next = |tab: &mut Tab| _ = solve(tab).send(Event::NextPuzzle).wait(0);
    let flaws: [fn(&mut Tab); 4] = [
        |tab| _ = tab.send(Event::Hint).wait(0),
        |tab| _ = tab.send(Event::Hint).send(Event::ShowMe).wait(0).send(Event::MainButton).wait(0),
        |tab| _ = fail(tab).send(Event::TryAgain).wait(0),
        |tab| _ = fail(tab).send(Event::MainButton).send(Event::Puzzles).wait(0).send(Event::Hint),
    ];
    for flaw in flaws {
        (0..2).for_each(|_| next(&mut tab));
        flaw(&mut tab);
        next(&mut tab);
    }
    (0..2).for_each(|_| next(&mut tab));
    assert_eq!(ladder(&tab), (1, 14));
    assert_eq!((solve(&mut tab).view().note, ladder(&tab)), (Some(Note::Climbed), (2, 15)));
    assert_eq!(tab.send(Event::NextPuzzle).wait(0).status(), Status::Solve(Goal::Win(2)));
    assert_eq!(ladder(tab.reloaded().send(Event::Puzzles)), (2, 15));
}

#[test]
fn easier_and_harder_stop_at_the_ends() {
    let (lowest, mut highest) = (on_rung(0, 1), on_rung(7, 1));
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
fn a_days_first_puzzle_is_the_same_for_everyone_and_the_next_is_not() {
    let puzzles = |seed: u32, day: u32| {
        let mut tab =
            Tab::on(&Memory::holding([("puzzles", "solved=0&day=0&given=0&run=0&rung=5")]), seed);
        tab.send(Event::Date(day));
        [(); 2].map(|()| {
            let puzzle = (tab.send(Event::Puzzles).wait(0).moves(), tab.view().note);
            tab.send(Event::MainButton);
            puzzle
        })
    };
    let ([first, second], [same, other]) = (puzzles(1, 20_812), puzzles(2, 20_812));
    assert_eq!(
        (&first, first.1, second.1),
        (&same, Some(Note::TodaysPuzzle), Some(Note::LadderPuzzle))
    );
    assert!(second.0 != other.0 && puzzles(1, 20_813)[0] != first);
}

#[test]
fn the_real_round_scores_and_history_wait_untouched_and_there_is_no_clock() {
    let mut tab = Tab::new();
    let real = tab.win().restart().play("c1").view();
    assert_eq!(tab.send(Event::Puzzles).send(Event::ToggleCoach).wait(60_000).app.deadline(), None);
    assert_eq!(tab.view().values(), None);
    solve(fail(&mut tab).send(Event::TryAgain)).send(Event::Undo).send(Event::Review);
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
    assert_eq!((solve(&mut win).status(), win.outcome()), (Status::Solved, O_WINS));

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
            (tab.app.view().mode, tab.view().problem),
            (Mode::Practice, Some(Problem::NoPuzzle(error)))
        );
        assert_eq!(tab.moves().replace(' ', ""), moves);
    }
}

#[test]
fn a_puzzle_shares_as_itself_and_any_position_can_be_shared_as_one() {
    let link = |tab: &Tab| {
        let mut text = String::new();
        tab.app.view().link.write(&mut text);
        text
    };
    let mut tab = on_rung(4, 1);
    let start = (tab.moves(), tab.status());
    let shared = Tab::opening(&link(solve(&mut tab)));
    assert_eq!((shared.moves(), shared.status()), start);
    let position = link(Tab::friends().mark("a1 b1").send(Event::ToggleShareAsPuzzle));
    assert_eq!(position, "marks=2&puzzle=1&moves=a1b1");
}

#[test]
fn progress_adds_up_across_tabs_resets_alone_when_damaged_and_goes_with_erase() {
    let mut first = on_rung(0, 1);
    let mut second = first.reloaded();
    second.send(Event::Puzzles).wait(0);
    solve(&mut first);
    assert_eq!(ladder(solve(&mut second)), (1, 2));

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
