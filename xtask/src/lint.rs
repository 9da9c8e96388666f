//! `cargo xtask lint`: formatting, clippy for both targets, and doc warnings.

use anyhow::Result;

use crate::command::{self, cargo};
use crate::gate::Gate;
use crate::toolchain::wasm_cargo;

const CORES: &str = "-p game -p course -p lab-robot -p lab-search -p lab-matchboxes";

pub fn run() -> Result<()> {
    let mut gate = Gate::default();
    steps(&mut gate);
    gate.finish()
}

pub fn steps(gate: &mut Gate) {
    gate.check("format", || command::run(&mut cargo("fmt --all --check")));
    gate.check("clippy, host", || {
        command::run(&mut cargo("clippy --workspace --all-targets -- -D warnings"))
    });
    gate.check("clippy, wasm", || {
        // Once as they ship, without std, and once with everything else.
        command::run(&mut wasm_cargo(&format!("clippy {CORES} -- -D warnings"))?)?;
        let libraries = "--package common --package tic-tac-toe-engine --package solver-bench";
        let rest = format!("clippy {CORES} {libraries} --all-targets --all-features");
        command::run(wasm_cargo(&rest)?.args(["--", "-D", "warnings"]))
    });
    gate.check("doc warnings", || {
        let mut doc = cargo("doc --workspace --no-deps --document-private-items");
        command::run(doc.env("RUSTDOCFLAGS", "-D warnings"))
    });
}
