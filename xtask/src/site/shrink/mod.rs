//! Makes the wasm smaller without changing what it does. Each pass has a file.

mod branches;
mod constants;
mod data;
mod order;
mod stack;

use anyhow::{Context, Result};
use walrus::ir::{Instr, InstrSeqId};
use walrus::{LocalFunction, Module};

pub fn shrink(module: &mut Module) -> Result<Vec<u8>> {
    branches::use_ifs(module);
    constants::drop_first_zeros(module);
    constants::share_long_ones(module);
    data::skip_zeros(module);
    let wasm = order::most_used_first(&module.emit_wasm())?;
    wasmparser::validate(&wasm).context("shrinking broke the wasm")?;
    Ok(wasm)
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
