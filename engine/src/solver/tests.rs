use super::*;
use crate::fixtures::{all_known, game, known, random_game, sweep};
use crate::rng::Rng;
use crate::{Game, Mark, Size};

fn values(analysis: &Analysis) -> Vec<(Cell, Value)> {
    Size::Five.cells().filter_map(|cell| Some((cell, analysis.value(cell)?))).collect()
}

/// The image of `cell` under one of the square's eight symmetries.
fn image(cell: Cell, size: Size, symmetry: u8) -> Cell {
    let flip = |place, bit| if symmetry & bit == 0 { place } else { size.side() - 1 - place };
    let (column, row) = (flip(cell.column(), 1), flip(cell.row(), 2));
    if symmetry & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }.unwrap()
}

fn sliced(solver: &mut Solver, board: &Board, nodes: u32) -> Analysis {
    finish(|| {
        let before = solver.nodes();
        let poll = solver.poll_analysis(board, nodes);
        let (spent, allowed) = (solver.nodes() - before, nodes.max(1).into());
        assert!(if poll.is_ready() { spent <= allowed } else { spent == allowed });
        poll
    })
}

#[test]
fn known_values_hold_under_every_symmetry_and_with_the_marks_swapped() {
    // One solver throughout, so that the table is full of other positions and both boards.
    let mut solver = Solver::new();
    let mut images = (0..8).flat_map(|symmetry| [(symmetry, Mark::X), (symmetry, Mark::O)]).cycle();
    for known in all_known() {
        let size = known.game.size();
        for (symmetry, first) in images.by_ref().take(sweep(2, 16)) {
            let mut game = Game::new(size, first);
            for &cell in known.game.moves() {
                game.play(image(cell, size, symmetry)).unwrap();
            }
            let mut expected: Vec<_> =
                known.values.iter().map(|&(c, value)| (image(c, size, symmetry), value)).collect();
            expected.sort_by_key(|(cell, _)| cell.index());
            assert_eq!(values(&solver.analyse(&game.board())), expected, "{game:?}");
        }
    }
}

#[test]
fn the_best_move_has_the_best_known_value() {
    let mut solver = Solver::new();
    for known in all_known() {
        let board = known.game.board();
        let (cell, value) = finish(|| solver.poll_best_move(&board, 50)).unwrap();
        assert_eq!((value, known.value(cell)), (known.best(), known.best()), "{board:?}");
    }
}

#[test]
fn slices_change_neither_the_answer_nor_the_work() {
    for known in known(Size::Five).iter().step_by(sweep(7, 1)) {
        let board = known.game.board();
        let mut whole = Solver::new();
        let analysis = whole.analyse(&board);
        for nodes in [97, 2_000] {
            let mut solver = Solver::new();
            assert_eq!(sliced(&mut solver, &board, nodes), analysis);
            assert_eq!(solver.nodes(), whole.nodes());
        }
    }
}

#[test]
fn it_finishes_with_empty_slices_and_a_table_of_one_bucket_or_none() {
    for known in known(Size::Five).iter().step_by(sweep(60, 6)) {
        for buckets in [0, 1] {
            let mut solver = Solver { search: Search::new(buckets), ..Solver::new() };
            assert_eq!(values(&sliced(&mut solver, &known.game.board(), 0)), known.values);
        }
    }
}

#[test]
fn abandoned_work_does_not_leak_into_the_next_answer() {
    let (mut solver, mut rng) = (Solver::new(), Rng::new(1));
    let distraction = game(Size::Five, "c1e3b5").board();
    for known in known(Size::Five).iter().step_by(5) {
        let board = known.game.board();
        assert!(solver.poll_analysis(&distraction, rng.below(3_000) as u32).is_pending());
        let _ = solver.poll_best_move(&board, rng.below(300) as u32);
        assert_eq!(values(&solver.analyse(&board)), known.values);
    }
}

#[test]
fn late_positions_agree_with_a_naive_minimax() {
    fn naive(board: &Board, cell: Cell) -> Value {
        let next = board.play(cell).unwrap();
        match next.legal_moves().map(|reply| naive(&next, reply)).max() {
            Some(Value::Win(plies)) => Value::Loss(plies + 1),
            Some(Value::Loss(plies)) => Value::Win(plies + 1),
            None if next.winning_lines().count() > 0 => Value::Win(1),
            _ => Value::Draw,
        }
    }
    let (mut solver, mut rng) = (Solver::new(), Rng::new(2));
    for _ in 0..sweep(400, 10_000) {
        let board = random_game(Size::Five, 17 + rng.below(8), &mut rng).board();
        let expected: Vec<_> = board.legal_moves().map(|c| (c, naive(&board, c))).collect();
        assert_eq!(values(&solver.analyse(&board)), expected, "{board:?}");
    }
}

#[test]
fn a_finished_game_has_no_moves() {
    let board = game(Size::Three, "a1 a2 b1 b2 c1").board();
    let analysis = Solver::new().analyse(&board);
    assert_eq!((analysis.best_value(), analysis.best_moves().len()), (None, 0));
    assert_eq!(Solver::new().best_move(&board), None);
}

#[test]
fn values_order_from_the_quickest_loss_to_the_quickest_win() {
    let order = [Value::Loss(2), Value::Loss(14), Value::Draw, Value::Win(13), Value::Win(1)];
    assert!(order.is_sorted_by(|a, b| a < b));
    assert_eq!(order.map(|value| value.to_string()), ["L2", "L14", "D", "W13", "W1"]);
    assert_eq!(order.map(Value::winners_moves), [Some(1), Some(7), None, Some(7), Some(1)]);
}
