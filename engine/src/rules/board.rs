//! A position: the marks on a board, whose turn it is, and whether the game is over.

use core::fmt;

use super::{Cell, Cells, Lines, Size};

/// A player, and what they write in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The cross.
    #[default]
    X,
    /// The nought.
    O,
}

impl Mark {
    /// The opponent's mark.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Win(Mark),
    /// The board filled without a line.
    Draw,
}

/// Why a cell cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// This board has no such cell.
    OffBoard,
    /// The cell holds a mark.
    Taken,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is already over",
            Self::OffBoard => "the cell is off the board",
            Self::Taken => "the cell is already taken",
        })
    }
}

impl core::error::Error for IllegalMove {}

/// A position that legal play can reach.
// One word, so that it travels in a register: X's cells in the low half, O's in the high half, and
// a flag above each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(u64);

const CELL_BITS: u32 = (1 << Cell::COUNT) - 1;
const IS_FIVE: u64 = 1 << 31;
const O_TO_MOVE: u64 = 1 << 63;

/// Where a player's cells start in a board's word.
const fn offset(mark: Mark) -> u32 {
    match mark {
        Mark::X => 0,
        Mark::O => 32,
    }
}

impl Board {
    /// An empty board on which `first` moves first.
    pub const fn new(size: Size, first: Mark) -> Self {
        let size = if matches!(size, Size::Five) { IS_FIVE } else { 0 };
        Self(size | if matches!(first, Mark::O) { O_TO_MOVE } else { 0 })
    }

    /// Which board this is.
    #[inline(never)]
    pub const fn size(&self) -> Size {
        if self.0 & IS_FIVE == 0 { Size::Three } else { Size::Five }
    }

    /// Who moves next, unless the game is over.
    pub const fn turn(&self) -> Mark {
        if self.0 & O_TO_MOVE == 0 { Mark::X } else { Mark::O }
    }

    /// The cells that hold `mark`.
    #[inline(never)]
    pub const fn marks(&self, mark: Mark) -> Cells {
        Cells((self.0 >> offset(mark)) as u32 & CELL_BITS)
    }

    /// The mark in `cell`, if there is one.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        if self.marks(Mark::X).contains(cell) {
            Some(Mark::X)
        } else {
            self.marks(Mark::O).contains(cell).then_some(Mark::O)
        }
    }

    /// The cells that can be played: the empty ones, or none once the game is over.
    pub fn legal_moves(&self) -> Cells {
        if self.completed_lines().is_empty() { self.empty_cells() } else { Cells::NONE }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.completed_lines().is_empty() {
            self.empty_cells().is_empty().then_some(Outcome::Draw)
        } else {
            Some(Outcome::Win(self.turn().other()))
        }
    }

    /// The cells of each line that the winning move completed.
    pub fn winning_lines(&self) -> impl Iterator<Item = Cells> + use<> {
        self.cells_of(self.completed_lines())
    }

    /// The cells of each of `lines`.
    pub(crate) fn cells_of(self, lines: Lines) -> impl Iterator<Item = Cells> {
        let geometry = self.size().geometry();
        lines.map(|line| geometry.cells_on(line))
    }

    /// The position after the player to move takes `cell`.
    pub fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.size().cells().contains(cell) {
            Err(IllegalMove::OffBoard)
        } else if !self.empty_cells().contains(cell) {
            Err(IllegalMove::Taken)
        } else {
            Ok(self.after(cell))
        }
    }

    /// [`Self::play`] for a move known to be legal.
    #[inline(never)]
    pub(crate) fn after(self, cell: Cell) -> Self {
        Self(self.0 | 1 << (cell.index() as u32 + offset(self.turn()))).after_pass()
    }

    /// As if the player to move had let the turn go by.
    pub(crate) fn after_pass(self) -> Self {
        Self(self.0 ^ O_TO_MOVE)
    }

    /// The same board and turn, with these marks in place of its own.
    pub(super) fn with_marks(self, x: Cells, o: Cells) -> Self {
        let marks = u64::from(x.0) << offset(Mark::X) | u64::from(o.0) << offset(Mark::O);
        Self(self.0 & (IS_FIVE | O_TO_MOVE) | marks)
    }

    pub(crate) fn empty_cells(self) -> Cells {
        self.size().cells() - self.marks(Mark::X) - self.marks(Mark::O)
    }

    /// Play stops at the first line, so only the last mover can have one.
    pub(crate) fn completed_lines(self) -> Lines {
        let geometry = self.size().geometry();
        let mut completed = geometry.lines;
        for cell in self.size().cells() - self.marks(self.turn().other()) {
            completed = completed - geometry.lines_through(cell);
        }
        completed
    }
}

/// Draws the board, one row a line: `X . O`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size().cells() {
            f.write_str(match self.mark_at(cell) {
                Some(Mark::X) => "X",
                Some(Mark::O) => "O",
                None => ".",
            })?;
            f.write_str(if cell.column() + 1 == self.size().side() { "\n" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}{:?} to move", self.turn())
    }
}
