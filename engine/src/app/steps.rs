//! The moves of a review or a shown line, with who stood to win after each.

use crate::coach::clearest_move;
use crate::{Analysis, Board, Cell, Game, Mark};

/// The moves of a review or a shown line. Steps count from its start, which in a shown line is not
/// the game's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steps {
    pub(super) game: Game,
    /// How many of the game's moves come before the first step.
    pub(super) start: usize,
    /// How many moves have been stepped through.
    pub step: usize,
    /// How many of `standings` the solver has filled in.
    solved: usize,
    /// Who stood to win at each step.
    standings: [Option<Mark>; Cell::COUNT + 1],
}

impl Steps {
    /// At the last of the moves of `game` after the first `start`.
    pub(super) fn new(game: &Game, start: usize) -> Self {
        let step = game.length() - start;
        Self { game: *game, start, step, solved: 0, standings: [None; Cell::COUNT + 1] }
    }

    /// The number of moves.
    pub fn length(&self) -> usize {
        self.game.length() - self.start
    }

    pub(super) fn board_at(&self, step: usize) -> Board {
        self.game.board_at(self.start + step)
    }

    /// The move that leads on from `step`, and who makes it.
    #[inline(never)]
    pub fn move_from(&self, step: usize) -> Option<(Mark, Cell)> {
        if step >= self.length() {
            return None;
        }
        Some((self.board_at(step).turn(), self.game.move_at(self.start + step)?))
    }

    /// The move that leads to the step on show, and who made it.
    pub fn last_move(&self) -> Option<(Mark, Cell)> {
        self.move_from(self.step.checked_sub(1)?)
    }

    /// Who stands to win at `step`, if anyone is known to.
    #[inline(never)]
    pub fn standing(&self, step: usize) -> Option<Mark> {
        *self.standings.get(step)?
    }

    /// Whether the move that leads to `step` changed who stood to win.
    #[inline(never)]
    pub fn turns_at(&self, step: usize) -> bool {
        (1..self.solved).contains(&step) && self.standing(step) != self.standing(step - 1)
    }

    /// Whether the solver has judged every step.
    pub fn is_whole(&self) -> bool {
        self.solved > self.length()
    }

    /// The position that the solver is to work on next, until the steps are whole.
    pub(super) fn unsolved(&self) -> Board {
        self.board_at(self.solved)
    }

    /// Takes the analysis of [`Self::unsolved`], and may add its best move as the next step.
    pub(super) fn learn(&mut self, analysis: &Analysis, plays_on: bool) {
        if let Some(standing) = self.standings.get_mut(self.solved) {
            *standing = analysis.winner();
        }
        self.solved += 1;
        if plays_on {
            // A finished game refuses the move, and so the line ends.
            let _ = self.game.play(clearest_move(analysis));
        }
    }

    /// The step that decided the round: the move after which the result never changed again, or
    /// else the last. That is also where the clock decided a round that the board had not.
    pub(super) fn turning_point(&self, is_forfeit: bool) -> usize {
        let end = self.length();
        let on_time = is_forfeit && self.standing(end) != Some(self.game.board().turn().other());
        (1..self.solved).rfind(|&step| self.turns_at(step) && !on_time).unwrap_or(end)
    }
}
