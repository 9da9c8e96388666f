//! Every first move up to symmetry, with the solver's value for every reply.

use std::collections::HashSet;

use anyhow::Result;
use engine::{Game, Mark, Size, Solver};

use crate::claim;
use crate::diagram::Diagram;

pub fn on(size: Size, solver: &mut Solver) -> Result<Vec<Diagram>> {
    let (mut seen, mut diagrams) = (HashSet::new(), Vec::new());
    for cell in size.cells() {
        let mut game = Game::new(size, Mark::X);
        game.play(cell)?;
        if seen.insert(game.board().shape()) {
            let analysis = solver.analyse(&game.board());
            let claims = claim::by_value(&analysis, game.board().legal_moves());
            diagrams.push(Diagram { game, claims, in_words: true, analysis });
        }
    }
    Ok(diagrams)
}
