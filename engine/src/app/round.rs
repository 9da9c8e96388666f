//! A round: a game, who plays it, and what it counts for.

use super::Level;
use crate::{Cell, Game, IllegalMove, Mark, Outcome, Size};

/// A round in play or in the history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// The moves on the board.
    pub game: Game,
    /// The AI's level, kept for later while two people play.
    pub level: Level,
    /// Whether O is a human too.
    pub two_player: bool,
    /// Whether the coach is on.
    pub coach: bool,
    /// Whether the player has had help.
    pub assisted: bool,
    /// Whether the player to move ran out of time.
    pub forfeit: bool,
    /// Its number in the history. Zero until it is there.
    pub number: u32,
    /// The same in every tab that resumes it. Zero until a human moves.
    pub(super) id: u32,
    /// The human's mark against the AI. Only a puzzle from a link makes it O.
    pub(super) human: Mark,
    /// How many of the moves were set as a task, and so cannot be taken back.
    pub(super) given: u8,
    /// How many of the moves that were taken back Redo can replay.
    pub(super) undone: u8,
    /// The index of the earliest move that a human has made since the page loaded.
    pub(super) first_new_move: u8,
}

impl Default for Round {
    fn default() -> Self {
        Self::against(Level::default())
    }
}

impl Round {
    #[inline(never)]
    pub(super) fn new(game: Game, level: Level, two_player: bool) -> Self {
        Self {
            game,
            level,
            two_player,
            coach: false,
            assisted: false,
            forfeit: false,
            number: 0,
            id: 0,
            human: Mark::X,
            given: 0,
            undone: 0,
            first_new_move: u8::MAX,
        }
    }

    pub(super) fn against(level: Level) -> Self {
        Self::new(Game::new(Size::Three, Mark::X), level, false)
    }

    /// Empties the board, and keeps the opponent and the coach.
    pub(super) fn restart(&mut self, size: Size, first: Mark) {
        let fresh = Self::new(Game::new(size, first), self.level, self.two_player);
        *self = Self { coach: self.coach, ..fresh };
    }

    /// The same moves and players, with no coach, clock or result of its own.
    pub(super) fn for_watching(&self) -> Self {
        Self { human: self.human, ..Self::new(self.game, self.level, self.two_player) }
    }

    /// How the round ended, on the board or on the clock.
    pub fn outcome(&self) -> Option<Outcome> {
        let board = self.game.board();
        if self.forfeit { Some(Outcome::Win(board.turn().other())) } else { board.outcome() }
    }

    /// Whether a human plays `mark`.
    pub fn is_human(&self, mark: Mark) -> bool {
        self.two_player || mark == self.human
    }

    pub(super) fn set_opponent(&mut self, opponent: Option<Level>) {
        (self.level, self.two_player) = (opponent.unwrap_or(self.level), opponent.is_none());
    }

    pub(super) fn is_in_progress(&self) -> bool {
        (self.assisted || self.game.length() > 0) && self.outcome().is_none()
    }

    /// Whether a mark that a human placed since the page loaded is on the board.
    pub(super) fn is_under_way(&self) -> bool {
        self.game.length() > self.first_new_move.into()
    }

    pub(super) fn humans_turn(&self) -> bool {
        self.is_human(self.game.board().turn())
    }

    pub(super) fn has_human_move(&self) -> bool {
        self.game.length() > self.given.max((!self.is_human(self.game.first())).into()).into()
    }

    /// Gives the position to the side to move, against the AI's longest defence.
    pub(super) fn set_as_puzzle(&mut self) {
        let (human, given) = (self.game.board().turn(), self.game.length() as u8);
        *self = Self { human, given, ..Self::new(self.game, Level::Hard, false) };
    }

    /// Plays a new move, which leaves nothing to redo.
    pub(super) fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.game.play(cell)?;
        self.undone = 0;
        Ok(())
    }

    /// Goes back to the last turn on which a human moved, or failed to.
    pub(super) fn take_back(&mut self) {
        if !core::mem::take(&mut self.forfeit) {
            while self.game.undo().is_some() {
                self.undone += 1;
                if self.humans_turn() {
                    break;
                }
            }
        }
    }

    pub(super) fn can_redo(&self) -> bool {
        self.undone > 0 && !self.forfeit
    }

    /// Replays one move that was taken back, and returns it.
    pub(super) fn redo(&mut self) -> Option<Cell> {
        let cell = self.game.move_at(self.game.length()).filter(|_| self.can_redo())?;
        self.undone -= 1;
        self.game.play(cell).ok().and(Some(cell))
    }

    /// Sets the first `moves` moves of `game` as given, with nothing to undo or redo.
    pub(super) fn set_position(&mut self, game: &Game, moves: usize) {
        (self.game, self.given, self.undone) = (*game, moves as u8, 0);
        self.game.rewind_to(moves);
    }
}
