//! A diagram as `board.html` draws it: shapes at their places, its text alternative, and its link.

use anyhow::Result;
use engine::app::Link;
use engine::{Board, Cell, Cells, Mark, Outcome, Value};
use logic::Overlay;
use minijinja::{Value as Data, context};

use crate::claim::Claim;
use crate::diagram::Diagram;
use crate::words::Words;

/// The width of a cell, in the drawing's units.
const CELL: u32 = 100;

pub fn draw(diagram: &Diagram, words: &Words) -> Result<Data> {
    draw_guided(diagram, &Overlay::default(), words)
}

/// With the lines of `guide` too.
pub fn draw_guided(diagram: &Diagram, guide: &Overlay, words: &Words) -> Result<Data> {
    let board = diagram.game.board();
    let sign = |cell| board.mark_at(cell).map_or(".", letter);
    let mut drawing = Drawing { diagram, words, lines: vec![], signs: vec![], said: vec![] };
    drawing.draw_lines(board.winning_lines(), "won", board.turn().other());
    // A winning line is highlight enough.
    let last = diagram.game.last_move().filter(|_| board.winning_lines().next().is_none());
    let last_named = last.map(|cell| words.say("board-last", &[("cell", cell.name().into())]));
    let last_named = last_named.transpose()?;
    for claim in &diagram.claims {
        drawing.add(claim)?;
    }
    for mark in [Mark::X, Mark::O] {
        drawing.add_lines(guide.lines(mark).on(board.size()).collect(), "threat", mark)?;
    }
    let mut link = String::from("#");
    Link::coached(diagram.game).write(&mut link);
    let gap = words.say("sentence-gap", &[])?;
    let after_gap = |said: &String| format!("{gap}{said}");
    let claims = String::from_iter(drawing.said.iter().map(after_gap));
    Ok(context! {
        side => board.size().side(),
        cells => board.size().cells().map(sign).collect::<String>(),
        crosses => board.marks(Mark::X).map(centre).collect::<Data>(),
        noughts => board.marks(Mark::O).map(centre).collect::<Data>(),
        last => last.map(centre),
        lines => drawing.lines,
        signs => drawing.signs,
        position => spoken(describe_board(&board, words)?.join(&gap)),
        claims => spoken(last_named.as_ref().map(after_gap).unwrap_or_default() + &claims),
        // A key does not pick out the last move.
        claims_in_key => spoken(claims),
        link,
    })
}

/// What the claims add to the board. Whatever is drawn is said as well, and nothing else is.
struct Drawing<'a> {
    diagram: &'a Diagram,
    words: &'a Words,
    lines: Vec<Data>,
    signs: Vec<Data>,
    said: Vec<String>,
}

impl Drawing<'_> {
    fn add(&mut self, claim: &Claim) -> Result<()> {
        let board = self.diagram.game.board();
        let valued: Cells = self.diagram.values().into_iter().map(|(cell, _)| cell).collect();
        match *claim {
            Claim::Worth(value, cells) => self.add_values(value, cells)?,
            Claim::Threats(mark, cells) if !cells.is_empty() => {
                (cells - valued).for_each(|cell| self.sign("threat", mark, cell, None));
                self.say("claim-threats", mark, cells)?;
            }
            Claim::Forks(mark, cells) if !cells.is_empty() => {
                (cells - valued).for_each(|cell| self.sign("faint", mark, cell, None));
                self.say("claim-forks", mark, cells)?;
            }
            Claim::OpenLines(cell, count) => {
                self.sign("count", board.turn(), cell, Some(count));
                let values = [("cell", cell.name().into()), ("count", count.into())];
                self.said.push(self.words.say("claim-lines", &values)?);
            }
            Claim::BestPlay(ref moves, end) => {
                for (number, &cell) in (1..).zip(moves) {
                    self.sign("faint", end.mark_at(cell).unwrap_or_default(), cell, Some(number));
                }
                let values = [("cells", self.words.list(moves)?.into())];
                self.said.push(self.words.say("claim-best-play", &values)?);
                self.add_lines(end.winning_lines().collect(), "open", end.turn().other())?;
            }
            Claim::Threats(..) | Claim::Forks(..) | Claim::Ending => {}
        }
        if let Some((mark, lines)) = claim.lines(&board) {
            self.add_lines(lines.on(board.size()).collect(), "threat", mark)?;
        }
        Ok(())
    }

    fn add_values(&mut self, value: Value, cells: Cells) -> Result<()> {
        let Self { diagram, words, .. } = *self;
        let kind = result(value);
        let label = diagram.in_words.then(|| name_value(value, words)).transpose()?;
        // Two short rows fit a cell.
        let rows = label.as_ref().map(|label| label.splitn(2, ' ').collect::<Data>());
        let good = value >= Value::Draw && Some(value) == diagram.analysis.best_value();
        self.signs.extend(cells.map(|cell| context! { kind, good, rows, ..centre(cell) }));

        // A sign tells the result, but not how far off it is.
        let label = label.map_or_else(|| words.say(&format!("sign-{kind}"), &[]), Ok)?;
        let values = [("cells", words.list(cells)?.into()), ("value", label.into())];
        self.said.push(words.say(if good { "claim-best" } else { "claim-worth" }, &values)?);
        Ok(())
    }

    fn sign(&mut self, kind: &str, mark: Mark, cell: Cell, number: Option<usize>) {
        self.signs.push(context! { kind, number, mark => letter(mark), ..centre(cell) });
    }

    fn add_lines(&mut self, lines: Vec<Cells>, kind: &str, mark: Mark) -> Result<()> {
        self.draw_lines(lines.iter().copied(), kind, mark);
        lines.into_iter().try_for_each(|line| self.say("claim-line", mark, line))
    }

    fn draw_lines(&mut self, lines: impl Iterator<Item = Cells>, kind: &str, mark: Mark) {
        for line in lines {
            let (from, to) = (line.first().map(centre), line.last().map(centre));
            self.lines.push(context! { kind, from, to, mark => letter(mark) });
        }
    }

    fn say(&mut self, name: &str, mark: Mark, cells: Cells) -> Result<()> {
        self.said.push(say_of(name, mark, cells, self.words)?);
        Ok(())
    }
}

/// Words that are only heard need none of the marks that set the direction of text.
fn spoken(text: String) -> String {
    text.replace(['\u{2066}', '\u{2068}', '\u{2069}'], "")
}

fn centre(cell: Cell) -> Data {
    let middle = |index: u8| u32::from(index) * CELL + CELL / 2;
    context! { x => middle(cell.column()), y => middle(cell.row()) }
}

pub fn letter(mark: Mark) -> &'static str {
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
    for line in board.winning_lines() {
        sentences.push(say_of("board-won", board.turn().other(), line, words)?);
    }
    match board.outcome() {
        None => sentences.push(say_of("board-turn", board.turn(), Cells::NONE, words)?),
        Some(Outcome::Draw) => sentences.push(words.say("board-full", &[])?),
        Some(Outcome::Win(_)) => {}
    }
    Ok(sentences)
}
