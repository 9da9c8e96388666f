//! `cargo xtask lint`: formatting, clippy for both targets, and doc warnings.

use anyhow::Result;

use crate::command::{self, cargo};
use crate::gate::Gate;
use crate::toolchain::wasm_cargo;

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
        // Once as it ships, without std, and once with everything else.
        command::run(&mut wasm_cargo("clippy --package site -- -D warnings")?)?;
        let packages = "--package site --package tic-tac-toe-engine --package solver-bench";
        let rest = format!("clippy {packages} --all-targets --all-features");
        command::run(wasm_cargo(&rest)?.args(["--", "-D", "warnings"]))
    });
    gate.check("doc warnings", || {
        let mut doc = cargo("doc --workspace --no-deps --document-private-items");
        command::run(doc.env("RUSTDOCFLAGS", "-D warnings"))
    });
}
