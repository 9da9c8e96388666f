//! The eight ways to turn or flip a board.

use super::{Board, Cell, Cells, Mark, Size};

/// One way to turn or flip a board. It changes how a position looks, and never what it is worth.
///
/// ```
/// use tic_tac_toe_engine::{Game, Mark, Size};
///
/// let shape = |moves| Game::parse(Size::Three, Mark::X, moves).unwrap().board().shape();
/// assert_eq!(shape("a1 b1"), shape("c3 c2"));
/// assert_ne!(shape("a1 b1"), shape("a1 c2"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    mirrors_columns: bool,
    mirrors_rows: bool,
    swaps_axes: bool,
}

impl Symmetry {
    /// All eight. The first changes nothing.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(|bits| Self {
            mirrors_columns: bits & 1 != 0,
            mirrors_rows: bits & 2 != 0,
            swaps_axes: bits & 4 != 0,
        })
    }

    /// Where it takes a cell of a board of this size.
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let mirror = |place: u8| (size.side() - 1).saturating_sub(place);
        let column = if self.mirrors_columns { mirror(cell.column()) } else { cell.column() };
        let row = if self.mirrors_rows { mirror(cell.row()) } else { cell.row() };
        let image = if self.swaps_axes { Cell::new(row, column) } else { Cell::new(column, row) };
        image.unwrap_or(cell)
    }

    /// Where it takes each of `cells`.
    pub fn cells(self, size: Size, cells: Cells) -> Cells {
        cells.map(|cell| self.cell(size, cell)).collect()
    }

    /// What it makes of a position.
    pub fn board(self, board: &Board) -> Board {
        let image = |mark| self.cells(board.size(), board.marks(mark));
        board.with_marks(image(Mark::X), image(Mark::O))
    }
}

impl Board {
    /// The one image that stands for all eight: equal for two positions just if one is the other,
    /// turned or flipped.
    #[must_use]
    pub fn shape(&self) -> Self {
        let images = Symmetry::all().map(|symmetry| symmetry.board(self));
        let order = |image: &Self| (image.marks(Mark::X).bits(), image.marks(Mark::O).bits());
        images.min_by_key(order).unwrap_or(*self)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_positions_of_the_small_board_have_their_well_known_number_of_shapes() {
        let (mut seen, mut waiting) = (HashSet::new(), vec![Board::new(Size::Three, Mark::X)]);
        while let Some(board) = waiting.pop() {
            if seen.insert(board) {
                waiting.extend(board.legal_moves().map(|cell| board.after(cell)));
            }
        }
        let shapes: HashSet<Board> = seen.iter().map(Board::shape).collect();
        assert_eq!((seen.len(), shapes.len()), (5_478, 765));
    }

    #[test]
    fn every_symmetry_takes_lines_to_lines() {
        for size in [Size::Three, Size::Five] {
            let lines: HashSet<Cells> = size.lines().collect();
            for symmetry in Symmetry::all() {
                assert_eq!(lines, size.lines().map(|line| symmetry.cells(size, line)).collect());
            }
        }
    }
}
