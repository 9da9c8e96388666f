//! `cargo xtask test`: native tests, wasm tests, the build and its checks, then real browsers.

use std::process::Command;

use anyhow::{Result, ensure};
use words::ENGLISH;

use crate::gate::Gate;
use crate::ship::{self, Files, Flavour};
use crate::watch::Watch;
use crate::{browsers, build, bundle, command, project, site};

/// The name of each module of browser tests that is too slow to run on every change.
const THOROUGH: &str = "thorough::";

pub fn run(watch: bool, full: bool, only: Option<&str>) -> Result<()> {
    let once = || {
        let mut gate = Gate::default();
        match only {
            Some(name) => in_browser(&mut gate, full, &[name]),
            None => steps(&mut gate, full),
        }
        gate.finish()
    };
    if !watch {
        return once();
    }
    let changes = Watch::new(&["engine", "site", "tests", "xtask"])?;
    loop {
        if let Err(error) = once() {
            eprintln!("{error:#}");
        }
        println!("Waiting for a change");
        changes.wait()?;
    }
}

pub fn steps(gate: &mut Gate, full: bool) {
    // Everything but the tools, so that a new crate's tests cannot be forgotten.
    let tools = "xtask live-tools wasm-test-runner browser-tests".replace(' ', " --exclude ");
    let native = format!("test --workspace --no-fail-fast --exclude {tools}");
    gate.tests("native tests", || Ok(sweeping(full, command::cargo(&native))));
    gate.tests("xtask tests", || Ok(command::cargo("test --package xtask")));
    gate.tests("server tests", || Ok(command::cargo("test --package live-tools")));
    gate.tests("wasm tests in Chromium", || browsers::wasm_in_chromium("test --package common"));
    if full {
        gate.tests("pinned puzzles in Chromium", || {
            browsers::wasm_in_chromium("test --package solver-bench --test pinned")
        });
        in_browser(gate, full, &[]);
        gate.check("same bytes from another folder", same_bytes_elsewhere);
    } else {
        println!("\nThe browser tests under {THOROUGH} wait for `--full`.");
        in_browser(gate, full, &["--skip", THOROUGH]);
    }
}

/// Builds, and runs the browser tests that pass `filters`.
fn in_browser(gate: &mut Gate, full: bool, filters: &[&str]) {
    // After a failure they would only be testing an older build.
    if gate.check("build, size and dist check", build_for_browsers) {
        gate.tests("end-to-end tests in Chromium", || {
            let mut tests = browsers::in_chromium("test --package browser-tests --")?;
            tests.args(filters);
            Ok(sweeping(full, tests))
        });
    }
}

pub fn sweeping(full: bool, mut tests: Command) -> Command {
    if full {
        tests.env("FULL_SWEEP", "1");
    }
    tests
}

/// Builds all that the browser tests open: `dist/`, the game in each language with its long hooks,
/// the same without any of the build's rewriting, the single file, and the learning site.
pub fn build_for_browsers() -> Result<()> {
    build::run(ENGLISH, None)?;
    let folder = project::empty_scratch("languages")?;
    for code in words::languages(&project::words())? {
        let game = ship::assemble(Flavour::WithLongHooks, &ship::language(&code)?)?;
        ship::check(&game)?;
        // With short hooks it is smaller still.
        build::check_size(&game, false)?;
        game.write(&folder.join(code))?;
    }
    site::run(Some(&project::scratch("public")))?;
    let plain = ship::assemble(Flavour::Plain, &ship::language(ENGLISH)?)?;
    plain.write(&project::empty_scratch("plain")?)?;
    bundle::run(ENGLISH, &project::scratch("bundle.html"))
}

fn same_bytes_elsewhere() -> Result<()> {
    let elsewhere = project::copy("another földer")?;
    let mut build = Command::new(std::env::current_exe()?);
    command::run(build.arg("build").env("CARGO_MANIFEST_DIR", elsewhere.join("xtask")))?;
    let there = Files::read(&elsewhere.join("dist"))?;
    ensure!(
        there == ship::assemble(Flavour::Release, &ship::language(ENGLISH)?)?,
        "the two builds differ"
    );
    project::remove_folder(&elsewhere)
}
