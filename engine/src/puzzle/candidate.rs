//! Positions that may turn out to be puzzles, and how to tell two of them apart.

use crate::rng::Rng;
use crate::{Board, Game, Mark, Size};

/// A short game of random moves, with X to move unless it has ended.
///
/// The days and the sets rest on this, so it must never change.
pub(super) fn play(size: Size, number: u32) -> Game {
    // On 3×3 every position is wanted, since there are so few. On 5×5, fewer marks take far longer
    // to prove, and more seldom leave a long win.
    let (fewest_marks, lengths) = match size {
        Size::Three => (1, 7),
        Size::Five => (7, 3),
    };
    let mut rng = Rng::new(number);
    let marks = fewest_marks + rng.below(lengths);
    let mut game = Game::new(size, if marks.is_multiple_of(2) { Mark::X } else { Mark::O });
    for _ in 0..marks {
        // A game that has ended refuses the move, and is no puzzle.
        let _ = game.play(rng.pick(game.board().empty_cells()).unwrap_or_default());
    }
    game
}

/// A number that stays the same when the board is turned or flipped. Others share it only rarely.
pub(super) fn fingerprint(board: &Board) -> u32 {
    let centre = i32::from(board.size().side() / 2);
    // What a step right and a step down add to a cell's number.
    let mut right = 2;
    let mut down = 10;
    let mut greatest = 0;
    for flip in 0..8 {
        // Two mirrors, used in turn, give all eight images.
        if flip % 2 == 0 {
            core::mem::swap(&mut right, &mut down);
        } else {
            right = -right;
        }
        let mut image = 0;
        for cell in board.marks(Mark::X) | board.marks(Mark::O) {
            let x = i32::from(cell.column()) - centre;
            let y = i32::from(cell.row()) - centre;
            let number = x * right + y * down + i32::from(board.marks(Mark::X).contains(cell));
            image ^= Rng::new(number as u32).word();
        }
        greatest = image.max(greatest);
    }
    greatest
}
