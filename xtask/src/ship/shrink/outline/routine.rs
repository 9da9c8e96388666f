//! One run of instructions as a function, and the call that takes its place.
//!
//! The function takes what the run takes from the stack, the locals that it reads, and the passed
//! constants. It returns what the run leaves on the stack, and the locals that it writes.

use wasm_encoder::{Function, InstructionSink, ValType};

use super::code::{Access, Code, Instruction, Role, Signature};
use super::repeats::Repeat;

/// A local of the function that the run is in.
#[derive(Clone, Copy, PartialEq)]
struct Local {
    number: u32,
    kind: ValType,
}

pub struct Routine<'a> {
    run: &'a [Instruction],
    passed_constants: &'a [usize],
    /// What the whole run does to the stack.
    effect: Signature,
    /// The locals that it reads before it writes them.
    read: Vec<Local>,
    written: Vec<Local>,
}

impl<'a> Routine<'a> {
    pub fn at(code: &'a Code, repeat: &'a Repeat, start: usize) -> Self {
        let run = &code.instructions[start..start + repeat.length];
        let (mut effect, mut read, mut written) = (Signature::default(), Vec::new(), Vec::new());
        let top = run[0].depth;
        for (Instruction { role, depth, effect: own, .. }, next) in
            run.iter().zip(&code.instructions[start + 1..])
        {
            // What a block does within itself does not show outside it.
            if *depth == top {
                for &kind in own.params.iter().rev() {
                    if effect.results.pop().is_none() {
                        effect.params.insert(0, kind);
                    }
                }
            }
            if next.depth == top {
                effect.results.extend(&own.results);
            }

            let Role::Local(access, number) = *role else { continue };
            let kind = if access == Access::Get { own.results[0] } else { own.params[0] };
            let local = Local { number, kind };
            match access {
                _ if written.contains(&local) => {}
                Access::Get if read.contains(&local) => {}
                Access::Get => read.push(local),
                Access::Set | Access::Tee => {
                    // A write within a block may not happen, and then the old value must come back.
                    if *depth > top && !read.contains(&local) {
                        read.push(local);
                    }
                    written.push(local);
                }
            }
        }
        Self { run, passed_constants: &repeat.passed_constants, effect, read, written }
    }

    pub fn signature(&self) -> Signature {
        let mut signature = self.effect.clone();
        signature.params.extend(self.read.iter().map(|local| local.kind));
        signature.params.extend(self.constants().map(|constant| constant.effect.results[0]));
        signature.results.extend(self.written.iter().map(|local| local.kind));
        signature
    }

    /// The bytes saved by calling it from so many places, in a module with these signatures.
    pub fn saving(&self, places: usize, signatures: &[Signature]) -> isize {
        /// Its size, and the number of its signature.
        const ENTRY_BYTES: usize = 2;
        const SIGNATURE_BYTES: usize = 3;
        /// With so many calls it will be among the first 128 functions, whose numbers are short.
        const MANY_CALLS: usize = 22;

        let signature = self.signature();
        let mut cost = ENTRY_BYTES + self.function().byte_len();
        if !signatures.contains(&signature) {
            cost += SIGNATURE_BYTES + signature.params.len() + signature.results.len();
        }
        let number = if places >= MANY_CALLS { 0 } else { 128 };
        cost += places * self.call(number).len();
        let run_bytes: usize = self.run.iter().map(|instruction| instruction.bytes.len()).sum();
        (places * run_bytes) as isize - cost as isize
    }

    pub fn call(&self, function: u32) -> Vec<u8> {
        let mut bytes = Vec::new();
        for local in &self.read {
            InstructionSink::new(&mut bytes).local_get(local.number);
        }
        bytes.extend(self.constants().flat_map(|constant| &constant.bytes));
        let mut sink = InstructionSink::new(&mut bytes);
        sink.call(function);
        for local in self.written.iter().rev() {
            sink.local_set(local.number);
        }
        bytes
    }

    pub fn function(&self) -> Function {
        let from_stack = self.effect.params.len();
        let first_constant = from_stack + self.read.len();
        let first_own = first_constant + self.passed_constants.len();
        let own = Vec::from_iter(self.written.iter().filter(|local| !self.read.contains(local)));
        let renumber = |number: u32| {
            let as_read = self.read.iter().position(|local| local.number == number);
            let as_own = || first_own + own.iter().take_while(|it| it.number != number).count();
            as_read.map_or_else(as_own, |place| from_stack + place) as u32
        };

        let mut function = Function::new_with_locals_types(own.iter().map(|local| local.kind));
        for param in 0..from_stack {
            function.instructions().local_get(param as u32);
        }
        for (place, instruction) in self.run.iter().enumerate() {
            let mut sink = function.instructions();
            match (instruction.role, self.passed_constants.binary_search(&place)) {
                (_, Ok(constant)) => sink.local_get((first_constant + constant) as u32),
                (Role::Local(Access::Get, local), _) => sink.local_get(renumber(local)),
                (Role::Local(Access::Set, local), _) => sink.local_set(renumber(local)),
                (Role::Local(Access::Tee, local), _) => sink.local_tee(renumber(local)),
                _ => {
                    function.raw(instruction.bytes.iter().copied());
                    continue;
                }
            };
        }
        for local in &self.written {
            function.instructions().local_get(renumber(local.number));
        }
        function.instructions().end();
        function
    }

    fn constants(&self) -> impl Iterator<Item = &Instruction> {
        self.passed_constants.iter().map(|&place| &self.run[place])
    }
}
