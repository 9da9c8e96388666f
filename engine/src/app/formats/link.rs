//! A position as a link: `size=5&moves=c3b2d4&first=o&vs=hard`. A saved round starts the same way.

use alloc::string::String;

use super::fields::{choice, plain, value};
use super::moves::play_list;
use super::{MARKS, OPPONENTS, SIZES, SWITCH};
use crate::app::Round;
use crate::names::Table;
use crate::{BadMove, Game, MoveFault, table};

const LONGEST_LINK: usize = 2_000;

/// What a link may set.
#[derive(Clone, Copy)]
pub enum Key {
    /// The board.
    Size,
    /// The moves so far.
    Moves,
    /// Who made the first of them.
    First,
    /// The opponent.
    Vs,
    /// Whether the coach is on.
    Coach,
    /// Whether the position is an exercise.
    Puzzle,
}

/// The keys of a link.
pub const KEYS: Table<Key> = table! {
    "size" => Key::Size,
    "moves" => Key::Moves,
    "first" => Key::First,
    "vs" => Key::Vs,
    "coach" => Key::Coach,
    "puzzle" => Key::Puzzle,
};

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
    /// A key comes twice with different values, as when two links are pasted together.
    Repeated {
        /// The key.
        key: &'static str,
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

/// Reads a link, wherever it stands in `text`, into a fresh `round`. Returns whether it is set as a
/// puzzle.
pub fn read_link(text: &[u8], round: &mut Round) -> Result<bool, LinkError> {
    // What stands before a `#` is the host's own affair, unless there is no link after it.
    let fragment = text.splitn(2, |&byte| byte == b'#').last().unwrap_or(text);
    match read_keys(fragment, round) {
        Err(LinkError::NoPosition) => read_keys(text, round),
        result => result,
    }
}

fn read_keys(text: &[u8], round: &mut Round) -> Result<bool, LinkError> {
    let starts_character = |byte: &&u8| !matches!(byte, 0x80..0xc0);
    if text.iter().filter(starts_character).nth(LONGEST_LINK).is_some() {
        return Err(LinkError::TooLong);
    }
    let text = plain(text);
    read_position(&text, round)?;
    let has_key = (0..KEYS.values.len()).any(|index| value(&text, KEYS.name_at(index)).is_some());
    if !has_key && round.game.length() == 0 {
        return Err(LinkError::NoPosition);
    }
    round.coach = choice(&text, "coach", SWITCH)?;
    choice(&text, "puzzle", SWITCH)
}

/// Replays the moves of a plain text through the rules. Between friends, `round` keeps its level.
pub(super) fn read_position(mut text: &[u8], round: &mut Round) -> Result<(), LinkError> {
    let empty = Game::new(choice(text, "size", SIZES)?, choice(text, "first", MARKS)?);
    round.game = empty;
    round.set_opponent(choice(text, "vs", OPPONENTS)?);
    let Some(moves) = value(text, "moves") else {
        // The moves may stand first, with no key.
        return match play_list(&mut round.game, text) {
            Ok(()) | Err(BadMove { number: 1, fault: MoveFault::Unreadable }) => Ok(()),
            Err(bad) => Err(LinkError::BadMove(bad)),
        };
    };
    play_list(&mut round.game, moves).map_err(LinkError::BadMove)?;
    text = moves;
    while let Some(moves) = value(text, "moves") {
        let mut again = empty;
        if play_list(&mut again, moves).is_err() || again != round.game {
            return Err(LinkError::Repeated { key: "moves" });
        }
        text = moves;
    }
    Ok(())
}
