//! Positions that may turn out to be puzzles, and how to tell two of them apart.

use crate::rng::Rng;
use crate::{Board, Game, Mark, Size};

/// A short game between two careless players, with X to move unless it has ended.
pub(super) fn play(size: Size, number: u32) -> Game {
    // Each move is the most promising of a few cells picked at random. On 5×5 that gathers the
    // marks into lines and blocks. On 3×3 every position is wanted, since there are so few.
    let (fewest_marks, picks) = match size {
        Size::Three => (1, 1),
        Size::Five => (5, 3),
    };
    let mut rng = Rng::new(number);
    let marks = fewest_marks + rng.below(7);
    let mut game = Game::new(size, if marks.is_multiple_of(2) { Mark::X } else { Mark::O });
    for _ in 0..marks {
        let board = game.board();
        let (mut choice, mut most) = (Default::default(), 0);
        for _ in 0..picks {
            let cell = rng.pick(board.empty_cells()).unwrap_or_default();
            let promise = board.promise(cell);
            if promise >= most {
                (choice, most) = (cell, promise);
            }
        }
        // A game that has ended refuses the move, and is no puzzle.
        let _ = game.play(choice);
    }
    game
}

/// A number that stays the same when the board is turned or flipped. Others share it only rarely.
pub(super) fn fingerprint(board: &Board) -> u32 {
    let centre = i32::from(board.size().side() / 2);
    // What a step right and a step down add to a cell's number.
    let (mut right, mut down, mut greatest) = (2, 10, 0);
    for flip in 0..8 {
        // Two mirrors, used in turn, give all eight images.
        (right, down) = if flip % 2 == 0 { (down, right) } else { (-right, down) };
        let mut image = 0;
        for cell in board.marks(Mark::X) | board.marks(Mark::O) {
            let (x, y) = (i32::from(cell.column()) - centre, i32::from(cell.row()) - centre);
            let number = x * right + y * down + i32::from(board.marks(Mark::X).contains(cell));
            image ^= Rng::new(number as u32).word();
        }
        greatest = if image > greatest { image } else { greatest };
    }
    greatest
}
