//! Cells and their names.

use core::fmt;

use super::bit_set::bit_set;

/// Both boards are numbered as rows of five, so that `b2` is the same cell on either.
pub(super) const STRIDE: u8 = 5;

/// A place on a board, named by column letter and row digit: `a1` is top left.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// `a1`, at the top left.
    pub const FIRST: Self = Self(0);
    pub(crate) const COUNT: usize = (STRIDE * STRIDE) as usize;

    /// The cell at a column and row counted from zero, if the larger board has one.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < STRIDE && row < STRIDE { Some(Self(row * STRIDE + column)) } else { None }
    }

    /// The cell with this name, in lower case.
    pub fn parse(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [letter, digit] => Self::named(letter, digit),
            _ => None,
        }
    }

    pub(crate) const fn named(letter: u8, digit: u8) -> Option<Self> {
        Self::new(letter.wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
    }

    /// The column, from zero at the left.
    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    /// The row, from zero at the top.
    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    /// The cell's name, without the weight of the formatting machinery.
    pub fn name(self) -> &'static str {
        const NAMES: &str = "a1b1c1d1e1a2b2c2d2e2a3b3c3d3e3a4b4c4d4e4a5b5c5d5e5";
        NAMES.get(2 * self.index()..2 * self.index() + 2).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub(super) u32);

bit_set!(Cells of Cell);

impl Cells {
    /// Whether `cell` is a member.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 != 0
    }

    /// The member with the highest score, the first of any that tie. The set must not be empty.
    #[inline(always)]
    pub(crate) fn best_by(self, mut score: impl FnMut(Cell) -> usize) -> Cell {
        // With the cell in the low bits, a plain maximum finds it without a branch.
        let mut best = 0;
        for cell in self {
            let ranked = score(cell) * 32 + (31 - cell.index());
            best = if ranked > best { ranked } else { best };
        }
        Cell(31 - (best % 32) as u8)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | cell.into())
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
