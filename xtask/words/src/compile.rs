//! Turns the core's messages into the arrays that ship.

use anyhow::{Result, bail, ensure};

use crate::Language;
use crate::page::is_for_page;
use crate::parse::{Message, Piece};
use crate::table::{Table, Unit};
use crate::values::{Kind, Value};
use crate::variants::Set;

/// Around a value, these keep `b2` and `12` in their own order inside right-to-left text.
pub const ISOLATES: [char; 2] = ['\u{2066}', '\u{2069}'];
/// What the site's 16-bit instructions have room for.
const MOST_SLOTS: usize = 8;
const MOST_SETS: usize = 251;

pub struct Compiled<'a> {
    pub table: Table,
    pub sets: Vec<Set>,
    /// The table's pairs, and then its messages, each ended by a zero.
    pub symbols: Vec<usize>,
    /// Each message's name, its English original, and where its symbols start.
    pub starts: Vec<(&'a str, &'a Message, usize)>,
}

impl Language {
    pub(crate) fn compile(&self) -> Result<Compiled<'_>> {
        let originals = self.english.iter().filter(|(name, _)| !is_for_page(name));
        let (mut sets, mut messages) = (Vec::new(), Vec::new());
        for (name, original) in originals.clone() {
            ensure!(
                slots(original).count() <= MOST_SLOTS,
                "the message {name} has too many values"
            );
            let units = self.units(&self.messages[name], original, &mut sets);
            for unit in &units {
                if let Unit::Character(wide @ '\u{10000}'..) = unit {
                    bail!("the message {name} has {wide}, which is beyond 16 bits");
                }
            }
            messages.push(units);
        }
        ensure!(sets.len() <= MOST_SETS, "there are too many different choices");
        let table = Table::pack(&messages);
        let (mut symbols, mut starts) = (table.pairs.concat(), Vec::new());
        for ((name, original), packed) in originals.zip(&table.messages) {
            starts.push((name.as_str(), original, symbols.len()));
            symbols.extend(packed.iter().copied().chain([0]));
        }
        Ok(Compiled { table, sets, symbols, starts })
    }

    fn units(&self, message: &Message, original: &Message, sets: &mut Vec<Set>) -> Vec<Unit> {
        let slot = |wanted: &Value| slots(original).take_while(|value| value != wanted).count();
        let [open, close] =
            ISOLATES.map(|mark| self.is_right_to_left().then_some(Unit::Character(mark)));
        let mut units = Vec::new();
        for piece in &message.pieces {
            match piece {
                Piece::Text(text) => units.extend(text.chars().map(Unit::Character)),
                Piece::Value(Value { kind: Kind::Cells, .. }) => units.push(Unit::List),
                Piece::Value(value) => {
                    let print = match value.kind {
                        Kind::Cell => Unit::Cell { slot: slot(value) },
                        Kind::Name => Unit::Name { slot: slot(value) },
                        _ => Unit::Number { slot: slot(value) },
                    };
                    units.extend([open, Some(print), close].into_iter().flatten());
                }
                Piece::When(value, wanted) => {
                    if !sets.contains(wanted) {
                        sets.push(wanted.clone());
                    }
                    let set = sets.iter().take_while(|listed| *listed != wanted).count();
                    units.push(Unit::When { set, slot: slot(value) });
                }
                Piece::End => units.push(Unit::End),
            }
        }
        units
    }
}

/// The values that are passed as numbers: all but a list.
pub fn slots(message: &Message) -> impl Iterator<Item = Value> {
    message.values.iter().copied().filter(|value| value.kind != Kind::Cells)
}
