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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    turn: Mark,
    crosses: Cells,
    noughts: Cells,
}

impl Board {
    /// An empty board on which `first` moves first.
    pub const fn new(size: Size, first: Mark) -> Self {
        Self { size, turn: first, crosses: Cells::NONE, noughts: Cells::NONE }
    }

    /// Which board this is.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Who moves next, unless the game is over.
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// The cells that hold `mark`.
    pub const fn marks(&self, mark: Mark) -> Cells {
        match mark {
            Mark::X => self.crosses,
            Mark::O => self.noughts,
        }
    }

    /// The mark in `cell`, if there is one.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        if self.crosses.contains(cell) {
            Some(Mark::X)
        } else {
            self.noughts.contains(cell).then_some(Mark::O)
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
            Some(Outcome::Win(self.turn.other()))
        }
    }

    /// The cells of each line that the winning move completed.
    pub fn winning_lines(&self) -> impl Iterator<Item = Cells> + use<> {
        let geometry = self.size.geometry();
        self.completed_lines().map(|line| geometry.cells_on(line))
    }

    /// The position after the player to move takes `cell`.
    pub fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.size.cells().contains(cell) {
            Err(IllegalMove::OffBoard)
        } else if !self.empty_cells().contains(cell) {
            Err(IllegalMove::Taken)
        } else {
            Ok(self.after(cell))
        }
    }

    /// [`Self::play`] for a move known to be legal.
    pub(crate) fn after(self, cell: Cell) -> Self {
        self.with_mark(self.turn, cell)
    }

    /// As if `mark` had just played `cell`, in turn or not.
    pub(super) fn with_mark(mut self, mark: Mark, cell: Cell) -> Self {
        match mark {
            Mark::X => self.crosses = self.crosses | cell.into(),
            Mark::O => self.noughts = self.noughts | cell.into(),
        }
        self.turn = mark.other();
        self
    }

    pub(crate) fn empty_cells(&self) -> Cells {
        self.size.cells() - self.crosses - self.noughts
    }

    /// Play stops at the first line, so only the last mover can have one.
    fn completed_lines(&self) -> Lines {
        let geometry = self.size.geometry();
        let mut completed = geometry.lines;
        for cell in self.size.cells() - self.marks(self.turn.other()) {
            completed = completed - geometry.lines_through(cell);
        }
        completed
    }
}

/// Draws the board, one row a line: `X . O`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size.cells() {
            f.write_str(match self.mark_at(cell) {
                Some(Mark::X) => "X",
                Some(Mark::O) => "O",
                None => ".",
            })?;
            f.write_str(if cell.column() + 1 == self.size.side() { "\n" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}{:?} to move", self.turn)
    }
}
