//! Drops each `& 255` of a value that is known to fit a byte already.
//!
//! The compiler masks every byte that has come through a call, since it looks at one function at a
//! time. This starts by supposing that all parameters and results are bytes, and goes over the
//! whole module until nothing more is found to be wide.

use std::collections::{HashMap, HashSet};

use walrus::ir::{BinaryOp, Const, ExtendedLoad, Instr, InstrSeqId, LoadKind, Value};
use walrus::{ElementItems, ExportItem, FunctionId, LocalFunction, LocalId, Module};

use super::stack::Heights;
use super::{blocks_within, inner_blocks};

/// The parameters and results that may hold more than a byte.
#[derive(Clone, Default, PartialEq)]
struct Wide {
    parameters: HashSet<LocalId>,
    results: HashSet<FunctionId>,
}

/// The locals that may hold more than a byte, or `None` in code that is never reached.
type WideLocals = Option<HashSet<LocalId>>;

pub fn drop_needless_ones(module: &mut Module) {
    let (heights, mut wide) = (Heights::of(module), wide_from_outside(module));
    let masks = loop {
        let (known, mut masks) = (wide.clone(), Vec::new());
        for (id, function) in module.funcs.iter_local() {
            let (heights, wide) = (&heights, &mut wide);
            let mut walk =
                Walk { module, heights, wide, id, function, jumps: HashMap::new(), masks: vec![] };
            walk.whole_function();
            masks.push((id, walk.masks));
        }
        if wide == known {
            break masks;
        }
    };
    for (id, masks) in masks {
        let function = module.funcs.get_mut(id).kind.unwrap_local_mut();
        for (block, place) in masks.into_iter().rev() {
            function.block_mut(block).drain(place..place + 2);
        }
    }
}

/// Nothing is known of what the glue passes or returns, or of calls through the table.
fn wide_from_outside(module: &Module) -> Wide {
    let exported = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(id) => Some(id),
        _ => None,
    });
    let in_table = module.elements.iter().flat_map(|element| match &element.items {
        ElementItems::Functions(ids) => ids.clone(),
        ElementItems::Expressions(..) => unreachable!("the table is a list of functions"),
    });
    let parameters = exported.chain(in_table).flat_map(|id| parameters_of(module, id));
    let mut results = HashSet::from_iter(module.funcs.iter().map(|function| function.id()));
    for (id, _) in module.funcs.iter_local() {
        results.remove(&id);
    }
    Wide { parameters: parameters.copied().collect(), results }
}

/// An import has none that the module could read.
fn parameters_of(module: &Module, id: FunctionId) -> &[LocalId] {
    match &module.funcs.get(id).kind {
        walrus::FunctionKind::Local(function) => &function.args,
        _ => &[],
    }
}

/// One pass over one function, in the order in which it runs.
struct Walk<'a> {
    module: &'a Module,
    heights: &'a Heights,
    wide: &'a mut Wide,
    id: FunctionId,
    function: &'a LocalFunction,
    /// What the jumps so far bring to the end of each block.
    jumps: HashMap<InstrSeqId, WideLocals>,
    /// Where each needless mask starts.
    masks: Vec<(InstrSeqId, usize)>,
}

