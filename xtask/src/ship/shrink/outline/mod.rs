//! Outlining: a run of instructions that stands in several places becomes a function of its own.
//!
//! The run's locals, and the constants in which its places differ, are passed to that function.

mod code;
mod repeats;
mod routine;

use std::collections::{BTreeMap, BinaryHeap};
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, FunctionSection, Module, TypeSection};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, TypeSectionReader};

use code::{Code, Signature};
use repeats::Repeat;
use routine::Routine;

/// Leaves alone the functions whose names `is_hot` accepts.
pub fn share_repeated_runs(wasm: &[u8], is_hot: fn(&str) -> bool) -> Result<Vec<u8>> {
    let code = Code::read(wasm, is_hot)?;
    let chosen = choose(&code, repeats::find(&code.instructions));
    let mut module = Module::new();
    Outlined::new(code, chosen).parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Takes the repeat that saves most, again and again. Each may use up places of the others, so a
/// saving is counted afresh when its turn comes.
fn choose(code: &Code, mut repeats: Vec<Repeat>) -> Vec<Repeat> {
    let mut is_taken = vec![false; code.instructions.len()];
    let mut signatures = code.signatures.clone();
    let mut queue = BinaryHeap::from_iter((0..repeats.len()).map(|index| (isize::MAX, index)));
    let mut chosen = Vec::new();
    while let Some((expected, index)) = queue.pop() {
        let repeat = &mut repeats[index];
        repeat.keep_free_places(&is_taken);
        if repeat.starts.len() < 2 {
            continue;
        }
        let routine = Routine::at(code, repeat, repeat.starts[0]);
        let saving = routine.saving(repeat.starts.len(), &signatures);
        if saving <= 0 {
            continue;
        }
        if saving < expected {
            queue.push((saving, index));
            continue;
        }
        for &start in &repeat.starts {
            is_taken[start..start + repeat.length].fill(true);
        }
        signatures.push(routine.signature());
        chosen.push(repeat.clone());
    }
    chosen
}

/// Writes the module again, with the new functions after the old ones.
struct Outlined {
    code: Code,
    /// The old signatures, then those that only new functions have.
    signatures: Vec<Signature>,
    repeats: Vec<Repeat>,
}

impl Outlined {
    fn new(code: Code, repeats: Vec<Repeat>) -> Self {
        Self { signatures: code.signatures.clone(), code, repeats }
    }

    fn routines(&self) -> impl Iterator<Item = Routine<'_>> {
        self.repeats.iter().map(|repeat| Routine::at(&self.code, repeat, repeat.starts[0]))
    }
}

impl Reencode for Outlined {
    type Error = Infallible;

    fn parse_type_section(
        &mut self,
        types: &mut TypeSection,
        section: TypeSectionReader,
    ) -> Result<(), Error> {
        utils::parse_type_section(self, types, section)?;
        for signature in Vec::from_iter(self.routines().map(|routine| routine.signature())) {
            if !self.signatures.contains(&signature) {
                types.ty().function(signature.params.clone(), signature.results.clone());
                self.signatures.push(signature);
            }
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        utils::parse_function_section(self, functions, section)?;
        for signature in self.routines().map(|routine| routine.signature()) {
            let index = self.signatures.iter().position(|known| *known == signature);
            functions.function(index.expect("the types came first") as u32);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        _: CodeSectionReader,
    ) -> Result<(), Error> {
        let mut calls = BTreeMap::new();
        for (repeat, function) in self.repeats.iter().zip(self.code.function_count()..) {
            calls.extend(repeat.starts.iter().map(|&start| (start, (repeat, function))));
        }
        for body in &self.code.bodies {
            let (mut bytes, mut place) = (body.locals.clone(), body.places.start);
            while place < body.places.end {
                if let Some(&(repeat, function)) = calls.get(&place) {
                    bytes.extend(Routine::at(&self.code, repeat, place).call(function));
                    place += repeat.length;
                } else {
                    bytes.extend(&self.code.instructions[place].bytes);
                    place += 1;
                }
            }
            section.raw(&bytes);
        }
        for routine in self.routines() {
            section.function(&routine.function());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
