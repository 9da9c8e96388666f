//! A position as a link: `size=5&moves=c3b2d4&first=o&vs=hard`. A saved round starts the same way.

use alloc::string::String;

use super::fields::{KEYS, choice, plain, value};
use super::moves::play_list;
use crate::ai::Level;
use crate::app::problem::{Key, LinkError};
use crate::app::round::Round;
use crate::names::{MARKS, OPPONENTS, SIZES, SWITCH, name_at, opponent_name};
use crate::{BadMove, Game, MoveFault};

const LONGEST_LINK: usize = 2_000;

/// What a link opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    /// The position, and who plays it.
    pub round: Round,
    /// What it opens.
    pub opens: Opens,
}

/// What a link opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opens {
    /// Its position, as practice.
    Position,
    /// Its position, as an exercise.
    Puzzle,
    /// The puzzle of one day.
    Daily(crate::puzzle::Daily),
    /// Six puzzles.
    Set(crate::puzzle::Set),
}

impl Link {
    /// One to read into. It keeps `level` if it turns out to be between friends.
    pub(in crate::app) fn blank(level: Level) -> Self {
        let mut round = Round::BLANK;
        round.players.level = level;
        Self { round, opens: Opens::Position }
    }

    /// Adds what it has after its `#`.
    pub fn write(&self, text: &mut String) {
        write_position(text, &self.round);
        if self.round.coach {
            text.push_str("&coach=1");
        }
        if self.opens == Opens::Puzzle {
            text.push_str("&puzzle=1");
        }
    }

    /// Reads a link, wherever it stands in `text`.
    pub(in crate::app) fn read(&mut self, text: &[u8]) -> Result<(), LinkError> {
        // What stands before a `#` is the host's own affair, unless there is no link after it.
        let fragment = text.splitn(2, |&byte| byte == b'#').last().unwrap_or(text);
        let is_puzzle = match read_keys(fragment, &mut self.round) {
            Err(LinkError::NoPosition) => read_keys(text, &mut self.round),
            result => result,
        }?;
        self.opens = if is_puzzle { Opens::Puzzle } else { Opens::Position };
        Ok(())
    }
}

/// Adds the moves, the board and the opponent.
pub(super) fn write_position(text: &mut String, round: &Round) {
    text.push_str("size=");
    text.push_str(SIZES.name_at(round.game.size() as usize));
    text.push_str("&moves=");
    for cell in round.game.moves() {
        text.push_str(cell.name());
    }
    text.push_str("&first=");
    text.push_str(MARKS.name_at(round.game.first() as usize));
    text.push_str("&vs=");
    text.push_str(opponent_name(round.players.opponent()));
}

fn read_keys(text: &[u8], round: &mut Round) -> Result<bool, LinkError> {
    let starts_character = |byte: &&u8| !matches!(byte, 0x80..0xc0);
    if text.iter().filter(starts_character).nth(LONGEST_LINK).is_some() {
        return Err(LinkError::TooLong);
    }
    let text = plain(text);
    read_position(&text, round)?;
    let has_key = (0..=Key::Puzzle as usize).any(|key| value(&text, name_at(KEYS, key)).is_some());
    if !has_key && round.game.length() == 0 {
        return Err(LinkError::NoPosition);
    }
    round.coach = choice(&text, Key::Coach, SWITCH)?;
    choice(&text, Key::Puzzle, SWITCH)
}

/// Replays the moves of a plain text through the rules. Between friends, `round` keeps its level.
pub(super) fn read_position(mut text: &[u8], round: &mut Round) -> Result<(), LinkError> {
    let empty = Game::new(choice(text, Key::Size, SIZES)?, choice(text, Key::First, MARKS)?);
    round.game = empty;
    round.players.set_opponent(choice(text, Key::Vs, OPPONENTS)?);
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
            return Err(LinkError::Repeated(Key::Moves));
        }
        text = moves;
    }
    Ok(())
}
