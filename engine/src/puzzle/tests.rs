//! Checks the maker's promises against full analyses, and against every position on 3×3.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::fixtures::sweep;
use crate::{Cell, Size, Value};

fn ladder() -> impl Iterator<Item = Rung> {
    std::iter::successors(Some(Rung::default()), |rung| rung.harder())
}

/// The next puzzle, and how many slices it took.
fn next(maker: &mut Maker, solver: &mut Solver, nodes: u32) -> (Game, u32) {
    let mut slices = 1;
    loop {
        let before = solver.nodes();
        let poll = maker.poll(solver, nodes);
        assert!(solver.nodes() - before <= nodes.max(1).into(), "the slice was too long");
        match poll {
            Poll::Ready(game) => return (game, slices),
            Poll::Pending => slices += 1,
        }
    }
}

fn first_of(rung: Rung, seed: u32, solver: &mut Solver, nodes: u32) -> (Game, u32) {
    let mut maker = Maker::new();
    maker.start(rung, seed);
    next(&mut maker, solver, nodes)
}

/// The solution, if the value of every cell shows `board` to be a puzzle of `rung`.
fn solution(board: &Board, rung: Rung, solver: &mut Solver) -> Option<Cell> {
    let analysis = solver.analyse(board);
    let wins = |&cell: &Cell| analysis.value(cell) > Some(Value::Draw);
    let [cell] = board.legal_moves().filter(wins).collect::<Vec<_>>()[..] else { return None };
    let valid = (board.size(), board.turn()) == (rung.size(), Mark::X)
        && board.legal_moves().len() > 1
        && analysis.value(cell) == Some(Value::Win(2 * rung.moves() - 1))
        && (rung.moves() == 1 || !board.threats(Mark::O).contains(cell));
    valid.then_some(cell)
}

