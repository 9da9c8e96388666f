//! Checks the maker's promises against full analyses, and against every position on 3×3.

use std::collections::{BTreeSet, HashSet};
use std::task::Poll;

use super::kind::Kind;
use super::maker::{POOLS, candidate_nodes};
use super::*;
use crate::fixtures::sweep;
use crate::rng::Rng;
use crate::{Board, Cell, Game, Mark, Size, Solver, Value};

const KINDS: [Kind; 2] = [Kind::Attack, Kind::Defence];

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

/// The kind of puzzle of `rung` that the value of every cell shows `board` to be, if any.
fn kind_of(board: &Board, rung: Rung, solver: &mut Solver) -> Option<Kind> {
    let analysis = solver.analyse(board);
    let mut values: Vec<_> = board.legal_moves().filter_map(|cell| analysis.value(cell)).collect();
    values.sort_unstable_by(|a, b| b.cmp(a));
    if (board.size(), board.turn()) != (rung.size(), Mark::X)
        || rung.moves() > 1 && !board.threats(Mark::O).is_empty()
    {
        return None;
    }
    let draws = values.iter().filter(|&&value| value == Value::Draw).count();
    let most_lose = if rung.size() == Size::Three { 2 * draws <= values.len() } else { draws == 1 };
    match values[..] {
        [Value::Win(plies), second, ..] if second <= Value::Draw => {
            (plies == 2 * rung.moves() - 1).then_some(Kind::Attack)
        }
        [Value::Draw, _, _, ..] if most_lose => {
            (values[draws] == Value::Loss(2 * rung.moves())).then_some(Kind::Defence)
        }
        _ => None,
    }
}

/// The next puzzle as the game asks for it, from a fresh seed, with its kind and its slices.
fn next_mixed(
    maker: &mut Maker,
    rung: Rung,
    rng: &mut Rng,
    solver: &mut Solver,
) -> (Kind, Picture, u32) {
    maker.start_mixed(rung, rng.word());
    let (game, slices) = next(maker, solver, 12_000);
    let kind = kind_of(&game.board(), rung, solver);
    (
        kind.unwrap_or_else(|| panic!("no puzzle of {rung:?}: {game:?}")),
        picture(&game.board()),
        slices,
    )
}

type Picture = Vec<Vec<char>>;

