//! The puzzles of a worksheet, and the solver's key to each.

use anyhow::{Context, Result};
use engine::puzzle::{Rung, Set};
use engine::{Board, Cell, Cells, Game, Solver, Value};
use logic::{Ask, Skill};

use crate::claim::{self, Claim};
use crate::diagram::Diagram;

/// Each step has worksheets for its first sets.
const SETS: u32 = 3;

pub struct Puzzle {
    /// The N of "Win in N", or none if X cannot force a win.
    pub win_in: Option<u8>,
    pub right: Cells,
    /// The position with its right first moves, and in an attack the way to win.
    pub key: Diagram,
    pub example: Example,
    /// The example's moves, to the end of the game. The loser blocks while it can.
    pub line: Vec<Cell>,
}

/// What a key's line of play shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Example {
    Win,
    /// How the wrong move that holds out longest loses.
    Loss,
    /// How X wins once O has fallen in.
    Trap,
}

/// The step and number of every set that has a worksheet.
pub fn all() -> impl Iterator<Item = (u8, u32)> {
    (1..=Rung::COUNT).flat_map(|step| (1..=SETS).map(move |number| (step, number)))
}

pub fn of_set(step: u8, number: u32, solver: &mut Solver) -> Result<Vec<Puzzle>> {
    let set = Rung::new(step - 1).and_then(|rung| Set::new(rung, number));
    let games = set.context("there is no such set")?.puzzles(solver);
    let puzzle = |game: Game| {
        let right = solver.analyse(&game.board()).best_moves();
        solve(game, right, false, solver)
    };
    games.into_iter().map(puzzle).collect()
}

pub fn of_tasks(tasks: &[Ask], solver: &mut Solver) -> Result<Vec<Puzzle>> {
    let puzzle =
        |ask: &Ask| solve(ask.game, ask.right_moves(solver), ask.skill == Skill::Trap, solver);
    tasks.iter().map(puzzle).collect()
}

fn solve(game: Game, right: Cells, is_trap: bool, solver: &mut Solver) -> Result<Puzzle> {
    let board = game.board();
    let analysis = solver.analyse(&board);
    let win = analysis.best_value().filter(|&value| value > Value::Draw);
    let (example, start) = if win.is_some() {
        (Example::Win, vec![])
    } else if is_trap {
        let trap = right.first().context("there is no trap")?;
        let slip = logic::tempting_replies(&board.play(trap)?, solver).first();
        (Example::Trap, vec![trap, slip.context("O cannot fall into the trap")?])
    } else {
        let wrong = (board.legal_moves() - right).max_by_key(|&cell| analysis.value(cell));
        (Example::Loss, vec![wrong.context("a defence has no wrong move")?])
    };
    let (line, end) = play_out(board, start, solver)?;
    let mut claims = claim::by_value(&analysis, right);
    claims.extend(win.map(|_| Claim::BestPlay(line.clone(), end)));
    let key = Diagram { game, claims, in_words: false, analysis };
    Ok(Puzzle { win_in: win.and_then(Value::winners_moves), right, key, example, line })
}

/// Goes on from the moves of `line` by best play. Returns them all, and the board that they end on.
fn play_out(start: Board, mut line: Vec<Cell>, solver: &mut Solver) -> Result<(Vec<Cell>, Board)> {
    let mut board = line.iter().try_fold(start, |board, &cell| board.play(cell))?;
    while let Some(cell) = logic::reply(&board, solver) {
        line.push(cell);
        board = board.play(cell)?;
    }
    Ok((line, board))
}

#[cfg(test)]
mod tests {
    use engine::{Mark, Outcome, Size};

    use super::*;

    #[track_caller]
    fn check_line(puzzle: &Puzzle) {
        let mut board = puzzle.key.game.board();
        assert_eq!(puzzle.right.contains(puzzle.line[0]), puzzle.example != Example::Loss);
        let loser = if puzzle.example == Example::Loss { Mark::X } else { Mark::O };
        for (index, &cell) in puzzle.line.iter().enumerate() {
            let threats = board.threats(loser.other());
            let is_the_mistake = index == 0 && puzzle.example == Example::Loss;
            let must_block = board.turn() == loser && !threats.is_empty() && !is_the_mistake;
            assert!(!must_block || threats.contains(cell), "{cell} does not block in {board:?}");
            board = board.play(cell).unwrap();
        }
        assert_eq!(board.outcome(), Some(Outcome::Win(loser.other())));
    }

    #[test]
    fn in_every_key_the_loser_blocks_while_it_can() {
        let solver = &mut Solver::new();
        for (step, number) in all() {
            of_set(step, number, solver).unwrap().iter().for_each(check_line);
        }
    }

    #[test]
    fn the_key_to_a_trap_shows_o_falling_in() {
        let game = Game::parse(Size::Three, Mark::X, "a1 b2").unwrap();
        let puzzles = of_tasks(&[Ask { game, skill: Skill::Trap }], &mut Solver::new()).unwrap();
        assert!(puzzles[0].example == Example::Trap);
        check_line(&puzzles[0]);
    }
}
