//! Has each function find its frame by the stack pointer, and not by its own copy of that.
//!
//! The two are equal from the function's first instructions to its last. A global is the same in
//! every function, so far more runs of code become alike, for outlining to share.

use walrus::ir::{BinaryOp, Binop, Const, GlobalGet, GlobalSet, Instr, InstrLocId};
use walrus::ir::{LocalSet, LocalTee, Value};
use walrus::{GlobalId, LocalFunction, LocalId, Module};

use super::{blocks_within, inner_blocks};

/// Nearly every frame is then of one size. The stack has room for 128 of those, and the deepest
/// recursion, through the nine plies of 3×3, takes under a third of that.
const SIZE_STEP: u32 = 512;

type Code = [(Instr, InstrLocId)];

#[derive(Clone, Copy)]
struct Frame {
    pointer: GlobalId,
    copy: LocalId,
}

pub fn use_stack_pointer(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        if let Some(frame) = opened_frame(function.block(function.entry_block()))
            && frame.lasts_throughout(function)
        {
            frame.drop_copy(function);
            frame.round_up(function);
        }
    }
}

/// The frame that these first instructions make, by lowering the stack pointer.
fn opened_frame(code: &Code) -> Option<Frame> {
    match code.first_chunk()?.each_ref().map(|(instruction, _)| instruction) {
        [
            &Instr::GlobalGet(GlobalGet { global: read }),
            Instr::Const(_),
            Instr::Binop(Binop { op: BinaryOp::I32Sub }),
            &Instr::LocalTee(LocalTee { local: copy }),
            &Instr::GlobalSet(GlobalSet { global: pointer }),
        ] if read == pointer => Some(Frame { pointer, copy }),
        _ => None,
    }
}

impl Frame {
    /// How many instructions open it, and which of them makes the copy.
    const OPENING: usize = 5;
    const COPYING: usize = 3;

    /// Whether the copy never changes, and is not read once the pointer has.
    fn lasts_throughout(self, function: &LocalFunction) -> bool {
        let entry = function.entry_block();
        blocks_within(function, entry).into_iter().all(|block| {
            let code = &function.block(block)[if block == entry { Self::OPENING } else { 0 }..];
            code.iter().enumerate().all(|(place, (instruction, _))| match *instruction {
                Instr::LocalSet(LocalSet { local }) | Instr::LocalTee(LocalTee { local }) => {
                    local != self.copy
                }
                Instr::GlobalSet(GlobalSet { global }) if global == self.pointer => {
                    self.only_returns(&code[place..], block == entry)
                }
                _ => true,
            })
        })
    }

    fn only_returns(self, code: &Code, ends_function: bool) -> bool {
        let goes_on = |instruction: &Instr| {
            let jumps = matches!(instruction, Instr::Br(_) | Instr::BrIf(_) | Instr::BrTable(_));
            jumps || self.reads_copy(instruction) || !inner_blocks(instruction).is_empty()
        };
        let last = code.iter().find(|(it, _)| goes_on(it) || it.is_return());
        last.map_or(ends_function, |(instruction, _)| instruction.is_return())
    }

    fn reads_copy(self, instruction: &Instr) -> bool {
        matches!(instruction, Instr::LocalGet(get) if get.local == self.copy)
    }

    /// Frames of one size open and close by the same code.
    fn round_up(self, function: &mut LocalFunction) {
        for block in blocks_within(function, function.entry_block()) {
            let code = &mut function.block_mut(block).instrs;
            for place in 2..code.len() {
                if matches!(&code[place].0, Instr::GlobalSet(set) if set.global == self.pointer) {
                    let Instr::Const(Const { value: Value::I32(size) }) = &mut code[place - 2].0
                    else {
                        unimplemented!("a frame whose size is not written out");
                    };
                    *size = size.cast_unsigned().next_multiple_of(SIZE_STEP).cast_signed();
                }
            }
        }
    }

    fn drop_copy(self, function: &mut LocalFunction) {
        let entry = function.entry_block();
        function.block_mut(entry).remove(Self::COPYING);
        for block in blocks_within(function, entry) {
            for (instruction, _) in function.block_mut(block).iter_mut() {
                if self.reads_copy(instruction) {
                    *instruction = GlobalGet { global: self.pointer }.into();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::assert_turns;
    use super::*;

    fn module(code: &str) -> String {
        format!(
            "(global (mut i32) (i32.const 0))
             (func (local i32) global.get 0 i32.const 16 i32.sub {code})"
        )
    }

    const OPEN: &str = "local.tee 0 global.set 0";
    const CLOSE: &str = "local.get 0 i32.const 16 i32.add global.set 0";

    #[test]
    fn the_copy_goes_and_the_size_is_rounded_up() {
        let end_of_frame = "local.get 0 i32.const 0x10 i32.add";
        let before =
            module(&format!("{OPEN} block {end_of_frame} br_if 0 {CLOSE} return end {CLOSE}"));
        let after = before.replace("local.tee 0", "").replace("local.get", "global.get");
        assert_turns(use_stack_pointer, &before, &after.replace("16", "512"));
    }

    #[test]
    fn it_stays_if_the_two_may_differ() {
        for code in [
            format!("{OPEN} i32.const 1 local.set 0 {CLOSE}"),
            format!("{OPEN} {CLOSE} local.get 0 drop"),
            format!("{OPEN} block {CLOSE} end local.get 0 drop"),
            format!("{OPEN} block {CLOSE} br 0 return end local.get 0 drop"),
        ] {
            assert_turns(use_stack_pointer, &module(&code), &module(&code));
        }
    }
}
