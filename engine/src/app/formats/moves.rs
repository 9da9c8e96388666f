//! A list of moves as people spell it: `b2a1`, `b2, a1`, `b2-a1` or `1. b2 a1 2. c3`.

use alloc::string::String;

use super::fields::{Reader, at, is_word};
use super::letters::{ACCENTED, GAP, LOOKALIKE};
use crate::names::push_char;
use crate::{BadMove, Cell, Game, IllegalMove, MoveFault};

/// Ends a list of moves in place of one that cannot be read.
const UNREADABLE: u8 = b'?';

/// Takes a list of moves, and spells it as `b2a1`. The list ends at the next key, at words after
/// the link, or once it has `count` moves and no other is joined to them.
#[inline(never)]
pub(super) fn take_moves(reader: &mut Reader<'_>, count: u32) -> String {
    let mut moves = String::new();
    let mut is_set_apart = false;
    loop {
        let start = reader.place;
        let first = reader.peek(0);
        reader.place += 1;
        let second = reader.next();
        if first.is_ascii_lowercase() && second.is_ascii_digit() {
            push_char(&mut moves, first.into());
            push_char(&mut moves, second.into());
            is_set_apart = false;
            continue;
        }
        reader.place = start;
        if moves.len() / 2 >= count as usize || matches!(first, 0 | b'&' | b'#' | b'?') {
            return moves;
        }
        let is_move_number = first.is_ascii_digit()
            && matches!(if second.is_ascii_digit() { reader.peek(2) } else { second }, b'.' | b')');
        if (is_word(first) && !is_move_number) || first >= GAP {
            // A letter on its own may be half a move.
            let is_words = is_set_apart
                && (!first.is_ascii_lowercase()
                    || matches!(second, b'a'..=b'z' | b'\'' | ACCENTED));
            // Words in another script need no space before them.
            if moves.is_empty() || !(is_words || first > GAP) || may_hold_a_move(reader) {
                push_char(&mut moves, UNREADABLE.into());
            }
            return moves;
        }
        is_set_apart = !matches!(first, b',' | b'-');
        reader.place += 1;
    }
}

/// Whether the words that come next are inside the link, or have a move in them, whole or damaged.
fn may_hold_a_move(reader: &Reader<'_>) -> bool {
    let mut ahead = 0;
    loop {
        match (reader.peek(ahead), reader.peek(ahead + 1)) {
            (0 | b'=' | b'#', _) => return false,
            (b'&', _) | (b'a'..=b'z', b'0'..=b'9') | (b'0'..=b'9', b'a'..=b'z') => return true,
            (LOOKALIKE, b'0'..=b'9') => return true,
            _ => ahead += 1,
        }
    }
}

/// Plays what [`take_moves`] gave, on an empty board.
pub(super) fn play_moves(game: &mut Game, moves: &[u8]) -> Result<(), BadMove> {
    loop {
        let played = game.length();
        let name = [at(moves, 2 * played), at(moves, 2 * played + 1)];
        let cell = Cell::named(name[0], name[1]).ok_or(IllegalMove::OffBoard);
        let fault = match (name[0], cell.and_then(|cell| game.play(cell))) {
            (0, _) => return Ok(()),
            (UNREADABLE, _) => MoveFault::Unreadable,
            (_, Err(why)) => MoveFault::Illegal { name, why },
            (_, Ok(())) => continue,
        };
        return Err(BadMove { number: played as u8 + 1, fault });
    }
}
