//! Small modules, before and after.

use super::*;

/// Long enough to be worth a function in two places.
const SQUARES: &str = "f64.convert_i32_u f64.const 2 f64.mul f64.const 3 f64.add f64.sqrt";

fn outlined(text: &str) -> Vec<u8> {
    let wasm = wat::parse_str(format!("(module {text})")).unwrap();
    let after = share_repeated_runs(&wasm, |name| name == "hot").unwrap();
    wasmparser::validate(&after).unwrap();
    after
}

fn assert_turns(before: &str, after: &str) {
    assert_eq!(outlined(before), wat::parse_str(format!("(module {after})")).unwrap());
}

#[test]
fn the_call_passes_its_own_locals_and_constants_and_takes_back_what_is_written() {
    let function = |code: &str| format!("(func (param i32 i32 f64 f64) {code})");
    let run = |from, constant, to| {
        format!("local.get {from} i32.const {constant} i32.xor {SQUARES} local.tee {to}")
            + &format!(" f64.const 5 f64.add local.get {to} f64.div")
    };
    let call = |from, constant, to| {
        format!("local.get {from} i32.const {constant} i32.xor call 2 local.set {to}")
    };
    let shared = format!(
        "(func (param i32) (result f64 f64) (local f64) local.get 0 {SQUARES} local.tee 1
         f64.const 5 f64.add local.get 1 f64.div local.get 1)"
    );
    let both = |code: &dyn Fn(u32, u32, u32) -> String| {
        function(&(code(0, 7, 2) + " return")) + &function(&(code(1, 8, 3) + " return"))
    };
    assert_turns(&both(&run), &(both(&call) + &shared));
}

#[test]
fn a_whole_block_moves_with_the_local_that_it_may_leave_as_it_was() {
    let function = |code: &str| format!("(func (param i32 f64) {code} return)").repeat(2);
    let choice = format!("local.get 0 if local.get 0 {SQUARES} local.set 1 end");
    let before = function(&format!("{choice} {choice}"));
    let call = "local.get 0 local.get 1 call 2 local.set 1";
    let shared = format!("(func (param i32 f64) (result f64) {choice} local.get 1)");
    assert_turns(&before, &(function(&format!("{call} {call}")) + &shared));
}

#[test]
fn a_block_that_jumps_out_of_itself_stays() {
    let function = "(func (param i32) local.get 0 if local.get 0 br_if 1 end)".repeat(2);
    let code = Code::read(&wat::parse_str(format!("(module {function})")).unwrap(), |_| false);
    assert!(repeats::find(&code.unwrap().instructions).is_empty());
}

#[test]
fn runs_that_use_their_locals_differently_are_not_the_same() {
    let function = |second| {
        format!("(func (param i32 i32) local.get 0 local.get {second} i32.sub br_if 0)").repeat(2)
    };
    let wasm = wat::parse_str(format!("(module {}{})", function(0), function(1))).unwrap();
    let code = Code::read(&wasm, |_| false).unwrap();
    let whole = repeats::find(&code.instructions).into_iter().filter(|repeat| repeat.length == 3);
    let mut starts = Vec::from_iter(whole.map(|repeat| repeat.starts));
    starts.sort();
    assert_eq!(starts, [[0, 5], [10, 15]]);
}

#[test]
fn a_hot_function_is_left_alone() {
    let twice = format!("local.get 0 {SQUARES} drop ").repeat(2);
    let module = |name| format!("(func ${name} (param i32) {twice})");
    let functions = |name| Code::read(&outlined(&module(name)), |_| false).unwrap().bodies.len();
    assert_eq!((functions("hot"), functions("cold")), (1, 2));
}
