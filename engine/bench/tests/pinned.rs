//! Checks that the puzzles of the days and the sets have not changed, natively and as wasm.

use std::collections::HashSet;
use std::task::Poll;

use engine::puzzle::{Daily, Rung, Set};
use engine::{Game, Mark, Solver};
use solver_bench::least_image;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const PINNED: &str = include_str!("../../tests/data/puzzles.tsv");

fn days(solver: &mut Solver) -> Vec<(String, Game)> {
    let day = |number| match Daily::new(number).unwrap().maker().poll(solver, u32::MAX) {
        Poll::Ready(game) => (format!("day={number}"), game),
        Poll::Pending => panic!("no puzzle on day {number}"),
    };
    (363..=728).map(day).collect()
}

fn sets(solver: &mut Solver) -> Vec<(String, Game)> {
    let mut puzzles = Vec::new();
    for rung in (0..).map_while(Rung::new) {
        for number in 1..=3 {
            let code = format!("step={}&set={number}", rung.index() + 1);
            let games = Set::new(rung, number).unwrap().puzzles(solver);
            puzzles.extend(games.map(|game| (code.clone(), game)));
        }
    }
    puzzles
}

#[test]
fn the_days_and_sets_are_as_pinned_and_no_day_repeats_another_puzzle() {
    let mut solver = Solver::new();
    let (days, sets) = (days(&mut solver), sets(&mut solver));
    assert_eq!(PINNED.lines().count(), days.len() + sets.len());
    for (line, (code, game)) in PINNED.lines().zip(days.iter().chain(&sets)) {
        let first = if game.first() == Mark::X { "x" } else { "o" };
        let moves: String = game.moves().iter().map(|cell| cell.name()).collect();
        assert_eq!(format!("{code}\t{first}\t{moves}"), line);
    }

    let mut seen: HashSet<_> = sets.iter().map(|(_, game)| least_image(&game.board())).collect();
    for (code, game) in days {
        assert!(seen.insert(least_image(&game.board())), "{code} is a repeat");
    }
}
