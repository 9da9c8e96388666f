//! Numbers the functions by how often they are named, since the first 128 numbers take one byte.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Operator, Parser, Payload};

pub fn most_used_first(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut defined, mut calls) = (0, 0, BTreeMap::<u32, usize>::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            // The page imports nothing but functions.
            Payload::ImportSection(section) => imports = section.count(),
            Payload::CodeSectionEntry(body) => {
                defined += 1;
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        *calls.entry(function_index).or_default() += 1;
                    }
                }
            }
            _ => {}
        }
    }
    let mut order: Vec<u32> = (0..defined).collect();
    order.sort_by_key(|place| Reverse(calls.get(&(imports + place))));
    let mut module = Module::new();
    Renumbering { imports, order }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Renumbering {
    /// Imports always have the first numbers.
    imports: u32,
    /// The old places of the other functions, in their new order.
    order: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        let new = self.order.iter().position(|place| self.imports + place == old);
        Ok(new.map_or(old, |place| self.imports + place as u32))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.order {
            functions.function(types[place as usize]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for place in self.order.clone() {
            let body = &bodies[place as usize];
            let mut function = self.new_function_with_parsed_locals(body)?;
            let mut operators = body.get_operators_reader()?.into_iter().peekable();
            while let Some(operator) = operators.next().transpose()? {
                // walrus gives every `if` an `else`, even an empty one.
                if !matches!(
                    (&operator, operators.peek()),
                    (Operator::Else, Some(Ok(Operator::End)))
                ) {
                    function.instruction(&self.instruction(operator)?);
                }
            }
            code.function(&function);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_called_comes_first_and_every_mention_follows_it() {
        let module = |text: &str| {
            let start = r#"(type (func)) (type (func (result i32))) (import "" "" (func))"#;
            wat::parse_str(format!("(module {start} (table 1 funcref) {text})")).unwrap()
        };
        let before = r#"(func (export "a") call 0 call 2 if else end) (func (result i32) i32.const 1)
            (elem (i32.const 0) 2)"#;
        let after = r#"(func (result i32) i32.const 1) (func (export "a") call 0 call 1 if end)
            (elem (i32.const 0) 1)"#;
        assert_eq!(most_used_first(&module(before)).unwrap(), module(after));
    }
}
