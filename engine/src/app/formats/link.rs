//! Links, such as `marks=3&size=5&vs=hard&moves=c3b2d4`. A saved round starts the same way.

use alloc::string::String;

use super::keys::{CHOICES, KEYS, Keys, bit};
use super::moves::play_moves;
use super::plain::{at, is_too_long, plain};
use crate::ai::Level;
use crate::app::problem::{Key, LinkError};
use crate::app::round::Round;
use crate::names::{OPPONENTS, name_at, push_char, push_number};
use crate::puzzle::{Daily, Rung, Set};
use crate::{Game, Mark, Size};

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
    /// The puzzle of one day.
    Daily(Daily),
    /// Six puzzles.
    Set(Set),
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
        match self.opens {
            Opens::Daily(daily) => write_value(text, Key::Day, daily.number()),
            Opens::Set(set) => {
                write_value(text, Key::Step, set.rung().number().into());
                write_value(text, Key::Set, set.number());
            }
            opens => write_keys(text, &self.round, self.round.coach, opens == Opens::Puzzle),
        }
    }

    /// Reads a link, wherever it stands in a text that was pasted or that comes from the address.
    pub(in crate::app) fn read(&mut self, text: &[u8], is_pasted: bool) -> Result<(), LinkError> {
        if is_too_long(text, is_pasted) {
            return Err(LinkError::TooLong);
        }
        // What stands before a `#` is the host's own affair, unless there is no link after it.
        let mut fragment = text;
        while let [byte, rest @ ..] = fragment
            && *byte != b'#'
        {
            fragment = rest;
        }
        let mut keys = Keys::read(&plain(fragment));
        if keys.found == 0 {
            keys = Keys::read(&plain(text));
        }
        // A query such as `?v=2` is the host's too, and no piece of a link.
        if keys.found == 0 && (!keys.is_cut || at(text, 0) == b'?') {
            return Err(LinkError::NoPosition);
        }
        set_position(&keys, &mut self.round)?;
        self.round.coach = keys.value(Key::Coach) == 1;
        self.opens = what_opens(&keys)?;
        Ok(())
    }
}

fn what_opens(keys: &Keys) -> Result<Opens, LinkError> {
    if keys.found < bit(Key::Day) {
        Ok(if keys.value(Key::Puzzle) == 1 { Opens::Puzzle } else { Opens::Position })
    } else if keys.found == bit(Key::Day) {
        Daily::new(keys.value(Key::Day)).map(Opens::Daily).ok_or(LinkError::BadValue(Key::Day))
    } else if keys.found == bit(Key::Step) || keys.found == bit(Key::Set) {
        Err(LinkError::HalfASet)
    } else if keys.found == bit(Key::Step) | bit(Key::Set) {
        let index = u8::try_from(keys.value(Key::Step).wrapping_sub(1)).ok();
        let rung = index.and_then(Rung::new).ok_or(LinkError::BadValue(Key::Step))?;
        Set::new(rung, keys.value(Key::Set)).map(Opens::Set).ok_or(LinkError::BadValue(Key::Set))
    } else {
        Err(LinkError::Mixed)
    }
}

/// Replays the moves of a saved round through the rules. Between friends, `round` keeps its level.
pub(super) fn read_position(text: &[u8], round: &mut Round) -> Result<(), LinkError> {
    set_position(&Keys::read(text), round)
}

fn set_position(keys: &Keys, round: &mut Round) -> Result<(), LinkError> {
    keys.check()?;
    let mark = |key| if keys.value(key) == 0 { Mark::X } else { Mark::O };
    let size = if keys.value(Key::Size) == 0 { Size::Three } else { Size::Five };
    let opponent = OPPONENTS.values.get(keys.value(Key::Vs) as usize);
    round.players.set_opponent(opponent.copied().flatten());
    round.players.you = mark(Key::You);
    round.game = Game::new(size, mark(Key::First));
    play_moves(&mut round.game, keys.moves.as_bytes()).map_err(LinkError::BadMove)
}

/// Adds the board, the players and the moves of a saved round.
pub(super) fn write_position(text: &mut String, round: &Round) {
    write_keys(text, round, false, false);
}

/// The number of moves comes first and the moves come last, so that any cut is seen.
fn write_keys(text: &mut String, Round { game, players, .. }: &Round, coach: bool, puzzle: bool) {
    write_value(text, Key::Marks, game.length() as u32);
    write_value(text, Key::Size, game.size() as u32);
    write_value(text, Key::First, game.first() as u32);
    write_value(text, Key::You, players.you as u32);
    write_value(text, Key::Vs, players.opponent().map_or(0, |level| level as u32 + 1));
    write_value(text, Key::Coach, coach.into());
    write_value(text, Key::Puzzle, puzzle.into());
    text.push_str("&moves=");
    for cell in game.moves() {
        text.push_str(cell.name());
    }
}

/// Adds a key with its number, or with the choice in that place unless it is the default.
#[inline(never)]
fn write_value(text: &mut String, key: Key, value: u32) {
    let choices = CHOICES.get(key as usize);
    if choices.is_some() && value == 0 {
        return;
    }
    if choices.is_some() || key == Key::Set {
        push_char(text, '&');
    }
    text.push_str(KEYS.name_at(key as usize));
    push_char(text, '=');
    match choices {
        Some(names) => text.push_str(name_at(names, value as usize)),
        None => push_number(text, value),
    }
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
