//! The compiler writes every choice as blocks and jumps. `if` and `else` say the same in less.

use walrus::ir::{BinaryOp, Binop, IfElse, Instr, InstrLocId, InstrSeqId, InstrSeqType};
use walrus::ir::{Block, Loop, UnaryOp, Unop};
use walrus::{LocalFunction, Module};

use super::stack::Heights;
use super::{blocks_within, inner_blocks};

type Code = Vec<(Instr, InstrLocId)>;

pub fn use_ifs(module: &mut Module) {
    let heights = Heights::of(module);
    for (_, function) in module.funcs.iter_local_mut() {
        for parent in blocks_within(function, function.entry_block()) {
            let mut code = Code::new();
            for (instruction, place) in std::mem::take(&mut function.block_mut(parent).instrs) {
                let shorter = match &instruction {
                    Instr::Block(block) if function.block(block.seq).ty == NO_RESULT => {
                        as_if(function, block.seq, &heights)
                            .or_else(|| as_if_else(function, block.seq, &heights))
                            .or_else(|| within_its_loop(function, block.seq, &heights))
                    }
                    _ => None,
                };
                code.extend(shorter.unwrap_or(vec![(instruction, place)]));
            }
            function.block_mut(parent).instrs = code;
        }
    }
}

const NO_RESULT: InstrSeqType = InstrSeqType::Simple(None);

/// `block A br_if 0 B end` becomes `A eqz if B end`, provided that nothing in `A` leaves the block.
/// `A` must give the condition and no more: the jump would drop any other value, and `if` would not.
fn as_if(function: &mut LocalFunction, block: InstrSeqId, heights: &Heights) -> Option<Code> {
    let exit = first_jump(function, block, block)?;
    if !matches!(function.block(block)[exit].0, Instr::BrIf(_))
        || heights.after(function, &function.block(block)[..exit]) != Some(1)
    {
        return None;
    }
    let mut code: Code = function.block_mut(block).drain(..=exit).collect();
    code.pop();
    negate(&mut code);
    let alternative = function.builder_mut().dangling_instr_seq(NO_RESULT).id();
    code.push((IfElse { consequent: block, alternative }.into(), InstrLocId::default()));
    Some(code)
}

/// `block A if B br 1 end C end` becomes `A if B else C end`, provided that nothing in `A` leaves
/// the block, and nothing in `B` jumps to `C`. As above, the jump may have no values to drop.
fn as_if_else(function: &mut LocalFunction, block: InstrSeqId, heights: &Heights) -> Option<Code> {
    let exit = first_jump(function, block, block)?;
    let Instr::IfElse(IfElse { consequent, alternative }) = function.block(block)[exit].0 else {
        return None;
    };
    let ((last, _), before_last) = function.block(consequent).split_last()?;
    let ends_by_leaving = matches!(last, Instr::Br(jump) if jump.block == block);
    let drops_values = heights.after(function, &function.block(block)[..exit]) != Some(1)
        || heights.after(function, before_last) != Some(0);
    let goes_on = first_jump(function, consequent, consequent).is_some();
    if !ends_by_leaving || goes_on || drops_values || !function.block(alternative).is_empty() {
        return None;
    }
    function.block_mut(consequent).pop();
    for inner in blocks_within(function, consequent) {
        for (instruction, _) in function.block_mut(inner).iter_mut() {
            for target in targets(instruction).into_iter().filter(|target| **target == block) {
                *target = consequent;
            }
        }
    }
    let mut code: Code = function.block_mut(block).drain(..=exit).collect();
    code.pop();
    // Swapping the arms saves a negation.
    let choice = match code.pop_if(|(last, _)| is_negation(last)) {
        Some(_) => IfElse { consequent: block, alternative: consequent },
        None => IfElse { consequent, alternative: block },
    };
    code.push((choice.into(), InstrLocId::default()));
    Some(code)
}

/// `block loop A end end` is the same as `loop block A end end`, whose block may then be an `if`.
fn within_its_loop(
    function: &mut LocalFunction,
    block: InstrSeqId,
    heights: &Heights,
) -> Option<Code> {
    let [(Instr::Loop(Loop { seq }), _)] = function.block(block)[..] else { return None };
    let outer = std::mem::take(&mut function.block_mut(block).instrs);
    function.block_mut(block).instrs = std::mem::take(&mut function.block_mut(seq).instrs);
    let unchanged = vec![(Block { seq: block }.into(), InstrLocId::default())];
    function.block_mut(seq).instrs = as_if(function, block, heights).unwrap_or(unchanged);
    Some(outer)
}

