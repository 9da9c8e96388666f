//! A game's tree, to open, to score by hand, and to watch minimax and alpha-beta go through.
//!
//! A node is named by the [`Game`] that reaches it.

mod explorer;
mod layout;
mod link;
mod pruning;
mod reason;
mod step;
#[cfg(test)]
mod tests;

use engine::Game;

pub use crate::minimax::Score;
pub use explorer::{Answer, Direction, Explorer, Mode};
pub use layout::{Node, ROW, WIDTH};
pub use link::{BadPosition, from_link, link};
pub use pruning::{Bound, Cut};
pub use reason::Reason;
pub use step::{Line, Step};

/// Late in a game, where the whole tree fits a phone and alpha-beta has something to skip.
pub fn late_position() -> Game {
    let start = Game::new(engine::Size::Three, engine::Mark::X);
    from_link("moves=a1c1b1a2b2c3").unwrap_or(start)
}

/// The game with one more move, which must be legal.
fn after(mut game: Game, cell: engine::Cell) -> Game {
    let _ = game.play(cell);
    game
}

/// The game without its last move.
fn before(mut game: Game) -> Game {
    game.undo();
    game
}

/// Whether `node` is `top`, or lies below it.
fn is_within(node: &Game, top: &Game) -> bool {
    node.moves().starts_with(top.moves())
}

/// Whether the moves from `node` need a whole row to themselves.
fn is_wide(node: &Game) -> bool {
    node.board().legal_moves().len() > 2
}
