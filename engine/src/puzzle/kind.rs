//! The kinds of puzzle: which positions belong to each, how many there are, and how they are mixed.

use super::Rung;
use crate::solver::{Inquiry, UNLIMITED};
use crate::{Board, Cells, Mark, Size};

/// What a puzzle asks of X.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Win in exactly [`Rung::moves`]. Only one first move wins at all.
    Attack,
    /// Hold the draw. The wrong move that holds out longest loses in [`Rung::moves`].
    Defence,
}

/// In a defence, O would win within this many moves if X passed. So the danger can be seen, and
/// most other positions are refused before a long search.
const NEAR_DANGER: u8 = 3;

impl Kind {
    /// The number of the pool that holds this kind's puzzles on `rung`.
    pub fn pool(self, rung: Rung) -> u8 {
        self as u8 * Rung::COUNT + rung.index()
    }

    /// How many puzzles that pool has, up to symmetry. On 5×5 they count as endless.
    pub fn supply(self, rung: Rung) -> i32 {
        let on_three: &[u8; 3] = match self {
            Self::Attack => &[158, 17, 2],
            Self::Defence => &[57, 14, 6],
        };
        on_three.get(usize::from(rung.index())).map_or(i32::MAX, |&count| count.into())
    }

    /// The kind to give on `rung` after puzzles from the pools in `given`, oldest first.
    ///
    /// No kind comes three times in a row. Otherwise the one with more puzzles left comes, so that
    /// neither runs out sooner than it must. `coin` settles a tie.
    pub fn next(rung: Rung, given: impl Iterator<Item = u8>, coin: bool) -> Self {
        let mut more_attacks_left = Self::Attack.supply(rung) - Self::Defence.supply(rung);
        let mut attacks_in_a_row = 0;
        let mut defences_in_a_row = 0;
        for pool in given {
            if pool == Self::Attack.pool(rung) {
                more_attacks_left -= 1;
                attacks_in_a_row += 1;
                defences_in_a_row = 0;
            } else if pool == Self::Defence.pool(rung) {
                more_attacks_left += 1;
                attacks_in_a_row = 0;
                defences_in_a_row += 1;
            }
        }
        let attack_is_due = attacks_in_a_row < 2 && more_attacks_left + i32::from(coin) > 0;
        if attack_is_due || defences_in_a_row == 2 { Self::Attack } else { Self::Defence }
    }

    /// Whether `board` is a puzzle of this kind on `rung`, or `None` if the slice ends first.
    pub fn fits(self, rung: Rung, board: Board, solver: &mut Inquiry<'_>) -> Option<bool> {
        let moves = rung.moves();
        // Beyond the first rung, a forced block would leave nothing to find.
        if board.legal_moves().is_empty() || moves > 1 && !board.threats(Mark::O).is_empty() {
            return Some(false);
        }
        match self {
            Self::Attack => is_attack(board, moves, solver),
            Self::Defence => is_defence(board, moves, solver),
        }
    }
}

fn is_attack(board: Board, moves: u8, solver: &mut Inquiry<'_>) -> Option<bool> {
    if !solver.can_win(board, Mark::X, moves)? || solver.can_win(board, Mark::X, moves - 1)? {
        return Some(false);
    }
    let mut winning = 0;
    for cell in board.empty_cells() {
        if solver.can_win(board.after(cell), Mark::X, UNLIMITED)? {
            winning += 1;
        }
        if winning > 1 {
            return Some(false);
        }
    }
    Some(true)
}

/// The cheap questions come first, since nearly every candidate fails.
fn is_defence(board: Board, moves: u8, solver: &mut Inquiry<'_>) -> Option<bool> {
    let cells = board.empty_cells();
    // A choice between two cells would be a guess.
    if cells.len() < 3
        || solver.can_win(board, Mark::X, NEAR_DANGER)?
        || !solver.can_win(board.after_pass(), Mark::O, NEAR_DANGER)?
    {
        return Some(false);
    }
    let most_holding = if board.size() == Size::Three { cells.len() / 2 } else { 1 };
    let mut holding = Cells::NONE;
    let mut one_lasts = false;
    for cell in cells {
        let after = board.after(cell);
        if solver.can_win(after, Mark::O, moves)? {
            one_lasts = one_lasts || !solver.can_win(after, Mark::O, moves - 1)?;
        } else {
            holding = holding | cell.into();
            if holding.len() > most_holding {
                return Some(false);
            }
        }
    }
    // A move that loses later than `moves` would belong to a higher rung.
    for cell in holding {
        if !one_lasts || solver.can_win(board.after(cell), Mark::O, UNLIMITED)? {
            return Some(false);
        }
    }
    Some(!holding.is_empty() && !solver.can_win(board, Mark::X, UNLIMITED)?)
}
