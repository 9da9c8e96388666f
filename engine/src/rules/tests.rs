use std::collections::HashSet;

use super::*;
use crate::fixtures::{WON_ON_MOVE_25, cell, game};

fn names(cells: Cells) -> String {
    cells.map(Cell::name).collect()
}

fn winning_lines(size: Size, moves: &str) -> Vec<String> {
    game(size, moves).board().winning_lines().map(names).collect()
}

#[test]
fn three_by_three_has_its_published_counts() {
    fn walk(board: Board, positions: &mut HashSet<Board>, ends: &mut Vec<Outcome>) {
        positions.insert(board);
        ends.extend(board.outcome());
        for cell in board.legal_moves() {
            walk(board.play(cell).unwrap(), positions, ends);
        }
    }
    for first in [Mark::X, Mark::O] {
        let (mut positions, mut ends) = (HashSet::new(), Vec::new());
        walk(Board::new(Size::Three, first), &mut positions, &mut ends);
        let split = [Outcome::Win(first), Outcome::Win(first.other()), Outcome::Draw]
            .map(|outcome| ends.iter().filter(|&&end| end == outcome).count());
        assert_eq!((positions.len(), ends.len()), (5_478, 255_168));
        assert_eq!(split, [131_184, 77_904, 46_080]);
    }
}

#[test]
fn five_by_five_has_28_lines_with_the_short_diagonals() {
    let geometry = Size::Five.geometry();
    let lines: HashSet<String> = geometry.lines.map(|l| names(geometry.cells_on(l))).collect();
    assert_eq!(lines.len(), 28);
    for short in ["b1c2d3e4", "a2b3c4d5", "d1c2b3a4", "e2d3c4b5"] {
        assert!(lines.contains(short), "{short}");
    }
}

#[test]
fn cells_are_named_from_the_top_left() {
    assert_eq!(names(Size::Three.cells()), "a1b1c1a2b2c2a3b3c3");
    assert_eq!((cell("d2").column(), cell("d2").row()), (3, 1));
    for cell in Size::Five.cells() {
        assert_eq!(Cell::parse(&cell.to_string()), Some(cell));
    }
    for name in ["", "a", "a0", "a6", "f1", "1a", "a11", "é"] {
        assert_eq!(Cell::parse(name), None, "{name}");
    }
}

#[test]
fn a_win_on_the_last_free_cell_is_a_win() {
    for (size, moves) in [(Size::Three, "a1 b1 c1 a2 b2 c2 b3 a3 c3"), (Size::Five, WON_ON_MOVE_25)]
    {
        let board = game(size, moves).board();
        assert!(board.empty_cells().is_empty());
        assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)), "{board:?}");
    }
}

#[test]
fn every_line_of_the_winning_move_is_reported() {
    assert_eq!(winning_lines(Size::Three, "b1 b2 c1 c2 a2 b3 a3 c3 a1"), ["a1b1c1", "a1a2a3"]);
    assert_eq!(winning_lines(Size::Five, "a1 a3 b1 b3 d1 d5 e1 e5 c1"), ["a1b1c1d1", "b1c1d1e1"]);
    assert!(winning_lines(Size::Five, "a1 a3 b1 b3 c1").is_empty());
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    for (moves, name, why) in [
        ("b2", "b2", IllegalMove::Taken),
        ("b2", "d1", IllegalMove::OffBoard),
        ("a1 a2 b1 b2 c1", "c3", IllegalMove::GameOver),
    ] {
        let mut played = game(Size::Three, moves);
        assert_eq!(played.play(cell(name)), Err(why));
        assert_eq!(played, game(Size::Three, moves));
    }
}

#[test]
fn undo_takes_back_one_move() {
    let mut played = game(Size::Three, "b2 a1");
    assert_eq!(played.undo(), Some(cell("a1")));
    assert_eq!(played, game(Size::Three, "b2"));
    assert_ne!(played, game(Size::Five, "b2"));
    assert_eq!((played.undo(), played.undo()), (Some(cell("b2")), None));
}

#[test]
fn a_bad_move_in_a_text_says_which_and_why() {
    for (moves, message) in [
        ("b2 B2", "move 2 (b2): the cell is already taken"),
        ("a1,z9", "move 2 (z9): the cell is off the board"),
        ("a1a2b1b2c1c2", "move 6 (c2): the game is already over"),
        ("a1b", "move 2 is not a letter and a digit"),
        ("11", "move 1 is not a letter and a digit"),
    ] {
        assert_eq!(Game::parse(Size::Three, Mark::X, moves).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_game_prints_as_a_picture() {
    let played = game(Size::Three, "b2 a1 c1");
    assert_eq!(format!("{played:?}"), "X first: [b2, a1, c1]\nO . X\n. X .\n. . .\nO to move");
    assert_eq!(format!("{:?}", played.board().marks(Mark::X)), "{c1, b2}");
}
