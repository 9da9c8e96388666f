//! What the page says when something has gone wrong. None of a link's own text is repeated, apart
//! from the letter and digit of a move.

use alloc::string::String;

use engine::app::{LinkError, Problem};
use engine::{BadMove, IllegalMove, MoveFault};

use super::{figures, fill};

pub fn problem(problem: Problem) -> String {
    match problem {
        Problem::BadLink(error) => fill("That link cannot be opened: {}.", &[&cause(error)]),
        Problem::NewerSave => "Your saved data is from a newer version of the game. It is left as it is, and nothing is being saved.".into(),
        Problem::DamagedSave => "Some saved data was damaged and has been reset. The rest was kept.".into(),
        _ => "Nothing is being saved, because this browser's storage is blocked or full.".into(),
    }
}

fn cause(error: LinkError) -> String {
    match error {
        LinkError::TooLong => "it is too long, at over 2,000 characters".into(),
        LinkError::BadMove(bad) => bad_move(bad),
        LinkError::BadValue { key, allowed: [a, b, c, d] } => {
            fill("{} must be {}, {}, {} or {}", &[key, a, b, c, d])
        }
        LinkError::BadValue { key, allowed: [a, b] } => fill("{} must be {} or {}", &[key, a, b]),
        _ => "it holds no position, such as #moves=b2a1".into(),
    }
}

fn bad_move(BadMove { number, fault }: BadMove) -> String {
    let mut cell = String::new();
    let template = match fault {
        MoveFault::Unreadable => "move {} is not a letter and a digit, such as b2",
        MoveFault::Illegal { name: [letter, digit], why } => {
            cell.push(letter.into());
            cell.push(digit.into());
            match why {
                IllegalMove::Taken => "move {}, {}, is already taken",
                IllegalMove::OffBoard => "move {}, {}, is off the board",
                IllegalMove::GameOver => "move {}, {}, comes after the game is over",
            }
        }
    };
    fill(template, &[&figures(number.into()), &cell])
}
