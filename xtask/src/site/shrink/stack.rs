//! Counts the values that code leaves on the stack.

use std::collections::HashMap;

use walrus::ir::{Instr, InstrLocId, InstrSeqId, InstrSeqType};
use walrus::{FunctionId, LocalFunction, Module, Type, TypeId};

/// How each kind of call changes the height of the stack.
pub struct Heights {
    by_type: HashMap<TypeId, isize>,
    by_function: HashMap<FunctionId, isize>,
}

impl Heights {
    pub fn of(module: &Module) -> Self {
        let change = |kind: &Type| kind.results().len() as isize - kind.params().len() as isize;
        let by_type: HashMap<_, _> =
            module.types.iter().map(|kind| (kind.id(), change(kind))).collect();
        let by_function = module.funcs.iter().map(|it| (it.id(), by_type[&it.ty()])).collect();
        Self { by_type, by_function }
    }

    /// The height after `code`, from zero. `None` if it never gets there, or is of an unknown kind.
    pub fn after(&self, function: &LocalFunction, code: &[(Instr, InstrLocId)]) -> Option<isize> {
        code.iter().map(|(instruction, _)| self.change(function, instruction)).sum()
    }

    fn change(&self, function: &LocalFunction, instruction: &Instr) -> Option<isize> {
        let of_block = |block: InstrSeqId| match function.block(block).ty {
            InstrSeqType::Simple(result) => isize::from(result.is_some()),
            InstrSeqType::MultiValue(kind) => self.by_type[&kind],
        };
        Some(match instruction {
            Instr::Const(_) | Instr::LocalGet(_) | Instr::GlobalGet(_) | Instr::MemorySize(_) => 1,
            Instr::LocalTee(_) | Instr::Unop(_) | Instr::Load(_) | Instr::MemoryGrow(_) => 0,
            Instr::LocalSet(_) | Instr::GlobalSet(_) | Instr::Drop(_) => -1,
            Instr::Binop(_) | Instr::BrIf(_) => -1,
            Instr::Store(_) | Instr::Select(_) => -2,
            Instr::MemoryCopy(_) | Instr::MemoryFill(_) => -3,
            Instr::Call(call) => self.by_function[&call.func],
            Instr::CallIndirect(call) => self.by_type[&call.ty] - 1,
            Instr::Block(block) => of_block(block.seq),
            Instr::Loop(block) => of_block(block.seq),
            Instr::IfElse(choice) => of_block(choice.consequent) - 1,
            _ => return None,
        })
    }
}
