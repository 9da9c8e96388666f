//! Writes the core's messages as Rust, for `site/src/words/text.rs` to include.

use anyhow::{Result, ensure};

use crate::Language;
use crate::page::is_for_page;
use crate::parse::{Message, Piece};
use crate::table::{Table, Unit};
use crate::values::{Kind, Value};

/// Around a value, these keep `b2` and `12` in their own order inside right-to-left text.
const ISOLATES: [char; 2] = ['\u{2066}', '\u{2069}'];
/// The site has a call for each number of values up to this, which is shorter than passing a slice.
const MOST_PLAIN_VALUES: usize = 4;

impl Language {
    /// The table, and a method of `Text` for each message.
    pub fn rust(&self) -> Result<String> {
        let originals: Vec<_> =
            self.english.iter().filter(|(name, _)| !is_for_page(name)).collect();
        let mut sets = Vec::new();
        let units = |(name, original): &(&String, &Message)| {
            self.units(&self.messages[*name], original, &mut sets)
        };
        let table = Table::pack(&originals.iter().map(units).collect::<Vec<_>>());

        let (mut symbols, mut methods) = (Vec::new(), String::new());
        for ((name, original), packed) in originals.iter().zip(&table.messages) {
            methods += &method(name, original, symbols.len());
            symbols.extend(packed.iter().copied().chain([0]));
        }
        let mut units = Vec::new();
        for unit in &table.units {
            units.push(match unit {
                Unit::Character(character) => {
                    let code = u32::from(*character);
                    ensure!(code <= 0xffff, "{character} is beyond the table's 16-bit characters");
                    code.to_string()
                }
                Unit::Instruction(expression) => expression.clone(),
            });
        }
        Ok(format!(
            "type Symbol = {};\n\
             const SYMBOLS: &[Symbol] = &{symbols:?};\n\
             const UNITS: &[u16] = &[{}];\n\
             const PAIRS: &[[Symbol; 2]] = &{:?};\n\
             #[allow(clippy::identity_op)]\n\
             const SETS: &[u32] = &[{}];\n\
             impl Text {{\n{methods}}}\n",
            if table.symbols() <= 256 { "u8" } else { "u16" },
            units.join(", "),
            table.pairs,
            sets.join(", "),
        ))
    }

    fn units(&self, message: &Message, original: &Message, sets: &mut Vec<String>) -> Vec<Unit> {
        let slot = |wanted: &Value| slots(original).take_while(|value| value != wanted).count();
        let mut units = Vec::new();
        for piece in &message.pieces {
            match piece {
                Piece::Text(text) => units.extend(text.chars().map(Unit::Character)),
                Piece::Value(Value { kind: Kind::Cells, .. }) => {
                    units.push(Unit::Instruction("LIST".to_owned()))
                }
                Piece::Value(value) => {
                    let is_name = matches!(value.kind, Kind::Cell | Kind::Name);
                    let instruction = if is_name { "NAME" } else { "NUMBER" };
                    let [open, close] = ISOLATES
                        .map(|mark| self.is_right_to_left().then_some(Unit::Character(mark)));
                    let print = Some(Unit::Instruction(format!(
                        "with_slot({instruction}, {})",
                        slot(value)
                    )));
                    units.extend([open, print, close].into_iter().flatten());
                }
                Piece::When(value, set) => {
                    if !sets.contains(set) {
                        sets.push(set.clone());
                    }
                    let index = sets.iter().take_while(|listed| *listed != set).count();
                    units.push(Unit::Instruction(format!(
                        "with_slot(when({index}), {})",
                        slot(value)
                    )));
                }
                Piece::End => units.push(Unit::Instruction("END".to_owned())),
            }
        }
        units
    }
}

/// The values that are passed as numbers: all but a list.
fn slots(message: &Message) -> impl Iterator<Item = Value> {
    message.values.iter().copied().filter(|value| value.kind != Kind::Cells)
}

fn method(name: &str, message: &Message, start: usize) -> String {
    let parameters: String = message
        .values
        .iter()
        .map(|value| format!(", {}: {}", value.name, value.rust_type()))
        .collect();
    let list = message.values.iter().find(|value| value.kind == Kind::Cells);
    let keep_list = list.map(|list| format!("self.list = {}; ", list.name)).unwrap_or_default();
    let number = |Value { name, kind, .. }: Value| match kind {
        Kind::Cell => format!("cell_code({name})"),
        Kind::Name => format!("u16::from_le_bytes({name}).into()"),
        Kind::Number => name.to_owned(),
        _ => format!("{name} as u32"),
    };
    let numbers: Vec<String> = slots(message).map(number).collect();
    let call = match numbers.len() {
        count @ ..=MOST_PLAIN_VALUES => format!("say{count}({start}, {})", numbers.join(", ")),
        _ => format!("say({start}, &[{}])", numbers.join(", ")),
    };
    let name = name.replace('-', "_");
    format!(
        "    #[inline(always)]\n    pub fn {name}(&mut self{parameters}) {{ {keep_list}self.{call} }}\n"
    )
}
