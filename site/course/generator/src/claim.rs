//! What a diagram may say about its board. A [`Claim`] is made only by proving it.

use anyhow::{Context, Result, bail, ensure};
use engine::{Analysis, Board, Cell, Cells, Mark, Outcome, Solver, Value};
use logic::Lines;

#[derive(Clone)]
pub enum Claim {
    /// The side to move gets this value by playing any of these cells.
    Worth(Value, Cells),
    /// These are all the cells where the mark would complete a line.
    Threats(Mark, Cells),
    /// These are all the cells where the mark would make a fork.
    Forks(Mark, Cells),
    /// The cell lies on this many lines that are open to the side to move.
    OpenLines(Cell, usize),
    /// Each of these moves is a best one, and they end the game on this board.
    BestPlay(Vec<Cell>, Board),
    /// How the game has ended, or will with best play. It backs a caption, and is not drawn.
    Ending,
}

/// Proves a diagram's claims in turn.
pub struct Prover<'a> {
    solver: &'a mut Solver,
    analysis: Analysis,
    /// The cells that no claim has given a value yet.
    rest: Cells,
}

impl<'a> Prover<'a> {
    pub fn new(analysis: Analysis, solver: &'a mut Solver) -> Self {
        Self { analysis, solver, rest: analysis.board().legal_moves() }
    }

    /// Proves the line `subject: detail`, such as `wins in 2: a3 c1`.
    pub fn prove(&mut self, subject: &str, detail: &str) -> Result<Vec<Claim>> {
        let board = *self.analysis.board();
        let claim = match subject.split_whitespace().collect::<Vec<_>>()[..] {
            [verb @ ("wins" | "draws" | "loses")] => return self.worth(verb, None, detail),
            [verb @ ("wins" | "loses"), "in", moves] => {
                return self.worth(verb, Some(moves.parse()?), detail);
            }
            [name, "threatens"] => {
                let threats = board.threats(mark(name)?) & board.legal_moves();
                Claim::Threats(mark(name)?, exactly(threats, subject, detail)?)
            }
            [name, "forks", "at"] => {
                let forks = board.forks_of(mark(name)?) & board.legal_moves();
                Claim::Forks(mark(name)?, exactly(forks, subject, detail)?)
            }
            ["open", "lines", "through", name] => {
                let cell = cell(name)?;
                board.play(cell).with_context(|| format!("{cell} cannot be played"))?;
                let lines = board.open_lines(board.turn(), board.size().run());
                let count = lines.filter(|line| line.contains(cell)).count();
                ensure!(
                    count == detail.parse::<usize>()?,
                    "false claim: {cell} is on {count} open lines"
                );
                Claim::OpenLines(cell, count)
            }
            ["best", "play"] => self.best_play(cells(detail)?)?,
            ["result"] => self.ending(detail)?,
            _ => bail!("\"{subject}\" is not something that a diagram can claim"),
        };
        Ok(vec![claim])
    }

    fn worth(&mut self, verb: &str, moves: Option<u8>, detail: &str) -> Result<Vec<Claim>> {
        let claimed = if detail == "the rest" { self.rest.collect() } else { cells(detail)? };
        ensure!(!claimed.is_empty(), "false claim: no cell is left");
        for &cell in &claimed {
            let value = self.analysis.value(cell);
            let value = value.with_context(|| format!("{cell} cannot be played"))?;
            let true_verb = match value {
                Value::Win(_) => "wins",
                Value::Draw => "draws",
                Value::Loss(_) => "loses",
            };
            let distance = value.winners_moves().map(|moves| format!(" in {moves}"));
            ensure!(
                verb == true_verb && (moves.is_none() || moves == value.winners_moves()),
                "false claim: {cell} {true_verb}{}",
                distance.unwrap_or_default()
            );
            self.rest = self.rest - cell.into();
        }
        Ok(by_value(&self.analysis, Cells::from_iter(claimed)))
    }

    fn best_play(&mut self, moves: Vec<Cell>) -> Result<Claim> {
        let mut board = *self.analysis.board();
        for &cell in &moves {
            let best = self.solver.analyse(&board).best_moves();
            board = board.play(cell).with_context(|| format!("{cell} cannot be played"))?;
            ensure!(best.contains(cell), "false claim: {} is better than {cell}", names(best));
        }
        ensure!(board.outcome().is_some(), "best play must go on to the end of the game");
        Ok(Claim::BestPlay(moves, board))
    }

    fn ending(&self, detail: &str) -> Result<Claim> {
        let board = self.analysis.board();
        let outcome = match self.analysis.best_value() {
            Some(Value::Win(_)) => Outcome::Win(board.turn()),
            Some(Value::Loss(_)) => Outcome::Win(board.turn().other()),
            Some(Value::Draw) | None => board.outcome().unwrap_or(Outcome::Draw),
        };
        let truth = match outcome {
            Outcome::Win(mark) => format!("{mark:?} wins"),
            Outcome::Draw => "draw".to_owned(),
        };
        ensure!(detail == truth, "false claim: the result is \"{truth}\"");
        Ok(Claim::Ending)
    }
}

impl Claim {
    /// The lines that go with it on `board`, and whose they are.
    pub fn lines(&self, board: &Board) -> Option<(Mark, Lines)> {
        let (mark, missing) = match *self {
            Self::Threats(mark, _) => (mark, 1),
            Self::Forks(mark, _) => (mark, 2),
            Self::OpenLines(..) => (board.turn(), board.size().run()),
            Self::Worth(..) | Self::BestPlay(..) | Self::Ending => return None,
        };
        Some((mark, Lines::through(self.cells(), board, mark, missing)))
    }

    /// The cells that it speaks of.
    pub fn cells(&self) -> Cells {
        match self {
            Self::Worth(_, cells) | Self::Threats(_, cells) | Self::Forks(_, cells) => *cells,
            Self::OpenLines(cell, _) => (*cell).into(),
            Self::BestPlay(moves, _) => moves.iter().copied().collect(),
            Self::Ending => Cells::NONE,
        }
    }
}

/// What the solver says of `cells`: one claim for each value among them, the best first.
pub fn by_value(analysis: &Analysis, cells: Cells) -> Vec<Claim> {
    let mut values: Vec<Value> = cells.filter_map(|cell| analysis.value(cell)).collect();
    values.sort_by(|one, other| other.cmp(one));
    values.dedup();
    let with = |value| cells.filter(|&cell| analysis.value(cell) == Some(value)).collect();
    values.into_iter().map(|value| Claim::Worth(value, with(value))).collect()
}

fn exactly(truth: Cells, subject: &str, detail: &str) -> Result<Cells> {
    let claimed = if detail == "none" { Cells::NONE } else { Cells::from_iter(cells(detail)?) };
    ensure!(claimed == truth, "false claim: {subject} {}", names(truth));
    Ok(truth)
}

pub fn mark(name: &str) -> Result<Mark> {
    match name {
        "X" => Ok(Mark::X),
        "O" => Ok(Mark::O),
        _ => bail!("\"{name}\" is neither X nor O"),
    }
}

fn cell(name: &str) -> Result<Cell> {
    Cell::parse(name).with_context(|| format!("\"{name}\" is not a cell"))
}

fn cells(names: &str) -> Result<Vec<Cell>> {
    names.split_whitespace().map(cell).collect()
}

/// For an error message.
pub fn names(cells: Cells) -> String {
    let names: Vec<&str> = cells.map(Cell::name).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(" ") }
}
