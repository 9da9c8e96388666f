//! Prints the solver's nodes and times over the openings, each from a cold table, and the time
//! that a puzzle takes to make.

#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

use engine::app::{App, Event};
use engine::puzzle::{Maker, Rung};
use engine::{Board, Game, Solver};
use solver_bench::{PlainSearch, openings};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{Instant, console_log as println, wasm_bindgen_test as test};

/// The plain search is given every so-manyth opening.
const SAMPLE_STEP: usize = 50;

/// How many puzzles are made on each rung, and the slice that the game gives the maker.
const PUZZLES: u32 = 200;
const SLICE_NODES: u32 = 12_000;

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

/// Each position's least time in three passes, which leaves out the machine's other business.
fn undisturbed<P>(positions: &[P], time: impl Fn(&P) -> f64) -> Vec<f64> {
    let pass = || positions.iter().map(&time).collect::<Vec<f64>>();
    let [first, second, third] = [pass(), pass(), pass()];
    (0..positions.len()).map(|index| first[index].min(second[index]).min(third[index])).collect()
}

/// Prints the nodes and time of `work`, the allocation of the table included.
fn cold<T>(name: &str, boards: &[Board], work: fn(&mut Solver, &Board) -> T) {
    let nodes = |board: &Board| {
        let mut solver = Solver::new();
        std::hint::black_box(work(&mut solver, board));
        solver.nodes() as f64
    };
    row(&format!("{name}, nodes"), 0, boards.iter().map(nodes).collect());
    row(&format!("{name}, ms"), 2, undisturbed(boards, |board| millis(|| nodes(board)).0));
}

/// The longest tick that the game takes while its coach works out every cell.
fn longest_slice(game: &Game) -> f64 {
    let moves: String = game.moves().iter().map(|cell| cell.name()).collect();
    let (mut app, mut longest) = (App::new((), 0, 0), 0.0_f64);
    app.update(0, Event::Paste(&format!("size=5&coach=1&moves={moves}")));
    while app.view().values().is_none() {
        longest = longest.max(millis(|| app.update(0, Event::Tick)).0);
    }
    longest
}

#[test]
fn measure() {
    let games = openings();
    let boards: Vec<Board> = games.iter().map(Game::board).collect();
    println!(
        "{:<24}{:>10}{:>10}{:>10}",
        format!("{} openings", boards.len()),
        "median",
        "p99",
        "worst"
    );
    cold("every cell", &boards, Solver::analyse);
    cold("best move", &boards, Solver::best_move);
    row("longest slice, ms", 2, undisturbed(&games, longest_slice));
    against_the_plain_search(&boards);
    puzzles();
}

/// The time of each slice that a new maker takes over the puzzle of `seed`.
fn puzzle_slices(rung: Rung, seed: u32) -> Vec<f64> {
    let (mut maker, mut solver, mut slices) = (Maker::new(), Solver::new(), Vec::new());
    maker.start(rung, seed);
    loop {
        let (time, poll) = millis(|| maker.poll(&mut solver, SLICE_NODES));
        slices.push(time);
        if poll.is_ready() {
            return slices;
        }
    }
}

fn puzzles() {
    println!("{PUZZLES} puzzles a rung, in slices of {SLICE_NODES} nodes:");
    let mut longest_slices = Vec::new();
    for rung in (0..).map_while(Rung::new) {
        let mut totals = Vec::new();
        for seed in 0..PUZZLES {
            // Every pass has the same slices, so the least time of each is its undisturbed one.
            let passes = [(); 3].map(|()| puzzle_slices(rung, seed));
            let least =
                |index: usize| passes.iter().map(|pass| pass[index]).fold(f64::MAX, f64::min);
            let slices = (0..passes[0].len()).map(least);
            totals.push(slices.clone().sum());
            longest_slices.push(slices.fold(0.0, f64::max));
        }
        row(&format!("{0}×{0}, win in {1}, ms", rung.size().side(), rung.moves()), 2, totals);
    }
    row("longest slice, ms", 2, longest_slices);
}

fn against_the_plain_search(boards: &[Board]) {
    let (mut ours, mut theirs) = ((0.0, 0), (0.0, 0));
    for board in boards.iter().step_by(SAMPLE_STEP) {
        let (mut solver, mut plain) = (Solver::new(), PlainSearch::new(board.size()));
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
