//! A game: the legal moves made so far, in order, and how to read them from text.

use core::fmt;

use super::{Board, Cell, IllegalMove, Mark, Size};

/// A sequence of legal moves from an empty board.
///
/// ```
/// use tic_tac_toe_engine::{Game, Mark, Outcome, Size};
///
/// let mut game = Game::parse(Size::Three, Mark::X, "a1 a2 b1 b2 c1")?;
/// assert_eq!(game.board().outcome(), Some(Outcome::Win(Mark::X)));
/// game.undo();
/// assert_eq!(game.board().to_string(), "X X .\nO O .\n. . .\n");
/// # Ok::<(), tic_tac_toe_engine::BadMove>(())
/// ```
#[derive(Clone, Copy)]
pub struct Game {
    start: Board,
    board: Board,
    length: u8,
    /// Beyond `length` lie the moves that were taken back, until others replace them.
    moves: [Cell; Cell::COUNT],
}

impl Game {
    /// A game in which nobody has moved.
    #[inline(never)]
    pub const fn new(size: Size, first: Mark) -> Self {
        let start = Board::new(size, first);
        Self { start, board: start, length: 0, moves: [Cell::FIRST; Cell::COUNT] }
    }

    /// Plays `moves`, such as `c3b2d4`, in either letter case, with or without spaces and commas.
    pub fn parse(size: Size, first: Mark, moves: &str) -> Result<Self, BadMove> {
        let mut game = Self::new(size, first);
        game.play_written(moves.as_bytes())?;
        Ok(game)
    }

    pub(crate) fn play_written(&mut self, mut text: &[u8]) -> Result<(), BadMove> {
        loop {
            let number = self.length + 1;
            let fault = match text {
                [] => return Ok(()),
                [b',' | b' ' | b'\t' | b'\r' | b'\n', rest @ ..] => {
                    text = rest;
                    continue;
                }
                [letter, digit @ b'0'..=b'9', rest @ ..] if letter.is_ascii_alphabetic() => {
                    let name = [letter.to_ascii_lowercase(), *digit];
                    let cell = Cell::named(name[0], name[1]).ok_or(IllegalMove::OffBoard);
                    text = rest;
                    match cell.and_then(|cell| self.play(cell)) {
                        Ok(()) => continue,
                        Err(why) => MoveFault::Illegal { name, why },
                    }
                }
                _ => MoveFault::Unreadable,
            };
            return Err(BadMove { number, fault });
        }
    }

    /// Which board the game is on.
    pub const fn size(&self) -> Size {
        self.start.size()
    }

    /// Who moves first.
    pub const fn first(&self) -> Mark {
        self.start.turn()
    }

    /// The moves so far.
    #[inline(never)]
    pub fn moves(&self) -> &[Cell] {
        self.moves.get(..self.length.into()).unwrap_or_default()
    }

    /// The present position.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The position after the first `moves` moves, or all of them if there are fewer.
    pub fn board_at(&self, moves: usize) -> Board {
        let mut board = self.start;
        for &cell in self.moves().get(..moves).unwrap_or(self.moves()) {
            board = board.after(cell);
        }
        board
    }

    /// Gives `cell` to the player whose turn it is.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.board = self.board.play(cell)?;
        if let Some(slot) = self.moves.get_mut(usize::from(self.length)) {
            *slot = cell;
        }
        self.length += 1;
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let last = self.last_move()?;
        self.rewind_to(self.length() - 1);
        Some(last)
    }

    pub(crate) fn length(&self) -> usize {
        self.length.into()
    }

    /// The latest move, if there is one.
    #[inline(never)]
    pub fn last_move(&self) -> Option<Cell> {
        self.move_at(self.length().checked_sub(1)?)
    }

    /// The move with this index. Beyond the game's length, it is the one last taken back there.
    pub(crate) fn move_at(&self, index: usize) -> Option<Cell> {
        self.moves.get(index).copied()
    }

    /// Takes back all but the first `moves` moves, of which there must be as many.
    #[inline(never)]
    pub(crate) fn rewind_to(&mut self, moves: usize) {
        self.board = self.board_at(moves);
        self.length = moves as u8;
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.moves()) == (other.start, other.moves())
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} first: {:?}{:?}", self.first(), self.moves(), self.board)
    }
}

/// The first move in a text that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMove {
    /// Which move, counting from one.
    pub number: u8,
    /// What is wrong with it.
    pub fault: MoveFault,
}

/// What is wrong with a written move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFault {
    /// It is not a letter followed by a digit.
    Unreadable,
    /// It is well formed, but against the rules.
    Illegal {
        /// The lower-case ASCII letter and the digit, which may name no cell at all.
        name: [u8; 2],
        /// The rule it breaks.
        why: IllegalMove,
    },
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number;
        match self.fault {
            MoveFault::Unreadable => write!(f, "move {number} is not a letter and a digit"),
            MoveFault::Illegal { name, why } => {
                write!(f, "move {number} ({}): {why}", name.escape_ascii())
            }
        }
    }
}

impl core::error::Error for BadMove {}
