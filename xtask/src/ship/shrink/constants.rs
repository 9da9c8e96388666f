//! Constants that need not be written out where they are used.

use std::collections::{BTreeMap, HashSet};

use walrus::ir::{Const, GlobalGet, Instr, InstrSeqId, LocalSet, LocalTee, Value};
use walrus::{ConstExpr, LocalFunction, LocalId, Module, ValType};
use wasm_encoder::Encode;

use super::{blocks_within, inner_blocks};

/// Moves each long integer into a global, if it is used often enough to pay for one.
pub fn share_long_ones(module: &mut Module) {
    let mut uses = BTreeMap::<(ValType, i64), usize>::new();
    for_each_integer(module, |_, integer| *uses.entry(integer).or_default() += 1);
    let mut globals = BTreeMap::new();
    for ((kind, number), count) in uses {
        let mut digits = Vec::new();
        number.encode(&mut digits);
        // A use shrinks to one byte after its opcode. The global costs the digits and four more.
        if count * (digits.len() - 1) > digits.len() + 4 && module.globals.iter().count() < 128 {
            let value =
                if kind == ValType::I32 { Value::I32(number as i32) } else { Value::I64(number) };
            let global = module.globals.add_local(kind, false, false, ConstExpr::Value(value));
            globals.insert((kind, number), global);
        }
    }
    for_each_integer(module, |instruction, integer| {
        if let Some(&global) = globals.get(&integer) {
            *instruction = GlobalGet { global }.into();
        }
    });
}

fn for_each_integer(module: &mut Module, mut visit: impl FnMut(&mut Instr, (ValType, i64))) {
    for (_, function) in module.funcs.iter_local_mut() {
        for block in blocks_within(function, function.entry_block()) {
            for (instruction, _) in function.block_mut(block).iter_mut() {
                if let Some(integer) = integer(instruction) {
                    visit(instruction, integer);
                }
            }
        }
    }
}

fn integer(instruction: &Instr) -> Option<(ValType, i64)> {
    match *instruction {
        Instr::Const(Const { value: Value::I32(number) }) => Some((ValType::I32, number.into())),
        Instr::Const(Const { value: Value::I64(number) }) => Some((ValType::I64, number)),
        _ => None,
    }
}

/// Locals start at zero, so setting one to zero does nothing until it has been given a value.
pub fn drop_first_zeros(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        let mut given = function.args.iter().copied().collect();
        drop_zeros_in(function, function.entry_block(), false, &mut given);
    }
}

/// Outside loops, whatever ran earlier stands earlier in the code, and so is in `given`.
fn drop_zeros_in(
    function: &mut LocalFunction,
    block: InstrSeqId,
    in_loop: bool,
    given: &mut HashSet<LocalId>,
) {
    let mut code: Vec<(Instr, _)> = Vec::new();
    for (instruction, place) in std::mem::take(&mut function.block_mut(block).instrs) {
        let after_zero = matches!(code.last().and_then(|(last, _)| integer(last)), Some((_, 0)));
        match instruction {
            Instr::LocalSet(LocalSet { local })
                if after_zero && !in_loop && !given.contains(&local) =>
            {
                code.pop();
                continue;
            }
            Instr::LocalSet(LocalSet { local }) | Instr::LocalTee(LocalTee { local }) => {
                given.insert(local);
            }
            _ => {}
        }
        for inner in inner_blocks(&instruction) {
            drop_zeros_in(function, inner, in_loop || matches!(instruction, Instr::Loop(_)), given);
        }
        code.push((instruction, place));
    }
    function.block_mut(block).instrs = code;
}

#[cfg(test)]
mod tests {
    use super::super::assert_turns;
    use super::*;

    #[test]
    fn only_a_long_and_frequent_integer_becomes_a_global() {
        let rest = "i32.const 1 drop ".repeat(9) + "i64.const -2147483648 drop";
        let before = format!("(func {} {rest})", "i32.const -2147483648 drop ".repeat(3));
        let shared = "global.get 0 drop ".repeat(3);
        let after = format!("(global i32 (i32.const -2147483648)) (func {shared} {rest})");
        assert_turns(share_long_ones, &before, &after);
    }

    #[test]
    fn a_zero_stays_if_the_local_may_hold_something_else() {
        let function =
            |code: &str| format!("(func (param i32) (local i32) {code} local.get 1 drop)");
        assert_turns(drop_first_zeros, &function("i32.const 0 local.set 1"), &function(""));
        for kept in [
            "i32.const 0 local.set 0",
            "block i32.const 1 local.tee 1 drop end i32.const 0 local.set 1",
            "loop block i32.const 0 local.set 1 end end",
        ] {
            assert_turns(drop_first_zeros, &function(kept), &function(kept));
        }
    }
}
