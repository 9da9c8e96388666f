//! A module's instructions in one row, each with the types that it takes and leaves.

use std::ops::Range;

use anyhow::{Context, Result};
use wasm_encoder::ValType;
use wasmparser::{
    FuncValidator, FunctionBody, KnownCustom, Name, Operator, Parser, Payload, ValidPayload,
    Validator, ValidatorResources,
};

#[derive(Clone, Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct Signature {
    pub params: Vec<ValType>,
    pub results: Vec<ValType>,
}

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub enum Role {
    /// It cannot move to another function: it returns, or is in hot code.
    Fixed,
    /// It moves only with so many of the blocks around it, which it ends or jumps to.
    Bound(usize),
    Constant,
    Local(Access, u32),
    Other,
}

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub enum Access {
    Get,
    Set,
    Tee,
}

pub struct Instruction {
    pub bytes: Vec<u8>,
    pub role: Role,
    /// How many blocks are open before it.
    pub depth: usize,
    /// What it takes from the stack, and what it leaves there.
    pub effect: Signature,
}

pub struct Body {
    /// The declaration of its locals, as it was encoded.
    pub locals: Vec<u8>,
    /// Where its instructions are in the row.
    pub places: Range<usize>,
    function: u32,
}

#[derive(Default)]
pub struct Code {
    pub instructions: Vec<Instruction>,
    pub bodies: Vec<Body>,
    pub signatures: Vec<Signature>,
}

impl Code {
    pub fn read(wasm: &[u8], is_hot: fn(&str) -> bool) -> Result<Self> {
        let (mut code, mut validator, mut hot) = (Self::default(), Validator::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            if let ValidPayload::Func(function, body) = validator.payload(&payload)? {
                code.read_body(wasm, function.into_validator(Default::default()), &body)?;
            }
            match payload {
                Payload::TypeSection(section) => {
                    for kind in section.into_iter_err_on_gc_types() {
                        let kind = wasm_encoder::FuncType::try_from(kind?)?;
                        let (params, results) = (kind.params().to_vec(), kind.results().to_vec());
                        code.signatures.push(Signature { params, results });
                    }
                }
                Payload::CustomSection(section) => hot.extend(named(section.as_known(), is_hot)?),
                _ => {}
            }
        }
        for body in code.bodies.iter().filter(|body| hot.contains(&body.function)) {
            for instruction in &mut code.instructions[body.places.clone()] {
                instruction.role = Role::Fixed;
            }
        }
        Ok(code)
    }

    /// Imports included.
    pub fn function_count(&self) -> u32 {
        self.bodies.last().map_or(0, |body| body.function + 1)
    }

    fn read_body(
        &mut self,
        wasm: &[u8],
        mut validator: FuncValidator<ValidatorResources>,
        body: &FunctionBody,
    ) -> Result<()> {
        validator.read_locals(&mut body.get_binary_reader())?;
        let mut reader = body.get_operators_reader()?;
        let locals = wasm[body.range().start..reader.original_position()].to_vec();
        let first = self.instructions.len();
        while !reader.eof() {
            let (operator, offset) = reader.read_with_offset()?;
            let (taken, left) = operator.operator_arity(&validator).context("no arity")?;
            let params = top_of_stack(&validator, taken);
            let depth = validator.control_stack_height() as usize;
            validator.op(offset, &operator)?;
            let (role, effect) = match (params, top_of_stack(&validator, left)) {
                (Some(params), Some(results)) => (role(&operator)?, Signature { params, results }),
                _ => (Role::Fixed, Signature::default()),
            };
            let bytes = wasm[offset..reader.original_position()].to_vec();
            self.instructions.push(Instruction { bytes, role, depth, effect });
        }
        let places = first..self.instructions.len();
        self.bodies.push(Body { locals, places, function: validator.index() });
        Ok(())
    }
}

/// The functions whose names are accepted, if this is the section of names.
fn named(section: KnownCustom, accepts: fn(&str) -> bool) -> Result<Vec<u32>> {
    let KnownCustom::Name(subsections) = section else { return Ok(Vec::new()) };
    let mut functions = Vec::new();
    for subsection in subsections {
        let Name::Function(names) = subsection? else { continue };
        for naming in names {
            let naming = naming?;
            if accepts(&format!("{:#}", rustc_demangle::demangle(naming.name))) {
                functions.push(naming.index);
            }
        }
    }
    Ok(functions)
}

/// The deepest first. In code that is never reached, the types may be unknown.
fn top_of_stack(validator: &FuncValidator<ValidatorResources>, count: u32) -> Option<Vec<ValType>> {
    let kind = |depth| validator.get_operand_type(depth)??.try_into().ok();
    (0..count as usize).rev().map(kind).collect()
}

fn role(operator: &Operator) -> Result<Role> {
    use Operator::*;
    Ok(match *operator {
        Return => Role::Fixed,
        Else | End | Unreachable => Role::Bound(1),
        Br { relative_depth } | BrIf { relative_depth } => Role::Bound(relative_depth as usize + 1),
        BrTable { ref targets } => {
            let depths = targets.targets().collect::<Result<Vec<_>, _>>()?;
            Role::Bound(depths.into_iter().fold(targets.default(), u32::max) as usize + 1)
        }
        I32Const { .. } | I64Const { .. } => Role::Constant,
        LocalGet { local_index } => Role::Local(Access::Get, local_index),
        LocalSet { local_index } => Role::Local(Access::Set, local_index),
        LocalTee { local_index } => Role::Local(Access::Tee, local_index),
        _ => Role::Other,
    })
}
