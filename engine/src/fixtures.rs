//! What the tests share: known values, short ways to write positions, and the size of a sweep.

use crate::rng::Rng;
use crate::{Cell, Game, Mark, Size, Value};

pub const WON_ON_MOVE_25: &str =
    "b4 b2 d1 d5 e2 e3 b3 a2 c4 e4 a4 d4 a5 a3 a1 b1 d2 d3 c1 c5 b5 c3 e5 e1 c2";

/// A position from `tests/data`, with every legal move's value.
pub struct Known {
    pub game: Game,
    pub values: Vec<(Cell, Value)>,
}

impl Known {
    pub fn best(&self) -> Value {
        self.values.iter().map(|&(_, value)| value).max().unwrap()
    }

    pub fn value(&self, cell: Cell) -> Value {
        self.values.iter().find(|known| known.0 == cell).unwrap().1
    }
}

pub fn known(size: Size) -> Vec<Known> {
    let (text, count) = match size {
        Size::Three => (include_str!("../tests/data/3x3.tsv"), 4520),
        Size::Five => (include_str!("../tests/data/5x5.tsv"), 621),
    };
    let value = |word: &str| match word.split_at(1) {
        ("W", plies) => Some(Value::Win(plies.parse().unwrap())),
        ("L", plies) => Some(Value::Loss(plies.parse().unwrap())),
        ("D", "") => Some(Value::Draw),
        _ => None,
    };
    let position = |line: &str| {
        let (moves, words) = line.split_once('\t').unwrap();
        let values = size.cells().zip(words.split(' '));
        Known {
            game: game(size, moves.trim_start_matches('-')),
            values: values.filter_map(|(cell, word)| Some((cell, value(word)?))).collect(),
        }
    };
    let all: Vec<Known> = text.lines().map(position).collect();
    assert_eq!(all.len(), count);
    all
}

pub fn all_known() -> impl Iterator<Item = Known> {
    known(Size::Three).into_iter().chain(known(Size::Five))
}

pub fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

pub fn game(size: Size, moves: &str) -> Game {
    Game::parse(size, Mark::X, moves).unwrap()
}

/// Up to `moves` random moves, with either mark first.
pub fn random_game(size: Size, moves: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(size, [Mark::X, Mark::O][rng.below(2)]);
    while game.moves().len() < moves
        && let Some(cell) = rng.pick(game.board().legal_moves())
    {
        game.play(cell).unwrap();
    }
    game
}

/// `whole` under `cargo xtask test --full`, and `sample` otherwise.
pub fn sweep(sample: usize, whole: usize) -> usize {
    if std::env::var_os("FULL_SWEEP").is_some() { whole } else { sample }
}