/// The least of a board's eight pictures, found without `candidate::fingerprint`.
fn picture(board: &Board) -> Vec<Vec<char>> {
    let text = board.to_string().replace(' ', "");
    let mut rows: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
    let mut pictures = BTreeSet::new();
    for _ in 0..4 {
        rows = (0..rows.len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
        pictures.insert(rows.clone());
        rows.reverse();
        pictures.insert(rows.clone());
    }
    pictures.pop_first().unwrap()
}

#[test]
fn the_ladder_has_eight_rungs_in_order() {
    let rungs: Vec<_> = ladder().map(|rung| (rung.size().side(), rung.moves())).collect();
    assert_eq!(rungs, [(3, 1), (3, 2), (3, 3), (5, 2), (5, 3), (5, 4), (5, 5), (5, 6)]);
    for rung in ladder() {
        assert_eq!(Rung::new(rung.index()), Some(rung));
        assert_eq!(rung.easier().map(Rung::index), rung.index().checked_sub(1));
    }
    assert_eq!((Rung::new(Rung::COUNT), size_of::<Rung>()), (None, 1));
}

#[test]
fn seeded_puzzles_are_right_quick_to_make_and_often_start_quietly() {
    let (count, mut solver) = (sweep(40, 200), Solver::new());
    for rung in ladder() {
        let (mut quiet, mut slow) = (0, 0);
        for seed in 0..count as u32 {
            let (game, slices) = first_of(rung, seed, &mut Solver::new(), 10_000);
            let moves: String = game.moves().iter().map(|cell| cell.name()).collect();
            let board = Game::parse(rung.size(), game.first(), &moves).unwrap().board();
            let cell = solution(&board, rung, &mut solver);
            let cell = cell.unwrap_or_else(|| panic!("{rung:?}, seed {seed}: {game:?}"));
            quiet += usize::from(board.after(cell).threats(Mark::X).is_empty());
            slow += usize::from(slices > 40);
        }
        assert!(slow <= count / 100, "{rung:?}: {slow} took over 400,000 nodes");
        if rung.moves() >= 4 {
            println!("{rung:?}: {quiet} of {count} start quietly");
            assert!(3 * quiet >= count);
        }
    }
}

#[test]
fn neither_slicing_nor_other_use_of_the_solver_changes_a_puzzle() {
    let mut used = Solver::new();
    for (seed, rung) in (0..).zip(ladder()) {
        let (game, _) = first_of(rung, seed, &mut Solver::new(), u32::MAX);
        for nodes in [0, 77, 12_000] {
            assert_eq!(first_of(rung, seed, &mut used, nodes).0, game);
        }
        let mut maker = Maker::new();
        maker.start(rung, seed);
        for _ in 0..20 {
            if maker.poll(&mut used, 9).is_ready() {
                maker.start_daily(rung, seed);
            }
            let _ = used.poll_analysis(&game.board(), 9);
        }
        assert_eq!(next(&mut maker, &mut used, 500).0, game);
    }
}

#[test]
fn a_seed_used_again_gives_a_new_puzzle_unless_it_is_the_daily_one() {
    let (mut maker, mut solver) = (Maker::new(), Solver::new());
    for rung in ladder() {
        let (daily, _) = first_of(rung, 7, &mut solver, u32::MAX);
        for _ in 0..2 {
            maker.start_daily(rung, 7);
            assert_eq!(next(&mut maker, &mut solver, u32::MAX).0, daily);
        }
        let mut seen = HashSet::from([picture(&daily.board())]);
        for _ in 1..rung.supply().min(5) {
            assert!(seen.insert(picture(&next(&mut maker, &mut solver, u32::MAX).0.board())));
            maker.start(rung, 7);
        }
    }
}

#[test]
fn a_small_rung_gives_every_puzzle_that_exists_and_then_goes_round() {
    let mut boards = HashSet::new();
    let mut open = vec![Board::new(Size::Three, Mark::X), Board::new(Size::Three, Mark::O)];
    while let Some(board) = open.pop() {
        if boards.insert(board) {
            open.extend(board.legal_moves().map(|cell| board.after(cell)));
        }
    }
    let (mut maker, mut solver) = (Maker::new(), Solver::new());
    for rung in ladder().filter(|rung| rung.size() == Size::Three) {
        let is_puzzle = |board: &&Board| solution(board, rung, &mut solver).is_some();
        let puzzles = boards.iter().filter(is_puzzle).collect::<Vec<_>>().into_iter();
        let all: BTreeSet<_> = puzzles.clone().map(picture).collect();
        let prints = puzzles.map(|board| candidate::fingerprint(board) / u32::from(Rung::COUNT));
        let counts = [all.len(), prints.collect::<BTreeSet<_>>().len()];
        assert_eq!(counts, [rung.supply() as usize; 2]);

        maker.start(rung, 1);
        let mut give = || picture(&next(&mut maker, &mut solver, 12_000).0.board());
        let given: Vec<_> = (0..3 * all.len()).map(|_| give()).collect();
        for round in given.windows(all.len()) {
            assert!(
                round.iter().cloned().collect::<BTreeSet<_>>() == all,
                "{rung:?} repeats early"
            );
        }
    }
}

#[test]
fn a_search_that_has_tried_every_candidate_accepts_a_repeat() {
    let (mut maker, mut solver, rung) = (Maker::new(), Solver::new(), Rung::new(3).unwrap());
    maker.start(rung, 1);
    let (game, _) = next(&mut maker, &mut solver, u32::MAX);
    maker.start(rung, 1);
    maker.patience = 1;
    assert_eq!(next(&mut maker, &mut solver, u32::MAX).0, game);
}

#[test]
fn candidates_that_need_no_search_still_use_up_the_slice() {
    let (mut maker, mut solver) = (Maker::new(), Solver::new());
    maker.start(Rung::new(2).unwrap(), 1);
    for _ in 0..100 {
        let before = maker.candidate;
        let _ = maker.poll(&mut solver, 3 * candidate_nodes(Size::Three));
        assert!(maker.candidate.wrapping_sub(before) <= 3);
    }
}