/// The place in `block` of the first instruction that is, or holds, a jump to `target`.
fn first_jump(function: &LocalFunction, block: InstrSeqId, target: InstrSeqId) -> Option<usize> {
    function.block(block).iter().position(|(instruction, _)| {
        let holds_one = |inner| first_jump(function, inner, target).is_some();
        targets(&mut instruction.clone()).into_iter().any(|to| *to == target)
            || inner_blocks(instruction).into_iter().any(holds_one)
    })
}

fn targets(instruction: &mut Instr) -> Vec<&mut InstrSeqId> {
    match instruction {
        Instr::Br(jump) => vec![&mut jump.block],
        Instr::BrIf(jump) => vec![&mut jump.block],
        Instr::BrTable(table) => table.blocks.iter_mut().chain([&mut table.default]).collect(),
        _ => Vec::new(),
    }
}

fn is_negation(instruction: &Instr) -> bool {
    matches!(instruction, Instr::Unop(Unop { op: UnaryOp::I32Eqz }))
}

/// Reverses the condition that `code` ends with.
fn negate(code: &mut Code) {
    match code.last_mut() {
        Some((last, _)) if is_negation(last) => drop(code.pop()),
        Some((Instr::Binop(Binop { op }), _)) if let Some(other) = opposite(*op) => *op = other,
        _ => code.push((Unop { op: UnaryOp::I32Eqz }.into(), InstrLocId::default())),
    }
}

/// Integers only: with a NaN, a comparison and its opposite are both false.
fn opposite(comparison: BinaryOp) -> Option<BinaryOp> {
    use BinaryOp::*;
    let pairs = [
        (I32Eq, I32Ne),
        (I32LtU, I32GeU),
        (I32LtS, I32GeS),
        (I32GtU, I32LeU),
        (I32GtS, I32LeS),
        (I64Eq, I64Ne),
        (I64LtU, I64GeU),
        (I64GtU, I64LeU),
    ];
    let is_it = |op| std::mem::discriminant(&op) == std::mem::discriminant(&comparison);
    pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).find(|&(a, _)| is_it(a)).map(|(_, b)| b)
}

#[cfg(test)]
mod tests {
    use super::super::assert_turns;
    use super::*;

    fn check(before: &str, after: &str) {
        let [before, after] = [before, after].map(|code| {
            let code =
                code.replace('?', "local.get 0").replace('A', "call $a").replace('B', "call $b");
            format!(
                r#"(import "" "a" (func $a)) (import "" "b" (func $b)) (func (param i32) {code})"#
            )
        });
        assert_turns(use_ifs, &before, &after);
    }

    #[test]
    fn a_jump_over_code_becomes_an_if_on_the_opposite_condition() {
        check("block ? br_if 0 A end", "? i32.eqz if A end");
        check("block B ? i32.eqz br_if 0 A ? br_if 0 A end", "B ? if A ? br_if 0 A end");
        check("block ? ? i32.lt_u br_if 0 A end", "? ? i32.ge_u if A end");
        let floats = "f32.const nan f32.const 0 f32.lt";
        check(&format!("block {floats} br_if 0 A end"), &format!("{floats} i32.eqz if A end"));
    }

    #[test]
    fn two_ways_become_if_and_else() {
        check(
            "block block ? i32.eqz br_if 0 A ? br_if 1 A br 1 end B end",
            "? if A ? br_if 0 A else B end",
        );
        check("block block ? br_if 0 A br 1 end B end", "? if B else A end");
    }

    #[test]
    fn a_loops_way_out_becomes_an_if_within_it() {
        check(
            "block loop ? br_if 1 A ? br_if 1 B br 0 end end",
            "loop ? i32.eqz if A ? br_if 0 B br 1 end end",
        );
        check("block loop ? br_table 0 1 end end", "loop block ? br_table 1 0 end end");
    }

    #[test]
    fn a_jump_that_drops_a_value_stays() {
        // Without the jump, the 1 would stay on the stack, on top of the 7 that is to be stored.
        for block in [
            "block i32.const 1 ? br_if 0 unreachable end",
            "block i32.const 1 ? if A br 1 end unreachable end",
            "block ? if i32.const 1 br 1 end B end",
        ] {
            let code = format!("i32.const 7 {block} local.set 0 return");
            check(&code, &code);
        }
    }

    #[test]
    fn a_block_that_is_left_in_another_way_stays() {
        let left_early = "block loop ? br_if 1 end ? br_if 0 A end";
        check(left_early, left_early);
        check(
            "block block ? i32.eqz br_if 0 ? br_if 0 A br 1 end B end",
            "block ? if ? br_if 0 A br 1 end B end",
        );
    }
}