/// The least of a board's eight pictures, found without `candidate::fingerprint`.
fn picture(board: &Board) -> Picture {
    let text = board.to_string().replace(' ', "");
    let mut rows: Picture = text.lines().map(|row| row.chars().collect()).collect();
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
fn seeded_attacks_are_right_and_often_start_quietly() {
    let (count, mut solver) = (200, Solver::new());
    for rung in ladder() {
        let mut quiet = 0;
        for seed in 0..count as u32 {
            let (game, _) = first_of(rung, seed, &mut solver, 12_000);
            let moves: String = game.moves().iter().map(|cell| cell.name()).collect();
            let board = Game::parse(rung.size(), game.first(), &moves).unwrap().board();
            assert_eq!(kind_of(&board, rung, &mut solver), Some(Kind::Attack), "{game:?}");
            let cell: Cell = solver.analyse(&board).best_moves().first().unwrap();
            quiet += usize::from(board.after(cell).threats(Mark::X).is_empty());
        }
        if rung.moves() >= 4 {
            println!("{rung:?}: {quiet} of {count} start quietly");
            assert!(3 * quiet >= count);
        }
    }
}

#[test]
fn mixed_puzzles_are_right_and_quick_and_any_three_on_a_rung_hold_both_kinds() {
    let (mut maker, mut solver, mut rng) = (Maker::new(), Solver::new(), Rng::new(1));
    let mut by_rung = vec![Vec::new(); Rung::COUNT.into()];
    for _ in 0..sweep(400, 8_000) {
        let rung = Rung::new(rng.below(Rung::COUNT.into()) as u8).unwrap();
        by_rung[usize::from(rung.index())].push(next_mixed(
            &mut maker,
            rung,
            &mut rng,
            &mut solver,
        ));
    }
    for (rung, given) in ladder().zip(by_rung) {
        let kinds: Vec<Kind> = given.iter().map(|puzzle| puzzle.0).collect();
        assert!(kinds.windows(3).all(|three| KINDS.iter().all(|kind| three.contains(kind))));
        assert!(kinds.windows(2).any(|two| two[0] == two[1]), "{rung:?} only alternates");
        let slow = given.iter().filter(|puzzle| puzzle.2 > 10).count();
        assert!(slow <= given.len() / 100, "{rung:?}: {slow} took over ten slices");
        if rung.size() == Size::Five {
            let different: HashSet<_> = given.iter().map(|puzzle| &puzzle.1).collect();
            assert_eq!(different.len(), given.len());
        }
    }
}

#[test]
fn a_beginner_starts_with_an_attack() {
    for seed in 0..20 {
        let (mut maker, mut rng) = (Maker::new(), Rng::new(seed));
        let (kind, ..) = next_mixed(&mut maker, Rung::default(), &mut rng, &mut Solver::new());
        assert_eq!(kind, Kind::Attack);
    }
}

#[test]
fn neither_slicing_nor_other_use_of_the_solver_changes_a_puzzle() {
    let mut used = Solver::new();
    for rung in ladder() {
        let set = Set::new(rung, 7).unwrap();
        let games = set.puzzles(&mut Solver::new());
        for nodes in [0, 77, 12_000] {
            let mut maker = set.maker();
            assert_eq!(games.map(|_| next(&mut maker, &mut used, nodes).0), games);
        }
        let mut maker = set.maker();
        for game in games {
            let interrupted = (0..20).find_map(|_| {
                let _ = used.poll_analysis(&game.board(), 9);
                if let Poll::Ready(game) = maker.poll(&mut used, 9) { Some(game) } else { None }
            });
            assert_eq!(interrupted.unwrap_or_else(|| next(&mut maker, &mut used, 500).0), game);
        }
    }
}

#[test]
fn a_seed_used_again_gives_a_new_puzzle() {
    let (mut maker, mut solver) = (Maker::new(), Solver::new());
    for rung in ladder() {
        let mut seen = HashSet::new();
        for _ in 0..Kind::Attack.supply(rung).min(5) {
            maker.start(rung, 7);
            assert!(seen.insert(picture(&next(&mut maker, &mut solver, u32::MAX).0.board())));
        }
    }
}

fn every_small_board() -> HashSet<Board> {
    let mut boards = HashSet::new();
    let mut open = vec![Board::new(Size::Three, Mark::X), Board::new(Size::Three, Mark::O)];
    while let Some(board) = open.pop() {
        if boards.insert(board) {
            open.extend(board.legal_moves().map(|cell| board.after(cell)));
        }
    }
    boards
}

#[test]
fn a_small_pool_gives_every_puzzle_that_exists_and_then_goes_round() {
    let boards = every_small_board();
    let (mut maker, mut solver, mut rng) = (Maker::new(), Solver::new(), Rng::new(2));
    // Rung 1 has too few defences to put one after every two of its attacks.
    for (rung, before_a_repeat) in ladder().zip([3 * 57 + 2, 17 + 14, 2 + 6]) {
        let mut give = || next_mixed(&mut maker, rung, &mut rng, &mut solver);
        let given: Vec<_> = (0..2 * before_a_repeat).map(|_| give()).collect();
        let mut seen = HashSet::new();
        assert_eq!(given.iter().position(|puzzle| !seen.insert(&puzzle.1)), Some(before_a_repeat));

        for kind in KINDS {
            let is_puzzle = |board: &&Board| kind_of(board, rung, &mut solver) == Some(kind);
            let puzzles = boards.iter().filter(is_puzzle).collect::<Vec<_>>().into_iter();
            let all: BTreeSet<_> = puzzles.clone().map(picture).collect();
            let prints: BTreeSet<_> =
                puzzles.map(|board| candidate::fingerprint(board) / POOLS).collect();
            assert_eq!([all.len(), prints.len()], [kind.supply(rung) as usize; 2]);

            let of_kind: Vec<_> = given.iter().filter(|puzzle| puzzle.0 == kind).collect();
            assert!(of_kind.len() > all.len());
            for round in of_kind.windows(all.len()) {
                let pictures: BTreeSet<_> = round.iter().map(|puzzle| puzzle.1.clone()).collect();
                assert!(pictures == all, "{kind:?} on {rung:?} repeats early");
            }
        }
    }
}

#[test]
fn a_set_is_six_different_puzzles_of_both_kinds() {
    let mut solver = Solver::new();
    for rung in ladder() {
        assert_eq!([0, 10_000, 65_537].map(|number| Set::new(rung, number)), [None; 3]);
        for number in (1..sweep(3, 100) as u32).chain([9_999]) {
            let set = Set::new(rung, number).unwrap();
            assert_eq!((set.rung(), set.number()), (rung, number));
            let boards = set.puzzles(&mut solver).map(|game| game.board());
            let kinds = boards.map(|board| kind_of(&board, rung, &mut solver).unwrap());
            assert!(KINDS.iter().all(|kind| kinds.contains(kind)), "{set:?}");
            assert_eq!(boards.iter().map(picture).collect::<HashSet<_>>().len(), Set::LENGTH);
        }
    }
}

#[test]
fn every_date_has_a_daily_and_a_week_grows_harder_from_monday() {
    let numbers = [0, 20_453, 20_454, 20_455, 20_816, u32::MAX].map(|day| Daily::on(day).number());
    assert_eq!(numbers, [1, 1, 1, 2, 363, 99_999]);
    assert_eq!([0, 100_000].map(Daily::new), [None; 2]);
    let mut solver = Solver::new();
    // 28 December 2026 is a Monday.
    for monday in [20_815, 20_815 + 7 * 14_000] {
        for (day, moves) in (monday..).zip([2, 3, 3, 4, 4, 5, 6]) {
            let (daily, rung) = (Daily::on(day), Daily::on(day).rung());
            assert_eq!(Daily::new(daily.number()), Some(daily));
            assert_eq!((rung.size(), rung.moves()), (Size::Five, moves));
            let (game, _) = next(&mut daily.maker(), &mut solver, 12_000);
            assert_eq!(kind_of(&game.board(), rung, &mut solver), Some(Kind::Attack));
        }
    }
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
