//! A worksheet: the puzzles of one of the game's sets, and the solver's key to them.

use anyhow::{Context, Result};
use engine::puzzle::{Rung, Set};
use engine::{Cell, Game, Solver, Value};

use crate::claim::{self, Claim};
use crate::diagram::Diagram;

/// Each step has worksheets for its first sets.
const SETS: u32 = 3;

pub struct Sheet {
    pub step: u8,
    pub set: u32,
    pub puzzles: Vec<Puzzle>,
}

pub struct Puzzle {
    /// The N of "Win in N", or none for a defence.
    pub win_in: Option<u8>,
    /// The position with its right first moves, and in an attack the way to win.
    pub key: Diagram,
    /// Best play from an attack's answer, or from the wrong move that holds out longest.
    pub line: Vec<Cell>,
}

/// The step and set of every worksheet.
pub fn all() -> impl Iterator<Item = (u8, u32)> {
    (1..=Rung::COUNT).flat_map(|step| (1..=SETS).map(move |set| (step, set)))
}

impl Sheet {
    pub fn make(step: u8, set: u32, solver: &mut Solver) -> Result<Self> {
        let found = Rung::new(step - 1).and_then(|rung| Set::new(rung, set));
        let games = found.context("there is no such set")?.puzzles(solver);
        let puzzles = games.into_iter().map(|game| solve(game, solver)).collect::<Result<_>>()?;
        Ok(Self { step, set, puzzles })
    }
}

fn solve(game: Game, solver: &mut Solver) -> Result<Puzzle> {
    let board = game.board();
    let analysis = solver.analyse(&board);
    let (best, value) = (analysis.best_moves(), analysis.best_value());
    let mut key =
        Diagram { game, claims: claim::by_value(&analysis, best), in_words: false, analysis };
    if let Some(win @ Value::Win(_)) = value {
        let (line, end) = claim::best_play(board, solver)?;
        key.claims.push(Claim::BestPlay(line.clone(), end));
        return Ok(Puzzle { win_in: win.winners_moves(), key, line });
    }
    let wrong = (board.legal_moves() - best).max_by_key(|&cell| analysis.value(cell));
    let wrong = wrong.context("a defence has no wrong move")?;
    let (punishment, _) = claim::best_play(board.play(wrong)?, solver)?;
    Ok(Puzzle { win_in: None, key, line: [vec![wrong], punishment].concat() })
}
