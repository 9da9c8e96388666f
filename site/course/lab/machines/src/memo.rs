//! A place for one result about each position of 3×3.

use alloc::vec;
use alloc::vec::Vec;

use engine::{Board, Mark, Size};

/// Three contents for each of nine cells.
const PATTERNS: usize = 3_usize.pow(9);

/// The cells in reading order as the digits of a number in base 3: 0 is empty, 1 is X and 2 is O.
pub fn pattern(board: &Board) -> usize {
    let (x, o) = (board.marks(Mark::X), board.marks(Mark::O));
    let digit = |cell| usize::from(x.contains(cell)) + 2 * usize::from(o.contains(cell));
    Size::Three.cells().fold(0, |number, cell| 3 * number + digit(cell))
}

pub struct Memo<T>(Vec<Option<T>>);

impl<T: Copy> Memo<T> {
    pub fn new() -> Self {
        Self(vec![None; 2 * PATTERNS])
    }

    pub fn get(&self, board: &Board) -> Option<T> {
        *self.0.get(place(board))?
    }

    pub fn keep(&mut self, board: &Board, result: T) -> T {
        if let Some(slot) = self.0.get_mut(place(board)) {
            *slot = Some(result);
        }
        result
    }
}

fn place(board: &Board) -> usize {
    2 * pattern(board) + usize::from(board.turn() == Mark::O)
}
