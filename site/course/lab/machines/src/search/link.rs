//! A position's link, such as `moves=b2a1c3`. The game's own links to 3×3 are such links too.

use alloc::string::String;

use engine::{Cell, Game, IllegalMove, Mark, Size};

use crate::link::{self, value};

/// Why a link names no position of 3×3.
#[derive(Debug, PartialEq, Eq)]
pub enum BadPosition {
    /// It has no `moves=`.
    NoMoves,
    /// It sets a key twice in different ways, or to something unknown.
    Unclear,
    /// It is for the larger board.
    TooLarge,
    /// It does not have as many moves as its `marks` says.
    Cut,
    /// The move with this number, counting from one, is no cell's name.
    Unreadable(usize),
    /// The move with this number breaks a rule.
    Illegal(usize, IllegalMove),
}

/// Reads the position in a link.
pub fn from_link(text: &str) -> Result<Game, BadPosition> {
    let field = |key| value(text, key).or(Err(BadPosition::Unclear));
    let word = |key| Ok(field(key)?.map(|value| link::words(value).next().unwrap_or_default()));
    let first = match (word("size")?, word("first")?) {
        (Some("5" | "5x5"), _) => return Err(BadPosition::TooLarge),
        (None | Some("3" | "3x3"), None | Some("x")) => Mark::X,
        (None | Some("3" | "3x3"), Some("o")) => Mark::O,
        _ => return Err(BadPosition::Unclear),
    };
    // As in the game, moves may stand with no key.
    let bare = Some(text.as_bytes()).filter(|text| !text.contains(&b'='));
    let mut game = Game::new(Size::Three, first);
    for word in link::words(field("moves")?.or(bare).ok_or(BadPosition::NoMoves)?) {
        // The numbers in `1. b2 a1 2. c3`.
        if !matches!(word.as_bytes(), [b'1'..=b'9']) {
            word.as_bytes().chunks(2).try_for_each(|name| play(&mut game, name))?;
        }
    }
    match word("marks")? {
        Some(marks) if marks.as_bytes() != [b'0' + game.moves().len() as u8] => {
            Err(BadPosition::Cut)
        }
        _ => Ok(game),
    }
}

fn play(game: &mut Game, name: &[u8]) -> Result<(), BadPosition> {
    let number = game.moves().len() + 1;
    let &[letter @ b'a'..=b'z', digit @ b'0'..=b'9'] = name else {
        return Err(BadPosition::Unreadable(number));
    };
    let cell = Cell::new(letter - b'a', digit.wrapping_sub(b'1')).ok_or(IllegalMove::OffBoard);
    cell.and_then(|cell| game.play(cell)).map_err(|why| BadPosition::Illegal(number, why))
}

/// What a position's link has after the `#`.
pub fn link(game: &Game) -> String {
    let mut link = String::from(if game.first() == Mark::O { "first=o&moves=" } else { "moves=" });
    for cell in game.moves() {
        link.push_str(cell.name());
    }
    link
}
