//! SVG paths for a small board, 30 units wide. The pages and the printed sheets both draw with them.

use alloc::string::String;

use engine::names::push_number;
use engine::{Board, Cells, Mark};

/// One player's marks.
pub fn marks(board: &Board, mark: Mark) -> String {
    let shape = match mark {
        Mark::X => "m2.5 2.5 5 5m0-5-5 5",
        Mark::O => "m5 2.2a2.8 2.8 0 1 0 .01 0",
    };
    in_each(board.marks(mark), shape)
}

/// A square in each of `cells`.
pub fn squares(cells: Cells) -> String {
    in_each(cells, "m1.5 1.5h7v7h-7z")
}

fn in_each(cells: Cells, shape: &str) -> String {
    let mut path = String::new();
    for cell in cells {
        move_to(&mut path, 10 * u32::from(cell.column()), 10 * u32::from(cell.row()));
        path.push_str(shape);
    }
    path
}

/// Starts a new part of a path.
pub fn move_to(path: &mut String, x: u32, y: u32) {
    path.push('M');
    point(path, x, y);
}

/// Adds a point to a path.
pub fn point(path: &mut String, x: u32, y: u32) {
    for number in [x, y] {
        path.push(' ');
        push_number(path, number);
    }
}
