//! One moment of a card: the board, what is drawn over it, and what is said.

use engine::{Board, Cell, Game};

use crate::{Overlay, Say, Skill};

/// Milliseconds for which a move stays alone on the board, and for which one with a sentence does.
pub(crate) const GLANCE: u16 = 600;
pub(crate) const READING: u16 = 1_300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// There is only something to watch.
    Shown,
    /// It takes a press, which is to be of this skill.
    Open(Skill),
    Busy,
    Right,
    Wrong,
    /// A round of the test was lost, for want of this skill.
    Lost(Skill),
    /// The lesson or the test is over, with so many stars.
    End(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub game: Game,
    pub overlay: Overlay,
    pub state: State,
    /// At most two sentences, or the author's own words.
    pub words: [Option<Say>; 2],
    /// Milliseconds until the next frame, if there is one.
    pub lasts: u16,
}

impl Frame {
    pub(crate) fn new(game: &Game, state: State, words: Say) -> Self {
        let words = [Some(words), None];
        Self { game: *game, overlay: Overlay::default(), state, words, lasts: GLANCE }
    }

    pub fn board(&self) -> Board {
        self.game.board()
    }

    /// Whether it has one move more than `before`.
    pub fn follows(&self, before: &Self) -> bool {
        self.game.moves().len() == before.game.moves().len() + 1
    }

    /// The frame after a legal move. It is busy, and has the same words and no overlay.
    pub(crate) fn after(&self, cell: Cell) -> Self {
        let mut game = self.game;
        let played = game.play(cell);
        debug_assert_eq!(played, Ok(()));
        Self { words: self.words, ..Self::new(&game, State::Busy, Say::Caption) }
    }

    pub(crate) fn say(&mut self, first: Say, second: Option<Say>) {
        self.words = [Some(first), second];
    }

    pub(crate) fn show_threats(&mut self) {
        self.overlay = Overlay::threats(&self.board());
    }
}
