//! Tells when two positions are the same one, turned or flipped.

use engine::{Board, Mark};

/// The same for all eight images of a position, and for no other position of its size.
pub fn shape(board: &Board) -> [u32; 2] {
    let last = board.size().side() - 1;
    let image = |symmetry: u8, mark: Mark| {
        let flip = |place: u8, bit: u8| if symmetry & bit == 0 { place } else { last - place };
        let places = board.marks(mark).map(|cell| (flip(cell.column(), 1), flip(cell.row(), 2)));
        let turned = places.map(|(x, y)| if symmetry & 4 == 0 { (x, y) } else { (y, x) });
        turned.map(|(x, y)| 1 << (5 * y + x)).sum()
    };
    let images = (0..8).map(|symmetry| [image(symmetry, Mark::X), image(symmetry, Mark::O)]);
    images.min().unwrap_or_default()
}
