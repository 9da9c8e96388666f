//! Who has which mark. No other code assumes that the human is X.

use crate::Mark;
use crate::ai::Level;

/// The two sides of a round.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(4))]
pub struct Players {
    /// The human's mark against the AI.
    pub you: Mark,
    /// The AI's level. Like `you`, it is kept for later while two people play.
    pub level: Level,
    /// Whether both sides are human.
    pub two_player: bool,
    /// Whether a friend at another device has the place of the AI.
    pub by_link: bool,
}

/// Who plays a mark, as the words name them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// The one human.
    You,
    /// The AI.
    Ai,
    /// One of two friends.
    X,
    /// The other.
    O,
    /// The friend at the other end of a link.
    Friend,
}

impl Players {
    pub(super) const fn against(level: Level, you: Mark) -> Self {
        Self { you, level, two_player: false, by_link: false }
    }

    /// Who plays `mark`.
    #[inline(never)]
    pub fn of(&self, mark: Mark) -> Player {
        match (self.two_player, mark) {
            (false, _) if mark == self.you => Player::You,
            (false, _) if self.by_link => Player::Friend,
            (false, _) => Player::Ai,
            (true, Mark::X) => Player::X,
            (true, Mark::O) => Player::O,
        }
    }

    /// Whether a human at this device plays `mark`.
    #[inline(never)]
    pub fn is_human(&self, mark: Mark) -> bool {
        self.two_player || mark == self.you
    }

    /// The mark of the side that the scoreboard names first: yours, or X between friends.
    pub fn player_one(&self) -> Mark {
        if self.two_player { Mark::X } else { self.you }
    }

    /// The AI's level, unless two people play.
    pub fn opponent(&self) -> Option<Level> {
        (!self.two_player).then_some(self.level)
    }

    pub(super) fn set_opponent(&mut self, opponent: Option<Level>) {
        self.level = opponent.unwrap_or(self.level);
        self.two_player = opponent.is_none();
    }
}
