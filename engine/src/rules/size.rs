//! The two boards, and the lines that win on each.

use super::bit_set::bit_set;
use super::cell::{Cell, Cells, STRIDE};

/// Which board is in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Size {
    /// 3×3, won by three in a row.
    #[default]
    Three,
    /// 5×5, won by four in a row.
    Five,
}

impl Size {
    /// The number of cells along one edge.
    pub const fn side(self) -> u8 {
        match self {
            Self::Three => 3,
            Self::Five => 5,
        }
    }

    /// The number of marks in a row that wins.
    pub const fn run(self) -> u8 {
        match self {
            Self::Three => 3,
            Self::Five => 4,
        }
    }

    /// Every cell of this board.
    pub fn cells(self) -> Cells {
        self.geometry().cells
    }

    /// The cells of every line that wins.
    pub fn lines(self) -> impl Iterator<Item = Cells> {
        let geometry = self.geometry();
        geometry.lines.map(|line| geometry.cells_on(line))
    }

    #[inline(always)]
    pub(crate) fn geometry(self) -> &'static Geometry {
        static THREE: Geometry = Geometry::of(Size::Three);
        static FIVE: Geometry = Geometry::of(Size::Five);
        match self {
            Self::Three => &THREE,
            Self::Five => &FIVE,
        }
    }
}

/// One way to win: a straight run of cells.
#[derive(Clone, Copy)]
pub(crate) struct Line(u8);

/// A set of one board's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lines(u32);

bit_set!(Lines of Line);

/// Which cells lie on which lines, both ways round.
pub(crate) struct Geometry {
    cells: Cells,
    pub lines: Lines,
    // A slot for every bit of a set lets the compiler drop the bounds checks.
    cells_on: [Cells; 32],
    lines_through: [Lines; 32],
}

impl Geometry {
    #[inline(always)]
    pub fn cells_on(&self, line: Line) -> Cells {
        *self.cells_on.get(usize::from(line.0) % 32).unwrap_or(&Cells::NONE)
    }

    #[inline(always)]
    pub fn lines_through(&self, cell: Cell) -> Lines {
        *self.lines_through.get(cell.index() % 32).unwrap_or(&Lines::NONE)
    }

    /// `line` itself, and any that overlaps it in the same direction: they share its second cell
    /// and its third.
    #[inline(always)]
    pub fn lines_along(&self, line: Line) -> Lines {
        let mut cells = self.cells_on(line);
        match (cells.next(), cells.next(), cells.next()) {
            (_, Some(second), Some(third)) => {
                self.lines_through(second) & self.lines_through(third)
            }
            _ => Lines::NONE,
        }
    }

    /// Every cell that lies on one of `lines`.
    #[inline(always)]
    pub fn cover(&self, lines: Lines) -> Cells {
        let mut cells = Cells::NONE;
        for line in lines {
            cells = cells | self.cells_on(line);
        }
        cells
    }

    /// The cells where one of `lines` meets another, or meets `covered`.
    #[inline(always)]
    pub fn crossings(&self, mut covered: Cells, lines: Lines) -> Cells {
        let mut crossings = Cells::NONE;
        for line in lines {
            crossings = crossings | (covered & self.cells_on(line));
            covered = covered | self.cells_on(line);
        }
        crossings
    }

    #[expect(clippy::indexing_slicing, reason = "runs while compiling, so a slip fails the build")]
    const fn of(size: Size) -> Self {
        const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
        let side = size.side() as i8;
        let run = size.run() as i8;
        let mut geometry = Self {
            cells: Cells::NONE,
            lines: Lines::NONE,
            cells_on: [Cells::NONE; 32],
            lines_through: [Lines::NONE; 32],
        };
        let mut candidate = 0;
        while candidate < 4 * side * side {
            let (right, down) = DIRECTIONS[(candidate % 4) as usize];
            let column = candidate / 4 % side;
            let row = candidate / 4 / side;
            let last_column = column + right * (run - 1);
            let last_row = row + down * (run - 1);
            candidate += 1;
            if last_column < 0 || last_column >= side || last_row >= side {
                continue;
            }
            let line = geometry.lines.len();
            geometry.lines.0 |= 1 << line;
            let mut step = 0;
            while step < run {
                let cell = ((row + down * step) * STRIDE as i8 + column + right * step) as usize;
                geometry.cells.0 |= 1 << cell;
                geometry.cells_on[line].0 |= 1 << cell;
                geometry.lines_through[cell].0 |= 1 << line;
                step += 1;
            }
        }
        geometry
    }
}
