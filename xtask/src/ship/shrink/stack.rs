//! Counts the values that code takes from the stack, and leaves there.

use std::collections::HashMap;

use walrus::ir::{Instr, InstrLocId, InstrSeqId, InstrSeqType};
use walrus::{FunctionId, LocalFunction, Module, Type, TypeId};

/// How many values are taken, and then how many are left.
type Arity = (usize, usize);

/// How each kind of call changes the height of the stack.
pub struct Heights {
    by_type: HashMap<TypeId, Arity>,
    by_function: HashMap<FunctionId, Arity>,
}

impl Heights {
    pub fn of(module: &Module) -> Self {
        let arity = |kind: &Type| (kind.params().len(), kind.results().len());
        let by_type: HashMap<_, _> =
            module.types.iter().map(|kind| (kind.id(), arity(kind))).collect();
        let by_function = module.funcs.iter().map(|it| (it.id(), by_type[&it.ty()])).collect();
        Self { by_type, by_function }
    }

    /// The height after `code`, from zero. `None` if it never gets there.
    pub fn after(&self, function: &LocalFunction, code: &[(Instr, InstrLocId)]) -> Option<isize> {
        let arities = code.iter().map(|(instruction, _)| self.arity(function, instruction));
        arities.map(|arity| arity.map(|(taken, left)| left as isize - taken as isize)).sum()
    }

    /// `None` if nothing runs after it.
    pub fn arity(&self, function: &LocalFunction, instruction: &Instr) -> Option<Arity> {
        let of_block = |block: InstrSeqId| match function.block(block).ty {
            InstrSeqType::Simple(result) => (0, usize::from(result.is_some())),
            InstrSeqType::MultiValue(kind) => self.by_type[&kind],
        };
        let with_selector = |(taken, left): Arity| (taken + 1, left);
        Some(match instruction {
            Instr::Const(_) | Instr::LocalGet(_) => (0, 1),
            Instr::GlobalGet(_) | Instr::MemorySize(_) => (0, 1),
            Instr::LocalTee(_) | Instr::Unop(_) | Instr::Load(_) | Instr::MemoryGrow(_) => (1, 1),
            Instr::LocalSet(_) | Instr::GlobalSet(_) | Instr::Drop(_) | Instr::BrIf(_) => (1, 0),
            Instr::Binop(_) => (2, 1),
            Instr::Store(_) => (2, 0),
            Instr::Select(_) => (3, 1),
            Instr::MemoryCopy(_) | Instr::MemoryFill(_) => (3, 0),
            Instr::Call(call) => self.by_function[&call.func],
            Instr::CallIndirect(call) => with_selector(self.by_type[&call.ty]),
            Instr::Block(block) => of_block(block.seq),
            Instr::Loop(block) => of_block(block.seq),
            Instr::IfElse(choice) => with_selector(of_block(choice.consequent)),
            Instr::Br(_) | Instr::BrTable(_) | Instr::Return(_) | Instr::Unreachable(_) => {
                return None;
            }
            other => unimplemented!("what {other:?} does to the stack"),
        })
    }
}
