//! What the solver finds: the exact value of a move, and of every move in a position.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::{Board, Cell, Cells, Mark, Outcome};

/// How a move turns out for its player, when the winner hurries and the loser holds out.
///
/// Distances are in plies to the end of the game, the move itself included. Better values compare
/// greater.
#[derive(Clone, Copy, Debug, Eq)]
pub enum Value {
    /// The mover wins. `Win(1)` completes a line.
    Win(u8),
    /// Neither side can force a win.
    Draw,
    /// The opponent wins. After `Loss(2)` they complete a line at once.
    Loss(u8),
}

impl Value {
    /// How many moves the winner still makes, which is what "win in 2" means to a player.
    #[inline(never)]
    pub const fn winners_moves(self) -> Option<u8> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies.div_ceil(2)),
            Self::Draw => None,
        }
    }

    /// The same, with zero for a draw.
    #[inline(never)]
    pub fn moves(self) -> u8 {
        self.winners_moves().unwrap_or_default()
    }

    /// Win, draw or loss, however far off.
    pub(crate) fn result(self) -> i8 {
        match self {
            Self::Win(_) => 1,
            Self::Draw => 0,
            Self::Loss(_) => -1,
        }
    }

    #[inline(never)]
    fn rank(self) -> i16 {
        match self {
            Self::Win(plies) => 256 - i16::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i16::from(plies) - 256,
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.rank() == other.rank()
    }
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rank().hash(state);
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Writes `W3`, `D` or `L4`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "W{plies}"),
            Self::Draw => f.write_str("D"),
            Self::Loss(plies) => write!(f, "L{plies}"),
        }
    }
}

/// The value of every legal move in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    board: Board,
    best: Option<Value>,
    values: [Option<Value>; Cell::COUNT],
}

impl Analysis {
    pub(super) fn new(board: Board) -> Self {
        Self { board, best: None, values: [None; Cell::COUNT] }
    }

    pub(super) fn set(&mut self, cell: Cell, value: Value) {
        if let Some(slot) = self.values.get_mut(cell.index()) {
            *slot = Some(value);
        }
        if self.best < Some(value) {
            self.best = Some(value);
        }
    }

    /// The position analysed.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The value of playing `cell`, if that is legal.
    #[inline(never)]
    pub fn value(&self, cell: Cell) -> Option<Value> {
        *self.values.get(cell.index())?
    }

    /// The value of the best move, unless the game is over.
    pub fn best_value(&self) -> Option<Value> {
        self.best
    }

    /// Who has won, or wins with best play.
    pub(crate) fn winner(&self) -> Option<Mark> {
        match (self.best_value(), self.board.outcome()) {
            (Some(Value::Win(_)), _) => Some(self.board.turn()),
            (Some(Value::Loss(_)), _) | (_, Some(Outcome::Win(_))) => {
                Some(self.board.turn().other())
            }
            _ => None,
        }
    }

    /// Every move that has the best value.
    pub fn best_moves(&self) -> Cells {
        let best = self.best_value();
        let mut moves = Cells::NONE;
        for cell in self.board.legal_moves() {
            if self.value(cell) == best {
                moves = moves | cell.into();
            }
        }
        moves
    }
}
