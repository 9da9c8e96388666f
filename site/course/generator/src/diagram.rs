//! Reads a `boards.txt`: named positions, each with what is claimed of it, for all languages.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use engine::{Analysis, Cell, Game, Mark, Size, Solver, Value};

use crate::claim::{self, Claim, Prover};
use crate::source::{Place, Source};

/// The settings that say how a diagram is played as a card, and not what is on its board.
const CARD_SETTINGS: [&str; 3] = ["watch", "skill", "guide"];

#[derive(Clone)]
pub struct Diagram {
    pub game: Game,
    pub claims: Vec<Claim>,
    /// Whether cells show their values in the coach's words, and not as signs.
    pub in_words: bool,
    pub analysis: Analysis,
}

/// One line of the file: `key: value`.
pub struct Field<'a> {
    pub place: Place,
    pub key: &'a str,
    pub value: &'a str,
}

pub struct Boards<'a> {
    /// The lines above the first diagram.
    pub heading: Vec<Field<'a>>,
    pub diagrams: BTreeMap<&'a str, Diagram>,
    /// Each diagram's settings as a card.
    pub cards: BTreeMap<&'a str, Vec<Field<'a>>>,
}

pub fn read<'a>(source: Source<'a>, solver: &mut Solver) -> Result<Boards<'a>> {
    let mut heading = Vec::new();
    let mut blocks = Vec::<(&str, Place, Vec<Field>)>::new();
    for (number, line) in (1..).zip(source.text.lines().map(str::trim)) {
        let place = source.line(number);
        if line.is_empty() || line.starts_with('#') {
            continue;
        } else if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            blocks.push((name, place, Vec::new()));
        } else if let Some((key, value)) = line.split_once(':') {
            let fields = blocks.last_mut().map_or(&mut heading, |(_, _, fields)| fields);
            fields.push(Field { place, key: key.trim(), value: value.trim() });
        } else {
            return Err(place.error("expected [name] or key: value"));
        }
    }
    let (mut diagrams, mut cards) = (BTreeMap::new(), BTreeMap::new());
    for (name, place, fields) in blocks {
        let (card, fields): (_, Vec<_>) =
            fields.into_iter().partition(|field| CARD_SETTINGS.contains(&field.key));
        cards.insert(name, card);
        if diagrams.insert(name, Diagram::read(&place, &fields, solver)?).is_some() {
            return Err(place.error(format!("there is already a diagram {name}")));
        }
    }
    Ok(Boards { heading, diagrams, cards })
}

impl Diagram {
    /// A position of which nothing is claimed.
    pub fn bare(game: Game, solver: &mut Solver) -> Self {
        Self { game, claims: Vec::new(), in_words: false, analysis: solver.analyse(&game.board()) }
    }

    /// Settings come before `moves`, and claims after it.
    fn read(place: &Place, fields: &[Field], solver: &mut Solver) -> Result<Self> {
        let at = fields.iter().position(|field| field.key == "moves");
        let at = at.ok_or_else(|| place.error("the diagram has no line \"moves:\""))?;
        let (mut size, mut first, mut in_words) = (Size::Three, Mark::X, false);
        for Field { place, key, value } in &fields[..at] {
            match (*key, *value) {
                ("size", "3") => size = Size::Three,
                ("size", "5") => size = Size::Five,
                ("first", name) => first = claim::mark(name).map_err(|why| place.error(why))?,
                ("show", "words") => in_words = true,
                _ => return Err(place.error(format!("\"{key}: {value}\" is not a setting"))),
            }
        }
        let game = Game::parse(size, first, fields[at].value);
        let game = game.map_err(|why| fields[at].place.error(format!("illegal {why}")))?;

        let analysis = solver.analyse(&game.board());
        let (mut prover, mut claims) = (Prover::new(analysis, solver), Vec::new());
        for Field { place, key, value } in &fields[at + 1..] {
            claims.extend(prover.prove(key, value).map_err(|why| place.error(why))?);
        }
        Ok(Self { game, claims, in_words, analysis })
    }

    /// Each cell that a claim gives a value.
    pub fn values(&self) -> Vec<(Cell, Value)> {
        let mut values = Vec::new();
        for claim in &self.claims {
            if let Claim::Worth(value, cells) = *claim {
                values.extend(cells.map(|cell| (cell, value)));
            }
        }
        values
    }

    /// A caption may name the last move, and the cells of which something has been proved.
    pub fn check_named(&self, name: &str) -> Result<()> {
        let cell = Cell::parse(name).context("not a cell")?;
        let is_proved = self.claims.iter().any(|claim| claim.cells().contains(cell));
        let is_last = self.game.moves().last() == Some(&cell);
        ensure!(
            is_proved || is_last,
            "the caption names {cell}, but its diagram claims nothing of it"
        );
        Ok(())
    }
}
