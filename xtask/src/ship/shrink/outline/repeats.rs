//! Finds the runs of instructions that stand in more than one place.

use std::collections::BTreeMap;

use super::code::{Access, Instruction, Role, Signature};

/// More of either saved nothing in the game.
const LONGEST: usize = 40;
const MOST_PASSED_CONSTANTS: usize = 3;

/// Runs that are the same but for the numbers of their locals, and for some of their constants.
#[derive(Clone)]
pub struct Repeat {
    /// Where each begins, in order.
    pub starts: Vec<usize>,
    pub length: usize,
    /// The places within the run of the constants that differ.
    pub passed_constants: Vec<usize>,
}

impl Repeat {
    /// Drops the runs that overlap what is taken, or each other.
    pub fn keep_free_places(&mut self, is_taken: &[bool]) {
        let mut last_end = 0;
        self.starts.retain(|&start| {
            let end = start + self.length;
            let is_free = start >= last_end && !is_taken[start..end].contains(&true);
            if is_free {
                last_end = end;
            }
            is_free
        });
    }
}

/// What must be equal for two runs to go on alike.
#[derive(Eq, Ord, PartialEq, PartialOrd)]
enum Likeness<'a> {
    Exact(&'a [u8], &'a Signature),
    /// A local is known by the place in the run at which it first stands.
    Local(Access, usize, &'a Signature),
    AnyConstant(&'a Signature),
}

/// Starts from every place, and splits each group by its next instruction for as long as two agree.
pub fn find(code: &[Instruction]) -> Vec<Repeat> {
    let all = Repeat { starts: (0..code.len()).collect(), length: 0, passed_constants: Vec::new() };
    let (mut found, mut growing) = (Vec::new(), vec![all]);
    while let Some(repeat) = growing.pop() {
        if repeat.length < LONGEST {
            growing.extend(one_longer(code, &repeat));
        }
        let start = repeat.starts[0];
        // It must end every block that it opens.
        if repeat.length > 1 && code[start + repeat.length].depth == code[start].depth {
            found.push(repeat);
        }
    }
    found
}

fn one_longer(code: &[Instruction], repeat: &Repeat) -> Vec<Repeat> {
    let may_pass_constant = repeat.passed_constants.len() < MOST_PASSED_CONSTANTS;
    let mut groups = BTreeMap::<Likeness, Vec<usize>>::new();
    for &start in &repeat.starts {
        // No run opens the block that a function is, so none reaches past its end.
        let Instruction { bytes, role, depth, effect } = &code[start + repeat.length];
        let likeness = match *role {
            Role::Fixed => continue,
            Role::Bound(blocks) if depth - code[start].depth < blocks => continue,
            Role::Local(access, local) => {
                let is_same = |it: &Instruction| matches!(it.role, Role::Local(_, n) if n == local);
                let first = code[start..].iter().take_while(|&it| !is_same(it)).count();
                Likeness::Local(access, first, effect)
            }
            Role::Bound(_) | Role::Constant | Role::Other => Likeness::Exact(bytes, effect),
        };
        groups.entry(likeness).or_default().push(start);
        if *role == Role::Constant && may_pass_constant {
            groups.entry(Likeness::AnyConstant(effect)).or_default().push(start);
        }
    }

    let differ_at = |starts: &[usize], place: usize| {
        starts.iter().any(|start| code[start + place].bytes != code[starts[0] + place].bytes)
    };
    let mut longer = Vec::new();
    for (likeness, starts) in groups.into_iter().filter(|(_, starts)| starts.len() > 1) {
        let mut passed_constants = repeat.passed_constants.clone();
        if matches!(likeness, Likeness::AnyConstant(_)) {
            passed_constants.push(repeat.length);
        }
        // Otherwise the same group is found without passing that constant.
        if passed_constants.iter().all(|&place| differ_at(&starts, place)) {
            longer.push(Repeat { starts, length: repeat.length + 1, passed_constants });
        }
    }
    longer
}
