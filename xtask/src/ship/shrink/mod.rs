//! Makes the wasm smaller without changing what it does. Each pass has a file.

mod branches;
mod constants;
mod data;
mod frames;
mod masks;
mod order;
mod outline;
mod stack;

use anyhow::{Context, Result};
use walrus::ir::{Instr, InstrSeqId};
use walrus::{LocalFunction, Module};
use wasm_encoder::{RawSection, SectionId};
use wasmparser::Parser;

/// A later round finds the repeats among the calls and functions that an earlier one made.
const OUTLINING_ROUNDS: usize = 3;

pub fn shrink(module: &mut Module) -> Result<Vec<u8>> {
    branches::use_ifs(module);
    constants::drop_first_zeros(module);
    masks::drop_needless_ones(module);
    frames::use_stack_pointer(module);
    data::skip_zeros(module);
    // Outlining weighs each call by the length of its number, so the numbers are settled first.
    let mut wasm = order::most_used_first(&module.emit_wasm())?;
    for _ in 0..OUTLINING_ROUNDS {
        wasm = order::most_used_first(&outline::share_repeated_runs(&wasm, is_hot)?)?;
    }
    // Last, since outlining can pass a constant to a function, and not a global.
    let mut module = Module::from_buffer(&wasm)?;
    constants::share_long_ones(&mut module);
    let wasm = without_custom_sections(&order::most_used_first(&module.emit_wasm())?)?;
    wasmparser::validate(&wasm).context("shrinking broke the wasm")?;
    Ok(wasm)
}

/// A search runs these millions of times, so a call more in them would be felt. The compiler
/// folds most of the search into `ask`.
fn is_hot(function: &str) -> bool {
    ["solver::search::", "solver::pairing::", "solver::plan::Inquiry::ask"]
        .iter()
        .any(|module| function.contains(module))
}

/// Drops the names, and the notes on what made the module.
fn without_custom_sections(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = wasm_encoder::Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Some((id, range)) = payload?.as_section()
            && id != u8::from(SectionId::Custom)
        {
            module.section(&RawSection { id, data: &wasm[range] });
        }
    }
    Ok(module.finish())
}

/// The blocks directly inside an instruction.
fn inner_blocks(instruction: &Instr) -> Vec<InstrSeqId> {
    match instruction {
        Instr::Block(block) => vec![block.seq],
        Instr::Loop(block) => vec![block.seq],
        Instr::IfElse(choice) => vec![choice.consequent, choice.alternative],
        _ => Vec::new(),
    }
}

/// `block` and every block within it, the inner ones first.
pub fn blocks_within(function: &LocalFunction, block: InstrSeqId) -> Vec<InstrSeqId> {
    let inner = function.block(block).iter().flat_map(|(instruction, _)| inner_blocks(instruction));
    inner.flat_map(|inner| blocks_within(function, inner)).chain([block]).collect()
}

/// Asserts that `pass` turns one module's text into the other's.
#[cfg(test)]
fn assert_turns(pass: fn(&mut Module), before: &str, after: &str) {
    let parse = |text: &str| {
        let wasm = wat::parse_str(format!("(module {text})")).unwrap();
        let mut config = walrus::ModuleConfig::new();
        config.generate_name_section(false).generate_producers_section(false).parse(&wasm).unwrap()
    };
    let mut module = parse(before);
    pass(&mut module);
    let wasm = module.emit_wasm();
    wasmparser::validate(&wasm).unwrap();
    assert_eq!(wasm, parse(after).emit_wasm(), "{before}");
}
