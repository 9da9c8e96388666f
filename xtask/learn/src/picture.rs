//! A diagram as `board.html` draws it: shapes at their places, its text alternative, and its link.

use anyhow::Result;
use engine::{Board, Cell, Cells, Game, Mark, Outcome, Size, Value};
use minijinja::{Value as Data, context};

use crate::claim::Claim;
use crate::diagram::Diagram;
use crate::lines::{self, set_of};
use crate::words::Words;

/// The width of a cell, in the drawing's units.
const CELL: u32 = 100;

pub fn draw(diagram: &Diagram, words: &Words) -> Result<Data> {
    let board = diagram.game.board();
    let mark = |cell| Some(context! { mark => letter(board.mark_at(cell)?), ..centre(cell) });
    let sign = |cell| match board.mark_at(cell) {
        Some(mark) => letter(mark),
        None => ".",
    };
    let mut overlay = Overlay::default();
    overlay.strike(&board, "won");
    for claim in &diagram.claims {
        overlay.add(claim, diagram, words)?;
    }
    // A winning line is highlight enough.
    let last = diagram.game.moves().last().filter(|_| board.winning_lines().next().is_none());
    let gap = words.say("sentence-gap", &[])?;
    let claims = diagram.claims.iter().map(|claim| describe(claim, words));
    Ok(context! {
        side => board.size().side(),
        cells => board.size().cells().map(sign).collect::<String>(),
        marks => board.size().cells().filter_map(mark).collect::<Data>(),
        last => last.map(|&cell| centre(cell)),
        lines => overlay.lines,
        signs => overlay.signs,
        position => describe_board(&board, words)?.join(&gap),
        claims => gap.clone() + &claims.collect::<Result<Vec<_>>>()?.join(&gap),
        link => link(&diagram.game, "coach"),
        puzzle_link => link(&diagram.game, "puzzle"),
    })
}

/// What the claims add to the board.
#[derive(Default)]
struct Overlay {
    lines: Vec<Data>,
    signs: Vec<Data>,
}

impl Overlay {
    fn add(&mut self, claim: &Claim, diagram: &Diagram, words: &Words) -> Result<()> {
        let board = diagram.game.board();
        let valued = set_of(diagram.values().into_iter().map(|(cell, _)| cell));
        match *claim {
            Claim::Worth(value, cells) => {
                let label = diagram.in_words.then(|| name_value(value, words)).transpose()?;
                // Two short rows fit a cell.
                let rows = label.map(|label| label.splitn(2, ' ').collect::<Data>());
                for cell in cells {
                    let good = diagram.analysis.best_moves().contains(cell) && value >= Value::Draw;
                    let kind = result(value);
                    self.signs.push(context! { kind, good, rows, ..centre(cell) });
                }
            }
            Claim::Threats(mark, cells) => {
                self.draw_lines(lines::threatened(&board, mark, Cells::NONE), "threat", mark);
                for cell in cells - valued {
                    self.sign("threat", mark, cell, None);
                }
            }
            Claim::Forks(mark, cells) => {
                for cell in cells {
                    let mut made = lines::threatened(&board, mark, cell.into());
                    made.retain(|line| line.contains(cell));
                    self.draw_lines(made, "open", mark);
                }
                for cell in cells - valued {
                    self.sign("faint", mark, cell, None);
                }
            }
            Claim::OpenLines(cell, count) => {
                self.draw_lines(lines::open_through(&board, cell), "open", board.turn());
                self.sign("count", board.turn(), cell, Some(count));
            }
            Claim::BestPlay(ref moves, end) => {
                self.strike(&end, "open");
                for (number, &cell) in (1..).zip(moves) {
                    self.sign("faint", end.mark_at(cell).unwrap_or_default(), cell, Some(number));
                }
            }
            Claim::Ending(_) => {}
        }
        Ok(())
    }

    fn sign(&mut self, kind: &str, mark: Mark, cell: Cell, number: Option<usize>) {
        self.signs.push(context! { kind, number, mark => letter(mark), ..centre(cell) });
    }

    fn strike(&mut self, board: &Board, kind: &str) {
        self.draw_lines(board.winning_lines().collect(), kind, board.turn().other());
    }

    fn draw_lines(&mut self, lines: Vec<Cells>, kind: &str, mark: Mark) {
        for line in lines {
            let (from, to) = (line.first().map(centre), line.last().map(centre));
            self.lines.push(context! { kind, from, to, mark => letter(mark) });
        }
    }
}

fn centre(cell: Cell) -> Data {
    let middle = |index: u8| u32::from(index) * CELL + CELL / 2;
    context! { x => middle(cell.column()), y => middle(cell.row()) }
}

fn letter(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

fn result(value: Value) -> &'static str {
    match value {
        Value::Win(_) => "win",
        Value::Draw => "draw",
        Value::Loss(_) => "loss",
    }
}

fn name_value(value: Value, words: &Words) -> Result<String> {
    let moves = value.winners_moves().unwrap_or_default();
    words.say(&format!("value-{}", result(value)), &[("moves", moves.into())])
}

fn say_of(name: &str, mark: Mark, cells: Cells, words: &Words) -> Result<String> {
    let values = [
        ("mark", format!("{mark:?}").into()),
        ("cells", words.list(cells)?.into()),
        ("count", cells.len().into()),
    ];
    words.say(name, &values)
}

fn describe_board(board: &Board, words: &Words) -> Result<Vec<String>> {
    let mut sentences = vec![words.say("board-size", &[("side", board.size().side().into())])?];
    for mark in [Mark::X, Mark::O] {
        sentences.push(say_of("board-marks", mark, board.marks(mark), words)?);
    }
    sentences.push(match (board.outcome(), board.winning_lines().next()) {
        (None, _) => say_of("board-turn", board.turn(), Cells::NONE, words)?,
        (_, Some(line)) => say_of("board-won", board.turn().other(), line, words)?,
        (_, None) => words.say("board-full", &[])?,
    });
    Ok(sentences)
}

fn describe(claim: &Claim, words: &Words) -> Result<String> {
    match *claim {
        Claim::Worth(value, cells) => {
            let (cells, value) = (words.list(cells)?, name_value(value, words)?);
            words.say("claim-worth", &[("cells", cells.into()), ("value", value.into())])
        }
        Claim::Threats(mark, cells) => say_of("claim-threats", mark, cells, words),
        Claim::Forks(mark, cells) => say_of("claim-forks", mark, cells, words),
        Claim::OpenLines(cell, count) => {
            words.say("claim-lines", &[("cell", cell.name().into()), ("count", count.into())])
        }
        Claim::BestPlay(ref moves, _) => {
            words.say("claim-best-play", &[("cells", words.list(moves)?.into())])
        }
        Claim::Ending(Outcome::Win(mark)) => say_of("claim-won", mark, Cells::NONE, words),
        Claim::Ending(Outcome::Draw) => words.say("claim-drawn", &[]),
    }
}

/// The position as the game's Share writes it, with one `switch` turned on.
fn link(game: &Game, switch: &str) -> String {
    let size = if game.size() == Size::Five { "&size=5" } else { "" };
    let first = if game.first() == Mark::O { "&first=o" } else { "" };
    let moves: String = game.moves().iter().map(|cell| cell.name()).collect();
    format!("#marks={}{size}{first}&{switch}=1&moves={moves}", game.moves().len())
}
