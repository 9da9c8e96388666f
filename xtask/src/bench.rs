//! `cargo xtask bench`: measures and prints. Nothing here passes or fails on a time.

use anyhow::Result;

use crate::{browsers, build, command};

/// In the release profile, so that the wasm is optimised for size as the page's is.
const SOLVER: &str = "test --release --package solver-bench --test measure";

pub fn run() -> Result<()> {
    println!("\n== solver, native");
    command::run(command::cargo(SOLVER).args(["--", "--nocapture"]))?;
    println!("\n== solver, wasm in Chromium");
    command::run(browsers::wasm_in_chromium(SOLVER)?.args(["--", "--nocapture"]))?;
    println!("\n== size");
    build::run(words::ENGLISH, None)?;
    println!("\n== page, in Chromium");
    command::run(&mut browsers::in_chromium("run --package browser-tests --example speed")?)
}
