//! Writes the core's messages as Rust, for `site/game/src/words/text.rs` to include.

use anyhow::Result;

use crate::Language;
use crate::compile::{Compiled, slots};
use crate::parse::Message;
use crate::table::Unit;
use crate::values::{Kind, Value};
use crate::variants::Set;

/// The site has a call for each number of values up to this, which is shorter than passing a slice.
const MOST_PLAIN_VALUES: usize = 4;

impl Language {
    /// The table, and a method of `Text` for each message.
    pub fn rust(&self) -> Result<String> {
        let Compiled { table, sets, symbols, starts } = self.compile()?;
        let units: Vec<String> = table.units.iter().map(unit).collect();
        let sets: Vec<String> = sets.iter().map(set).collect();
        let methods: String =
            starts.iter().map(|&(name, original, start)| method(name, original, start)).collect();
        Ok(format!(
            "const SYMBOL_BITS: usize = {};\n\
             const SYMBOLS: &[u8] = &{:?};\n\
             const UNITS: &[u16] = &[{}];\n\
             #[allow(clippy::identity_op)]\n\
             const SETS: &[u32] = &[{}];\n\
             impl Text {{\n{methods}}}\n",
            table.bits,
            table.bytes(&symbols),
            units.join(", "),
            sets.join(", "),
        ))
    }
}

fn unit(unit: &Unit) -> String {
    match *unit {
        Unit::Character(character) => u32::from(character).to_string(),
        Unit::End => "END".to_owned(),
        Unit::List => "LIST".to_owned(),
        Unit::Cell { slot } => format!("with_slot(CELL, {slot})"),
        Unit::Name { slot } => format!("with_slot(NAME, {slot})"),
        Unit::Number { slot } => format!("with_slot(NUMBER, {slot})"),
        Unit::When { set, slot } => format!("with_slot(when({set}), {slot})"),
    }
}

fn set(set: &Set) -> String {
    match set {
        Set::Counts(bits) => format!("{bits:#x}"),
        Set::Keys(keys) => {
            keys.iter().fold("0".to_owned(), |set, (_, rust)| format!("{set} | 1 << {rust} as u32"))
        }
    }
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
        Kind::Cell => format!("cell_number({name})"),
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
