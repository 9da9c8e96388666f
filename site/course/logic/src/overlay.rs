//! What is drawn over a board's marks: dotted lines, rings, and a ghost X.

use engine::{Board, Cells, Mark, Size};

/// Some of a board's lines: one bit for each of [`Size::lines`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lines(pub(crate) u32);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlay {
    pub x_lines: Lines,
    pub o_lines: Lines,
    /// Good moves for the side to move.
    pub good: Cells,
    /// Where O wants to play.
    pub danger: Cells,
    /// Where X might play, or might have.
    pub ghost: Cells,
}

impl Lines {
    /// The lines through any of `cells` that are open to `mark`, and lack at most `missing` marks.
    pub fn through(cells: Cells, board: &Board, mark: Mark, missing: u8) -> Self {
        let mut bits = 0;
        for (index, line) in board.size().lines().enumerate() {
            let is_open = board.open_lines(mark, missing).any(|open| open == line);
            bits |= u32::from(is_open && !(line & cells).is_empty()) << index;
        }
        Self(bits)
    }

    /// The lines of `mark`'s threats.
    pub fn of_threats(board: &Board, mark: Mark) -> Self {
        Self::through(board.legal_moves(), board, mark, 1)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cells of each line, on the board that they were taken from.
    pub fn on(self, size: Size) -> impl Iterator<Item = Cells> {
        let lines = size.lines().enumerate();
        lines.filter_map(move |(index, line)| (self.0 >> index & 1 == 1).then_some(line))
    }
}

impl Overlay {
    /// The threats of both sides.
    pub fn threats(board: &Board) -> Self {
        Self {
            x_lines: Lines::of_threats(board, Mark::X),
            o_lines: Lines::of_threats(board, Mark::O),
            ..Self::default()
        }
    }

    pub fn lines(&self, mark: Mark) -> Lines {
        match mark {
            Mark::X => self.x_lines,
            Mark::O => self.o_lines,
        }
    }

    pub fn add_lines(&mut self, mark: Mark, lines: Lines) {
        match mark {
            Mark::X => self.x_lines.0 |= lines.0,
            Mark::O => self.o_lines.0 |= lines.0,
        }
    }
}
