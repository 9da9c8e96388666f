//! Prints the solver's nodes and times over the openings, each from a cold table.

#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

use engine::app::SLICE_NODES;
use engine::{Board, Game, Solver};
use solver_bench::{PlainSearch, openings};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{Instant, console_log as println, wasm_bindgen_test as test};

/// The plain search is given every so-manyth opening.
const SAMPLE_STEP: usize = 50;

fn millis<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64() * 1e3, result)
}

fn row(name: &str, decimals: usize, mut figures: Vec<f64>) {
    figures.sort_by(f64::total_cmp);
    let [median, p99, worst] = [50, 99, 100].map(|at| figures[(figures.len() - 1) * at / 100]);
    println!("{name:<24}{median:>10.decimals$}{p99:>10.decimals$}{worst:>10.decimals$}");
}

/// The least of three tries, which leaves out the times when the machine was busy elsewhere.
fn undisturbed(mut time: impl FnMut() -> f64) -> f64 {
    time().min(time()).min(time())
}

/// The time and nodes of `work`, the allocation of the table included.
fn cold<T>(board: &Board, work: fn(&mut Solver, &Board) -> T) -> (f64, f64) {
    let mut nodes = 0;
    let mut solve = || {
        let mut solver = Solver::new();
        std::hint::black_box(work(&mut solver, board));
        nodes = solver.nodes();
    };
    (undisturbed(|| millis(&mut solve).0), nodes as f64)
}

fn longest_slice(board: &Board) -> f64 {
    let (mut solver, mut longest) = (Solver::new(), 0.0_f64);
    loop {
        let (time, poll) = millis(|| solver.poll_analysis(board, SLICE_NODES));
        longest = longest.max(time);
        if poll.is_ready() {
            return longest;
        }
    }
}

#[test]
fn measure() {
    let boards: Vec<Board> = openings().iter().map(Game::board).collect();
    println!(
        "{:<24}{:>10}{:>10}{:>10}",
        format!("{} openings", boards.len()),
        "median",
        "p99",
        "worst"
    );
    let (times, nodes) = boards.iter().map(|board| cold(board, Solver::analyse)).unzip();
    row("every cell, nodes", 0, nodes);
    row("every cell, ms", 2, times);
    let (times, nodes) = boards.iter().map(|board| cold(board, Solver::best_move)).unzip();
    row("best move, nodes", 0, nodes);
    row("best move, ms", 2, times);
    let slices = boards.iter().map(|board| undisturbed(|| longest_slice(board)));
    row("longest slice, ms", 2, slices.collect());
    against_the_plain_search(&boards);
}

fn against_the_plain_search(boards: &[Board]) {
    let (mut ours, mut theirs) = ((0.0, 0), (0.0, 0));
    for board in boards.iter().step_by(SAMPLE_STEP) {
        let (mut solver, mut plain) = (Solver::new(), PlainSearch::default());
        let (time, analysis) = millis(|| solver.analyse(board));
        ours = (ours.0 + time, ours.1 + solver.nodes());
        for cell in board.legal_moves() {
            let (time, value) = millis(|| plain.value(board, cell));
            assert_eq!(Some(value), analysis.value(cell), "{cell} in {board:?}");
            theirs.0 += time;
        }
        theirs.1 += plain.nodes;
    }
    println!("every cell of {} openings:", boards.len().div_ceil(SAMPLE_STEP));
    for (name, (time, nodes)) in [("solver", ours), ("plain alpha-beta", theirs)] {
        println!("  {name:<22}{time:>10.0} ms{nodes:>12} nodes");
    }
    println!("  the solver is {:.0} times as fast", theirs.0 / ours.0);
}
