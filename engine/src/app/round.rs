//! A round: a game, who plays it, and what it counts for.

use super::players::Players;
use crate::ai::Level;
use crate::{Board, Cell, Game, Mark, Outcome, Size};

/// A round in play or in the history.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Round {
    /// The moves on the board.
    pub game: Game,
    /// Who makes them.
    pub players: Players,
    /// Whether the coach is on.
    pub coach: bool,
    /// Whether the player has had help.
    pub assisted: bool,
    /// Whether the player to move ran out of time.
    pub forfeit: bool,
    /// Its number in the history. Zero until it is there.
    pub number: u32,
    /// Sorts it in the history, among the rounds of all tabs. Zero until it is there.
    pub(super) order: u32,
    /// A random number, the same in every tab that resumes it. Zero until a human moves.
    pub id: u32,
    /// How many of the moves were set as a task, and so cannot be taken back.
    pub(super) given: u8,
    /// How many of the moves that were taken back Redo can replay.
    undone: u8,
    /// The earliest move that a human has made since the page loaded, by its index.
    first_new_move: Option<u8>,
}

impl Round {
    /// Fills a place that holds no round. It is all zeros, which take no room in the wasm.
    pub(super) const BLANK: Self =
        Self::new(Game::new(Size::Three, Mark::X), Players::against(Level::Easy, Mark::X));

    #[inline(never)]
    pub(super) const fn new(game: Game, players: Players) -> Self {
        Self {
            game,
            players,
            coach: false,
            assisted: false,
            forfeit: false,
            number: 0,
            order: 0,
            id: 0,
            given: 0,
            undone: 0,
            first_new_move: None,
        }
    }

    /// Empties the board, and keeps the players and the coach.
    #[inline(never)]
    pub(super) fn restart(&mut self, size: Size, first: Mark) {
        *self = Self { coach: self.coach, ..Self::new(Game::new(size, first), self.players) };
    }

    /// Sets the position as a task for the side to move, which Undo does not go back past.
    pub(super) fn give_to_mover(&mut self) {
        self.players.you = self.board().turn();
        self.given = self.game.length() as u8;
    }

    pub(super) fn moves_since_given(&self) -> u8 {
        self.game.length() as u8 - self.given
    }

    pub(super) fn toggle_coach(&mut self) {
        self.coach = !self.coach;
    }

    /// The position.
    pub fn board(&self) -> Board {
        self.game.board()
    }

    /// How the round ended, on the board or on the clock.
    #[inline(never)]
    pub fn outcome(&self) -> Option<Outcome> {
        let board = self.board();
        if self.forfeit { Some(Outcome::Win(board.turn().other())) } else { board.outcome() }
    }

    #[inline(never)]
    pub(super) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub(super) fn is_humans_turn(&self) -> bool {
        self.players.is_human(self.board().turn())
    }

    /// Whether the board holds a human's move that was not given.
    #[inline(never)]
    pub(super) fn has_human_move(&self) -> bool {
        let ais_opening = u8::from(!self.players.is_human(self.game.first()));
        self.game.length() > self.given.max(ais_opening).into()
    }

    /// Whether a mark that a human placed since the page loaded is on the board.
    #[inline(never)]
    pub(super) fn has_new_move(&self) -> bool {
        self.first_new_move.is_some_and(|index| self.game.length() > index.into())
    }

    /// Plays a legal move, which leaves nothing to redo.
    pub(super) fn play(&mut self, cell: Cell) {
        if self.is_humans_turn() && !self.has_new_move() {
            self.first_new_move = Some(self.game.length() as u8);
        }
        if self.game.play(cell).is_ok() {
            self.forget_undone();
        }
    }

    /// Goes back to the last turn on which a human moved, or failed to.
    pub(super) fn take_back(&mut self) {
        if self.forfeit {
            self.forfeit = false;
            return;
        }
        while self.game.undo().is_some() {
            self.undone += 1;
            if self.is_humans_turn() {
                break;
            }
        }
    }

    pub(super) fn forget_undone(&mut self) {
        self.undone = 0;
    }

    pub(super) fn can_redo(&self) -> bool {
        self.undone > 0
    }

    /// Replays one move that was taken back, and returns it.
    pub(super) fn redo(&mut self) -> Option<Cell> {
        let cell = self.game.move_at(self.game.length()).filter(|_| self.can_redo())?;
        self.undone -= 1;
        self.game.play(cell).ok()?;
        Some(cell)
    }
}
