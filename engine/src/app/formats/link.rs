//! Links, such as `marks=3&size=5&vs=hard&moves=c3b2d4`. A saved round starts the same way.

use alloc::string::String;

use super::keys::{DAY, KeySet, Keys, SET, STEP};
use super::letters::simplify;
use super::moves::play_moves;
use super::set_code::read_set_code;
use crate::ai::Level;
use crate::app::problem::{Key, LinkError};
use crate::app::round::Round;
use crate::names::{MARKS, OPPONENTS, SIZES, SWITCH, push_number};
use crate::puzzle::{Daily, Rung, Set};
use crate::{Game, Mark, Size};

const LONGEST_LINK: usize = 2_000;

/// What a link holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    /// The position, and who plays it. A daily and a set have no use for it.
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
    /// Its position, as a game by link for the side to move.
    LinkGame,
    /// The puzzle of one day.
    Daily(Daily),
    /// Six puzzles.
    Set(Set),
}

impl Link {
    /// The link to a position between friends, with the coach on.
    pub fn coached(game: Game) -> Self {
        let mut link = Self::blank(Level::default());
        link.round.players.set_opponent(None);
        link.round.game = game;
        link.round.coach = true;
        link
    }

    /// One to read into. It keeps `level` if it turns out to be between friends.
    pub(in crate::app) fn blank(level: Level) -> Self {
        let mut round = Round::BLANK;
        round.players.level = level;
        Self { round, opens: Opens::Position }
    }

    /// Adds what it has after its `#`.
    pub fn write(&self, text: &mut String) {
        match self.opens {
            Opens::Position => write_keys(text, &self.round, self.round.coach, ""),
            Opens::Puzzle => write_keys(text, &self.round, self.round.coach, "&puzzle=1"),
            Opens::LinkGame => {
                // It is for the friend, so it names no side as the player's.
                let mut round = self.round;
                round.players.you = Mark::X;
                round.players.two_player = true;
                write_keys(text, &round, false, "&vs=link");
            }
            Opens::Daily(daily) => write_number(text, "day=", daily.number()),
            Opens::Set(set) => {
                write_number(text, "step=", set.rung().number().into());
                write_number(text, "&set=", set.number());
            }
        }
    }

    /// Whether a text is too long to be read. An address is counted as it was typed, without its
    /// `#`. A paste is counted as its field counts, so that one which the field has cut is refused.
    pub fn is_too_long(text: &str, is_pasted: bool) -> bool {
        let mut length = 0;
        for character in text.chars() {
            length += if is_pasted { character.len_utf16() } else { 1 };
        }
        length > if is_pasted { LONGEST_LINK } else { LONGEST_LINK + 1 }
    }

    /// Reads a link, wherever it stands in a text that was pasted or that comes from the address.
    /// The text is in lower case, with no percent codes or full-width forms.
    pub(in crate::app) fn read(&mut self, text: &str, is_pasted: bool) -> Result<(), LinkError> {
        if Self::is_too_long(text, is_pasted) {
            return Err(LinkError::TooLong);
        }
        // What stands before a `#` is the host's own affair, unless there is no link after it.
        let hash = text.bytes().position(|byte| byte == b'#');
        let fragment = text.get(hash.unwrap_or(0)..).unwrap_or_default();
        let mut keys = Keys::read(&simplify(fragment, b' '));
        if keys.found == 0 {
            keys = Keys::read(&simplify(text, b' '));
        }
        if keys.found == 0 {
            if let Some((step, number)) = read_set_code(fragment) {
                return self.open_set(step, number);
            }
            // A query such as `?v=2` is the host's too, and no piece of a link.
            if !keys.is_cut || text.starts_with('?') {
                return Err(LinkError::NoPosition);
            }
        }
        set_position(&keys, &mut self.round)?;
        self.round.coach = keys.choice(Key::Coach, SWITCH);
        self.choose_what_opens(&keys)
    }

    fn choose_what_opens(&mut self, keys: &Keys) -> Result<(), LinkError> {
        const STEP_AND_SET: KeySet = STEP | SET;
        self.opens = match keys.found {
            DAY => Opens::Daily(
                Daily::new(keys.number(Key::Day)).ok_or(LinkError::BadValue(Key::Day))?,
            ),
            STEP_AND_SET => return self.open_set(keys.number(Key::Step), keys.number(Key::Set)),
            STEP | SET => return Err(LinkError::HalfASet),
            found if found & (DAY | STEP_AND_SET) != 0 => return Err(LinkError::Mixed),
            _ if keys.number(Key::Vs) as usize == OPPONENTS.values.len() => Opens::LinkGame,
            _ if keys.choice(Key::Puzzle, SWITCH) => Opens::Puzzle,
            _ => Opens::Position,
        };
        Ok(())
    }

    fn open_set(&mut self, step: u32, number: u32) -> Result<(), LinkError> {
        let rung = Rung::numbered(step).ok_or(LinkError::BadValue(Key::Step))?;
        self.opens = Opens::Set(Set::new(rung, number).ok_or(LinkError::BadValue(Key::Set))?);
        Ok(())
    }
}

/// Replays the moves of a saved round through the rules. Between friends, `round` keeps its level.
pub(super) fn read_position(text: &[u8], round: &mut Round) -> Result<(), LinkError> {
    set_position(&Keys::read(text), round)
}

fn set_position(keys: &Keys, round: &mut Round) -> Result<(), LinkError> {
    keys.check()?;
    round.players.set_opponent(keys.choice(Key::Vs, OPPONENTS));
    round.players.you = keys.choice(Key::You, MARKS);
    round.game = Game::new(keys.choice(Key::Size, SIZES), keys.choice(Key::First, MARKS));
    play_moves(&mut round.game, keys.moves.as_bytes()).map_err(LinkError::BadMove)
}

/// Adds the board, the players and the moves of a saved round.
pub(super) fn write_position(text: &mut String, round: &Round) {
    write_keys(text, round, false, "");
}

/// The number of moves comes first and the moves come last, so that any cut is seen. Defaults are
/// left out.
fn write_keys(text: &mut String, Round { game, players, .. }: &Round, coach: bool, kind: &str) {
    write_number(text, "marks=", game.length() as u32);
    if game.size() == Size::Five {
        text.push_str("&size=5");
    }
    if game.first() == Mark::O {
        text.push_str("&first=o");
    }
    if players.you == Mark::O {
        text.push_str("&you=o");
    }
    text.push_str(match players.opponent() {
        None => "",
        Some(Level::Easy) => "&vs=easy",
        Some(Level::Medium) => "&vs=medium",
        Some(Level::Hard) => "&vs=hard",
    });
    if coach {
        text.push_str("&coach=1");
    }
    text.push_str(kind);
    text.push_str("&moves=");
    for cell in game.moves() {
        text.push_str(cell.name());
    }
}

fn write_number(text: &mut String, key: &str, number: u32) {
    text.push_str(key);
    push_number(text, number);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_round_names_your_mark_only_when_it_is_o() {
        for line in ["marks=1&vs=hard&moves=b2", "marks=1&you=o&vs=hard&moves=b2"] {
            let (mut round, mut written) = (Round::BLANK, String::new());
            assert_eq!(read_position(line.as_bytes(), &mut round), Ok(()));
            write_position(&mut written, &round);
            assert_eq!(
                (written.as_str(), round.players.you == Mark::O),
                (line, line.contains("you"))
            );
        }
    }
}
