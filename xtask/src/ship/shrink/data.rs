//! Memory starts as zeros, so the data need not spell out long runs of them.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// What it costs to start another segment.
const HEADER_BYTES: usize = 7;

pub fn skip_zeros(module: &mut Module) {
    let mut pieces = Vec::new();
    for segment in module.data.iter() {
        if let DataKind::Active { memory, offset: ConstExpr::Value(Value::I32(start)) } =
            segment.kind
        {
            pieces.push((segment.id(), memory, start, split(&segment.value)));
        }
    }
    for (old, memory, start, parts) in pieces {
        module.data.delete(old);
        module.memories.get_mut(memory).data_segments.remove(&old);
        for (place, bytes) in parts {
            let offset = ConstExpr::Value(Value::I32(start + place as i32));
            let new = module.data.add(DataKind::Active { memory, offset }, bytes);
            module.memories.get_mut(memory).data_segments.insert(new);
        }
    }
}

/// The parts between the long runs of zeros, each with its place.
fn split(bytes: &[u8]) -> Vec<(usize, Vec<u8>)> {
    let mut parts: Vec<(usize, Vec<u8>)> = Vec::new();
    for (place, &byte) in bytes.iter().enumerate().filter(|&(_, &byte)| byte != 0) {
        match parts.last_mut() {
            Some((start, part)) if place - *start - part.len() <= HEADER_BYTES => {
                part.resize(place - *start, 0);
                part.push(byte);
            }
            _ => parts.push((place, vec![byte])),
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::super::assert_turns;
    use super::*;

    #[test]
    fn long_runs_of_zeros_go_and_every_other_byte_keeps_its_address() {
        assert_turns(
            skip_zeros,
            r#"(memory 1) (data (i32.const 16) "\00a\00\00b\00\00\00\00\00\00\00\00c\00")"#,
            r#"(memory 1) (data (i32.const 17) "a\00\00b") (data (i32.const 29) "c")"#,
        );
    }
}
