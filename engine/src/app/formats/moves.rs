//! A list of moves as people spell it: `b2a1`, `b2, a1`, `b2-a1` or `1. b2 a1 2. c3`.

use super::fields::starts_with_word;
use crate::{BadMove, Game, MoveFault};

/// Plays the moves at the start of `text`, up to the next key or to words that follow the link.
pub(super) fn play_list(game: &mut Game, mut text: &[u8]) -> Result<(), BadMove> {
    let mut separator = None;
    loop {
        let (first, rest) = match text {
            [] | [b'&' | b'#' | b'?', ..] => return Ok(()),
            [first, rest @ ..] => (*first, rest),
        };
        (text, separator) = match (first, rest.trim_ascii_start()) {
            (b'a'..=b'z', [digit @ b'0'..=b'9', rest @ ..]) => {
                game.play_written(&[first, *digit])?;
                (rest, None)
            }
            // The number of a move.
            (b'0'..=b'9', [b'.' | b')', rest @ ..] | [b'0'..=b'9', b'.' | b')', rest @ ..]) => {
                (rest, Some(b'.'))
            }
            _ if first.is_ascii() && !starts_with_word(text) => (rest, Some(first)),
            _ if game.length() > 0
                && !matches!(separator, None | Some(b',' | b'-'))
                && is_remark(text) =>
            {
                return Ok(());
            }
            _ => {
                return Err(BadMove {
                    number: game.length() as u8 + 1,
                    fault: MoveFault::Unreadable,
                });
            }
        };
    }
}

/// Whether `text` is surely words after the link, with no move in it, whole or damaged.
fn is_remark(mut text: &[u8]) -> bool {
    let is_letter = |byte: u8| byte >= 0x80 || byte.is_ascii_lowercase();
    if let [b'a'..=b'z', rest @ ..] = text
        && !rest
            .trim_ascii_start()
            .first()
            .is_some_and(|&next| next.is_ascii_lowercase() || next == b'\'')
    {
        return false;
    }
    while let [first, rest @ ..] = text {
        match (*first, rest.first().copied().unwrap_or_default()) {
            (b'=' | b'#', _) => break,
            (b'&', _) => return false,
            (b'0'..=b'9', other) | (other, b'0'..=b'9') if is_letter(other) => return false,
            _ => text = rest,
        }
    }
    true
}
