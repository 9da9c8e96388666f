//! What a player can still achieve: their live lines, by how many marks each lacks.

use super::{Board, Cell, Cells, Geometry, Line, Lines, Mark, Size};

/// One player's live lines: those without a mark of the opponent's. Each set contains the last.
#[derive(Clone, Copy)]
pub(crate) struct Prospects {
    /// Lines that one more mark completes: the threats.
    pub within_one: Lines,
    pub within_two: Lines,
    pub within_three: Lines,
    pub live: Lines,
}

impl Prospects {
    pub fn of(board: &Board, mark: Mark) -> Self {
        let geometry = board.size().geometry();
        let mut prospects = Self {
            within_one: Lines::NONE,
            within_two: Lines::NONE,
            within_three: if board.size() == Size::Three { geometry.lines } else { Lines::NONE },
            live: geometry.lines,
        };
        for cell in board.marks(mark) {
            prospects = prospects.advanced(geometry.lines_through(cell));
        }
        for cell in board.marks(mark.other()) {
            prospects = prospects.blocked(geometry.lines_through(cell));
        }
        prospects
    }

    /// After this player marks a cell that lies on `lines`.
    #[inline(always)]
    pub fn advanced(&self, lines: Lines) -> Self {
        Self {
            within_one: self.within_one | (self.within_two & lines),
            within_two: self.within_two | (self.within_three & lines),
            within_three: self.within_three | (self.live & lines),
            live: self.live,
        }
    }

    /// After the opponent marks a cell that lies on `lines`.
    #[inline(always)]
    pub fn blocked(&self, lines: Lines) -> Self {
        Self {
            within_one: self.within_one - lines,
            within_two: self.within_two - lines,
            within_three: self.within_three - lines,
            live: self.live - lines,
        }
    }

    /// The lines that `moves` more marks could complete.
    #[inline(always)]
    pub fn within(&self, moves: u8) -> Lines {
        match moves {
            0 => Lines::NONE,
            1 => self.within_one,
            2 => self.within_two,
            3 => self.within_three,
            _ => self.live,
        }
    }

    /// A line that lacks as few marks as any, threats aside.
    #[inline(always)]
    pub fn nearest(&self) -> Option<Line> {
        self.within_two.first().or(self.within_three.first()).or(self.live.first())
    }

    /// The cells among `empty` that would win at once.
    #[inline(always)]
    pub fn threats(&self, geometry: &Geometry, empty: Cells) -> Cells {
        geometry.cover(self.within_one) & empty
    }

    /// How promising `lines` are. A line's worth doubles with each mark, from 1 for four to go.
    #[inline(always)]
    pub fn worth(&self, lines: Lines) -> usize {
        (self.live & lines).len()
            + (self.within_three & lines).len()
            + 2 * (self.within_two & lines).len()
            + 4 * (self.within_one & lines).len()
    }
}

impl Board {
    /// The empty cells where `mark` would complete a line, whoever is to move.
    pub fn threats(self, mark: Mark) -> Cells {
        Prospects::of(&self, mark).threats(self.size().geometry(), self.empty_cells())
    }

    /// The empty cells after which `mark` would have two or more threats, whoever is to move.
    pub fn forks_of(self, mark: Mark) -> Cells {
        if self.turn() == mark { self } else { self.after_pass() }.forks()
    }

    /// The cells of each line that holds no mark of the opponent's, and lacks at most `missing` of
    /// `mark`'s. With one missing, these are the lines of its [threats](Self::threats).
    pub fn open_lines(self, mark: Mark, missing: u8) -> impl Iterator<Item = Cells> {
        self.cells_of(Prospects::of(&self, mark).within(missing))
    }

    /// The empty cells where the player to move would make two threats at once.
    pub(crate) fn forks(self) -> Cells {
        let mut forks = Cells::NONE;
        for cell in self.empty_cells() {
            if self.after(cell).threats(self.turn()).len() > 1 {
                forks = forks | cell.into();
            }
        }
        forks
    }

    /// How much a mark in `cell` would do for the mover's lines and against the opponent's.
    pub(crate) fn promise(self, cell: Cell) -> usize {
        let lines = self.size().geometry().lines_through(cell);
        let worth = |mark: Mark| Prospects::of(&self, mark).worth(lines);
        3 * worth(self.turn()) + 2 * worth(self.turn().other())
    }
}
