//! Prints the solver's nodes and times over the openings, each from a cold table, the time
//! that a puzzle takes to make, and how often Hard wins.

use std::task::Poll;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

use engine::app::{App, Event};
use engine::puzzle::{Daily, Maker, Rung, Set};
use engine::{Board, Game, Solver, Value};
use solver_bench::{PlainSearch, openings};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{Instant, console_log as println, wasm_bindgen_test as test};

/// The plain search is given every so-manyth opening.
const SAMPLE_STEP: usize = 50;

/// How many puzzles are made on each rung, and the slice that the game gives the maker.
const PUZZLES: u32 = 400;
const SLICE_NODES: u32 = 12_000;
/// What a browser may wait before each slice, in ms.
const TIMER_DELAY: f64 = 4.0;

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
    #[cfg(not(target_arch = "wasm32"))]
    hards_wins();
}

/// A puzzle, and the time of each slice that it took.
type Made = (Game, Vec<f64>);

fn make(maker: &mut Maker) -> Made {
    let (mut solver, mut slices) = (Solver::new(), Vec::new());
    loop {
        let (time, poll) = millis(|| maker.poll(&mut solver, SLICE_NODES));
        slices.push(time);
        if let Poll::Ready(game) = poll {
            return (game, slices);
        }
    }
}

/// Every pass has the same slices, so the least time of each in three is its undisturbed one.
fn make_undisturbed(mut make_one: impl FnMut(&mut Maker, u32) -> Made) -> Vec<Made> {
    let mut pass = || -> Vec<Made> {
        let mut maker = Maker::new();
        (1..=PUZZLES).map(|number| make_one(&mut maker, number)).collect()
    };
    let mut least = pass();
    for again in [pass(), pass()] {
        let times = least.iter_mut().flat_map(|made| &mut made.1);
        for (time, other) in times.zip(again.into_iter().flat_map(|made| made.1)) {
            *time = time.min(other);
        }
    }
    least
}

fn puzzles() {
    println!("ms to a puzzle, in slices of {SLICE_NODES} nodes with {TIMER_DELAY} ms before each:");
    let (mut longest_slices, mut solver) = (Vec::new(), Solver::new());
    let mut waits = |name: &str, puzzles: Vec<Made>| {
        let wait = |made: &Made| made.1.iter().map(|time| time + TIMER_DELAY).sum();
        row(name, 1, puzzles.iter().map(wait).collect());
        longest_slices
            .extend(puzzles.into_iter().map(|made| made.1.into_iter().fold(0.0, f64::max)));
    };
    for rung in (0..).map_while(Rung::new) {
        let step = rung.index() + 1;
        let next = make_undisturbed(|maker, seed| {
            maker.start_mixed(rung, seed);
            make(maker)
        });
        let (defences, attacks) = next.into_iter().partition(|(game, _)| {
            solver.best_move(&game.board()).is_some_and(|(_, value)| value == Value::Draw)
        });
        waits(&format!("step {step}, attack"), attacks);
        waits(&format!("step {step}, defence"), defences);
        let firsts = make_undisturbed(|_, set| make(&mut Set::new(rung, set).unwrap().maker()));
        waits(&format!("step {step}, first of a set"), firsts);
    }
    waits("daily", make_undisturbed(|_, day| make(&mut Daily::new(day).unwrap().maker())));
    row("longest slice, ms", 2, longest_slices);
}

/// The counts are the same as wasm, so they are not made again there.
#[cfg(not(target_arch = "wasm32"))]
fn hards_wins() {
    use solver_bench::{Duels, Hard, Player};

    const ROUNDS: u32 = 5_000;
    println!(
        "{:<34}{:>10}{:>10}",
        format!("Hard's wins in {ROUNDS} rounds on 5×5"),
        "traps",
        "none"
    );
    let mut duels = Duels::default();
    for player in [Player::Sensible, Player::TwoPlies] {
        let [with, without] = [Hard::WithTraps, Hard::WithoutTraps]
            .map(|hard| (0..ROUNDS).filter(|&seed| duels.hard_wins(hard, player, seed)).count());
        println!("{:<34}{with:>10}{without:>10}", format!("against {player:?}"));
    }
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
