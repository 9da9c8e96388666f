//! The numbers on the page about solving, counted afresh by every build.

use std::collections::HashSet;

use anyhow::{Context, Result};
use engine::{Board, Game, Mark, Size, Solver};
use machines::search::Explorer;

const EMPTY: Board = Board::new(Size::Three, Mark::X);

type Count = fn() -> u128;

/// A text names one as `{games}`. All start from an empty board, 3×3 unless they say otherwise.
const FIGURES: [(&str, Count); 8] = [
    ("games", || games(&EMPTY)),
    ("minimax", || visits()[0]),
    ("alpha-beta", || visits()[1]),
    ("positions", || positions().len() as u128),
    ("shapes", || positions().iter().map(Board::shape).collect::<HashSet<_>>().len() as u128),
    ("solver", || solver_nodes(Size::Three)),
    ("orders-five", || (1..=Size::Five.cells().len() as u128).product()),
    ("solver-five", || solver_nodes(Size::Five)),
];

pub struct Figures(Vec<(&'static str, u128)>);

impl Figures {
    pub fn has(name: &str) -> bool {
        FIGURES.iter().any(|&(known, _)| known == name)
    }

    pub fn count() -> Self {
        Self(FIGURES.iter().map(|&(name, count)| (name, count())).collect())
    }

    pub fn get(&self, name: &str) -> Result<u128> {
        let found = self.0.iter().find(|&&(known, _)| known == name);
        Ok(found.with_context(|| format!("there is no figure {name}"))?.1)
    }
}

fn children(board: &Board) -> impl Iterator<Item = Board> {
    board.legal_moves().flat_map(|cell| board.play(cell))
}

fn games(board: &Board) -> u128 {
    children(board).map(|next| games(&next)).sum::<u128>().max(1)
}

/// The positions that plain minimax visits, and that alpha-beta does, as the lab counts them.
fn visits() -> [u128; 2] {
    Explorer::new(Game::new(Size::Three, Mark::X)).visits().map(u128::from)
}

/// Every position of 3×3 in a game that X starts.
pub fn positions() -> HashSet<Board> {
    let (mut seen, mut waiting) = (HashSet::new(), vec![EMPTY]);
    while let Some(board) = waiting.pop() {
        if seen.insert(board) {
            waiting.extend(children(&board));
        }
    }
    seen
}

/// What a new solver visits to find the value of every first move.
fn solver_nodes(size: Size) -> u128 {
    let mut solver = Solver::new();
    solver.analyse(&Board::new(size, Mark::X));
    solver.nodes().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counts_are_the_well_known_ones_and_each_method_beats_the_last() {
        let figures = Figures::count();
        let get = |name| figures.get(name).unwrap();
        let counts = ["games", "minimax", "positions", "shapes"].map(get);
        assert_eq!(counts, [255_168, 549_946, 5_478, 765]);
        let falling = ["minimax", "alpha-beta", "positions", "shapes", "solver"].map(get);
        assert!(falling.is_sorted_by(|more, fewer| more > fewer), "{falling:?}");
    }
}
