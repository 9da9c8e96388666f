//! A position as a link: `size=5&moves=c3b2d4&first=o&vs=hard`. A saved round starts the same way.

use alloc::string::String;

use super::fields::Fields;
use super::{MARKS, OPPONENTS, SIZES, SWITCH};
use crate::app::Round;
use crate::{BadMove, Game};

const LONGEST_LINK: usize = 2_000;
const KEYS: [&str; 5] = ["size", "moves", "first", "vs", "coach"];

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum LinkError {
    /// It is over 2,000 characters long.
    TooLong,
    /// It has none of a link's keys.
    NoPosition,
    /// A key has a value that is none of those allowed.
    BadValue {
        /// The key.
        key: &'static str,
        /// What it may be.
        allowed: &'static [&'static str],
    },
    /// A move is unreadable or illegal.
    BadMove(BadMove),
    /// It is set as a puzzle, but its game is over. This and the next two open as plain practice.
    PuzzleFinished,
    /// It is set as a puzzle, but the side to move has lost.
    PuzzleLost,
    /// It is set as a puzzle, but every move keeps the result.
    PuzzleHasNoWrongMove,
}

impl Round {
    /// What a link to this position has after its `#`.
    pub fn link(&self) -> String {
        let mut text = String::new();
        write_link(&mut text, self);
        text
    }
}

pub fn write_link(text: &mut String, round: &Round) {
    write_position(text, round);
    if round.coach {
        text.push_str("&coach=1");
    }
}

/// Adds the moves, the board and the opponent.
pub(super) fn write_position(text: &mut String, round: &Round) {
    text.push_str("size=");
    text.push_str(SIZES.name(round.game.size()));
    text.push_str("&moves=");
    for cell in round.game.moves() {
        text.push_str(cell.name());
    }
    text.push_str("&first=");
    text.push_str(MARKS.name(round.game.first()));
    text.push_str("&vs=");
    text.push_str(OPPONENTS.name(round.opponent()));
}

/// Reads a whole link, or just its code, into a fresh `round`.
pub fn read_link(text: &[u8], round: &mut Round) -> Result<bool, LinkError> {
    let start = text.iter().position(|&byte| byte == b'#').map_or(0, |hash| hash + 1);
    let fragment = text.get(start..).filter(|rest| rest.len() <= LONGEST_LINK);
    let fields = Fields::decode(fragment.ok_or(LinkError::TooLong)?);
    if KEYS.iter().all(|key| fields.get(key).is_none()) {
        return Err(LinkError::NoPosition);
    }
    read_position(&fields, round)?;
    round.coach = fields.choice("coach", SWITCH)?;
    fields.choice("puzzle", SWITCH)
}

/// Replays the moves through the rules. Between friends, `round` keeps its level.
pub(super) fn read_position(fields: &Fields, round: &mut Round) -> Result<(), LinkError> {
    round.game = Game::new(fields.choice("size", SIZES)?, fields.choice("first", MARKS)?);
    round.set_opponent(fields.choice("vs", OPPONENTS)?);
    round.game.play_written(fields.get("moves").unwrap_or_default()).map_err(LinkError::BadMove)
}
