//! Checks traps against the value of every reply, and works out how often they catch a player.

use std::collections::HashMap;

use super::*;
use crate::fixtures::{Paper, game, known, sweep};
use crate::{Mark, Outcome, Size};

fn search(board: &Board, budget: u32, solver: &mut Solver) -> Traps {
    let mut traps = Traps::new(&solver.analyse(board), budget);
    while traps.poll(solver, 12_000).is_pending() {}
    traps
}

/// The cells that a sensible player chooses among: a win, else a block, else any.
fn sensible_moves(board: &Board) -> Vec<Cell> {
    let paper = Paper::of(board);
    let urgent = [board.turn(), board.turn().other()].map(|mark| paper.winning_cells(mark));
    match urgent.into_iter().find(|cells| !cells.is_empty()) {
        Some(cells) => cells.into_iter().collect(),
        None => paper.empty_cells().collect(),
    }
}

/// Every trap, from a full analysis of the position after each drawing move.
fn every_trap(board: &Board, solver: &mut Solver) -> Vec<Trap> {
    let analysis = solver.analyse(board);
    let trap = |cell| {
        let (after, replies) =
            (solver.analyse(&board.after(cell)), sensible_moves(&board.after(cell)));
        let safe = replies.iter().filter(|&&reply| after.value(reply) == Some(Value::Draw)).count();
        (safe < replies.len()).then_some(Trap {
            cell,
            replies: replies.len() as u8,
            safe: safe as u8,
        })
    };
    let drawing = analysis.best_moves().filter(|&cell| analysis.value(cell) == Some(Value::Draw));
    drawing.filter_map(trap).collect()
}

#[test]
fn the_best_traps_leave_the_least_share_of_safe_replies_and_their_numbers_are_true() {
    let (mut solver, mut found) = (Solver::new(), 0);
    let on_five = known(Size::Five).into_iter().step_by(sweep(8, 1));
    for board in known(Size::Three).into_iter().chain(on_five).map(|known| known.game.board()) {
        let share = |trap: &Trap| f64::from(trap.safe) / f64::from(trap.replies);
        let mut all = every_trap(&board, &mut solver);
        let hurried = search(&board, 2_000, &mut solver).best();
        assert!(hurried.is_none_or(|trap| all.contains(&trap)), "{hurried:?} in {board:?}");

        let least = all.iter().map(share).fold(1.0, f64::min);
        all.retain(|trap| share(trap) == least);
        let traps = search(&board, u32::MAX, &mut solver);
        assert_eq!(traps.best().is_some(), !all.is_empty(), "{board:?}");
        if let Some(best) = traps.best() {
            assert!(all.contains(&best), "{best:?} in {board:?}");
            assert!(traps.best.eq(all.iter().map(|trap| trap.cell)), "{board:?}");
            found += 1;
        }
    }
    assert!(found > 100, "{found}");
}

#[test]
fn a_corner_is_the_best_opening_trap() {
    let best = search(&game(Size::Three, "").board(), TRAP_NODES, &mut Solver::new()).best();
    assert_eq!(best.map(|trap| (trap.cell.name(), trap.safe, trap.replies)), Some(("a1", 1, 8)));
}

#[test]
fn neither_slicing_nor_other_use_of_the_solver_changes_the_result() {
    let (board, other) = (game(Size::Five, "c3 b2 a1 d2").board(), game(Size::Five, "a1").board());
    let whole = search(&board, u32::MAX, &mut Solver::new());
    assert!(whole.best().is_some());
    for (nodes, interruptions) in [(0, 0), (77, 0), (77, 200)] {
        let mut solver = Solver::new();
        let mut traps = Traps::new(&solver.analyse(&board), u32::MAX);
        for slice in 0.. {
            let before = solver.nodes();
            if traps.poll(&mut solver, nodes).is_ready() {
                break;
            }
            assert!(solver.nodes() - before <= nodes.max(1).into(), "the slice was too long");
            if slice < interruptions {
                let _ = solver.poll_analysis(&other, 9);
            }
        }
        assert_eq!((traps.best(), traps.best), (whole.best(), whole.best));
    }
}

#[test]
fn the_search_keeps_to_its_budget() {
    let mut solver = Solver::new();
    let mut traps = Traps::new(&solver.analyse(&game(Size::Five, "").board()), 30_000);
    let before = solver.nodes();
    while traps.poll(&mut solver, 12_000).is_pending() {}
    assert!(solver.nodes() - before <= 30_000 && !traps.untried.is_empty());
}

/// The chance that Hard, as O, beats a sensible player, if each of its choices falls out worst.
fn least_chance(board: Board, solver: &mut Solver, chances: &mut HashMap<Board, f64>) -> f64 {
    if let Some(outcome) = board.outcome() {
        assert_ne!(outcome, Outcome::Win(Mark::X));
        return f64::from(outcome == Outcome::Win(Mark::O));
    }
    if let Some(&chance) = chances.get(&board) {
        return chance;
    }
    let moves = match board.turn() {
        Mark::X => sensible_moves(&board),
        Mark::O => search(&board, TRAP_NODES, solver).best.collect(),
    };
    let after = moves.iter().map(|&cell| least_chance(board.after(cell), solver, chances));
    let chance = match board.turn() {
        Mark::X => after.sum::<f64>() / moves.len() as f64,
        Mark::O => after.fold(1.0, f64::min),
    };
    chances.insert(board, chance);
    chance
}

#[test]
fn hard_beats_a_sensible_player_often_on_three_by_three() {
    for (first, target) in [(Mark::O, 0.88), (Mark::X, 0.23)] {
        let board = Board::new(Size::Three, first);
        let chance = least_chance(board, &mut Solver::new(), &mut HashMap::new());
        println!("{first:?} first: Hard wins at least {chance:.4}");
        assert!(chance >= target);
    }
}