impl Walk<'_> {
    fn whole_function(&mut self) {
        let is_wide = |local: &LocalId| self.wide.parameters.contains(local);
        let locals = self.function.args.iter().copied().filter(is_wide).collect();
        let entry = self.function.entry_block();
        self.block(entry, Some(locals));
        if self.jumps.contains_key(&entry) {
            self.wide.results.insert(self.id);
        }
    }

    fn block(&mut self, block: InstrSeqId, locals: WideLocals) -> WideLocals {
        let fallen_through = self.instructions(block, locals?);
        either(fallen_through, self.jumps.get(&block).cloned().flatten())
    }

    fn instructions(&mut self, block: InstrSeqId, mut locals: HashSet<LocalId>) -> WideLocals {
        let code = self.function.block(block);
        // Whether each value on the stack is a byte.
        let mut stack: Vec<bool> = Vec::new();
        for (place, (instruction, _)) in code.iter().enumerate() {
            let is_byte = |depth: usize| stack.iter().rev().nth(depth) == Some(&true);
            let mut leaves_byte = false;
            match instruction {
                Instr::Const(Const { value: Value::I32(0..=255) }) => leaves_byte = true,
                Instr::Load(load) => {
                    leaves_byte =
                        matches!(load.kind, LoadKind::I32_8 { kind: ExtendedLoad::ZeroExtend });
                }
                Instr::Binop(binop) if matches!(binop.op, BinaryOp::I32And) => {
                    leaves_byte = is_byte(0) || is_byte(1);
                    let is_mask =
                        |it: &Instr| matches!(it, Instr::Const(Const { value: Value::I32(255) }));
                    if is_byte(1) && is_mask(&code[place - 1].0) {
                        self.masks.push((block, place - 1));
                    }
                }
                Instr::Binop(binop) => {
                    use BinaryOp::*;
                    leaves_byte = match binop.op {
                        I32Eq | I32Ne | I32LtU | I32GtU | I32LeU | I32GeU => true,
                        I32Or | I32Xor => is_byte(0) && is_byte(1),
                        _ => false,
                    };
                }
                Instr::Select(_) => leaves_byte = is_byte(1) && is_byte(2),
                Instr::LocalGet(get) => leaves_byte = !locals.contains(&get.local),
                Instr::LocalSet(_) | Instr::LocalTee(_) => {
                    leaves_byte = is_byte(0);
                    locals.retain(|&local| Some(local) != written(instruction));
                    locals.extend(written(instruction).filter(|_| !leaves_byte));
                }
                Instr::Call(call) => {
                    let parameters = parameters_of(self.module, call.func).iter().rev();
                    let wide = parameters.enumerate().filter(|&(depth, _)| !is_byte(depth));
                    self.wide.parameters.extend(wide.map(|(_, parameter)| parameter));
                    leaves_byte = !self.wide.results.contains(&call.func);
                }
                Instr::Return(_) if !is_byte(0) => drop(self.wide.results.insert(self.id)),
                _ => locals = self.control(instruction, locals)?,
            }
            let (taken, left) = self.heights.arity(self.function, instruction)?;
            stack.truncate(stack.len().saturating_sub(taken));
            // Of several results, only the last is followed.
            stack.extend((1..=left).map(|result| leaves_byte && result == left));
        }
        if block == self.function.entry_block() && stack.last() != Some(&true) {
            self.wide.results.insert(self.id);
        }
        Some(locals)
    }

    /// Follows a jump or a block. Any other instruction leaves the locals as they are.
    fn control(&mut self, instruction: &Instr, mut locals: HashSet<LocalId>) -> WideLocals {
        let targets = match instruction {
            Instr::Br(jump) => vec![jump.block],
            Instr::BrIf(jump) => vec![jump.block],
            Instr::BrTable(table) => [&table.blocks[..], &[table.default]].concat(),
            Instr::Loop(inner) => {
                // An earlier turn may have written any of these.
                for block in blocks_within(self.function, inner.seq) {
                    locals
                        .extend(self.function.block(block).iter().flat_map(|(it, _)| written(it)));
                }
                return self.instructions(inner.seq, locals);
            }
            Instr::Block(_) | Instr::IfElse(_) => {
                let arms = inner_blocks(instruction).into_iter();
                return arms.map(|arm| self.block(arm, Some(locals.clone()))).fold(None, either);
            }
            _ => Vec::new(),
        };
        for target in targets {
            let earlier = self.jumps.entry(target).or_default();
            *earlier = either(earlier.take(), Some(locals.clone()));
        }
        Some(locals)
    }
}

fn written(instruction: &Instr) -> Option<LocalId> {
    match instruction {
        Instr::LocalSet(set) => Some(set.local),
        Instr::LocalTee(tee) => Some(tee.local),
        _ => None,
    }
}

/// Where two ways through the code meet.
fn either(one: WideLocals, other: WideLocals) -> WideLocals {
    match (one, other) {
        (Some(one), Some(other)) => Some(&one | &other),
        (one, other) => one.or(other),
    }
}

#[cfg(test)]
mod tests {
    use super::super::assert_turns;
    use super::*;

    const MASK: &str = "i32.const 255 i32.and";

    /// `MASK` stands where `?` does. The function `$same` returns what it is given.
    fn assert_mask(is_needed: bool, code: &str) {
        let module = |mask| {
            format!(
                r#"(memory 1) (func $same (param i32) (result i32) local.get 0)
                   (func $two (param i32 i32) (result i32 i32) i32.const 256 i32.const 7)
                   (func (export "f") (param i32) (local i32) {} drop)"#,
                code.replace('?', mask)
            )
        };
        assert_turns(drop_needless_ones, &module(MASK), &module(if is_needed { MASK } else { "" }));
    }

    #[test]
    fn a_byte_is_followed_through_locals_branches_and_calls() {
        for code in [
            "local.get 0 i32.load8_u ?",
            "i32.const 7 call $same ?",
            "local.get 0 if i32.const 7 local.set 1 end local.get 1 ?",
            "local.get 0 local.set 1 i32.const 7 local.set 1 local.get 1 ?",
        ] {
            assert_mask(false, code);
        }
    }

    #[test]
    fn a_mask_stays_if_any_way_brings_more_than_a_byte() {
        for code in [
            "local.get 0 ?",
            "local.get 0 i32.load8_s ?",
            "i32.const 7 i32.const 7 call $two drop ?",
            "i32.const 200 i32.const 200 i32.add ?",
            "i32.const 7 call $same ? drop i32.const 256 call $same",
            "local.get 0 if local.get 0 local.set 1 end local.get 1 ?",
            "block local.get 0 local.tee 1 br_if 0 i32.const 7 local.set 1 end local.get 1 ?",
            "loop local.get 1 ? local.get 0 local.set 1 br_if 0 end i32.const 0",
            "local.get 0 i32.const 7 local.set 1 ?",
        ] {
            assert_mask(true, code);
        }
    }
}
