//! `cargo xtask test`: native tests, wasm tests, the build and its checks, then real browsers.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use words::ENGLISH;

use crate::gate::Gate;
use crate::public::Public;
use crate::site::{self, Flavour, Site};
use crate::watch::Watch;
use crate::{browsers, build, bundle, command, project};

pub fn run(watch: bool, full: bool) -> Result<()> {
    let once = || {
        let mut gate = Gate::default();
        steps(&mut gate, full);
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
    let sweep = |mut tests: Command| {
        if full {
            tests.env("FULL_SWEEP", "1");
        }
        tests
    };
    let engine = "test --package tic-tac-toe-engine --package solver-bench";
    gate.tests("engine tests", || Ok(sweep(command::cargo(engine))));
    gate.tests("xtask tests", || Ok(command::cargo("test --package xtask --package words")));
    gate.tests("course tests", || Ok(command::cargo("test --package learn")));
    gate.tests("server tests", || Ok(command::cargo("test --package live-tools")));
    gate.tests("site tests", || Ok(sweep(command::cargo("test --package site"))));
    gate.tests("wasm tests in Chromium", || browsers::wasm_in_chromium("test --package site"));
    gate.tests("pinned puzzles in Chromium", || {
        browsers::wasm_in_chromium("test --package solver-bench --test pinned")
    });
    // The later steps would only be testing an older build.
    if !gate.check("build, size and dist check", build_for_browsers) {
        return;
    }
    gate.tests("end-to-end tests in Chromium", || {
        browsers::in_chromium("test --package browser-tests").map(sweep)
    });
    if full {
        gate.check("same bytes from another folder", same_bytes_elsewhere);
    }
}

/// Builds all that the browser tests open: each translation, `dist/`, the same without the build's
/// rewriting, the single file, and the learning site.
pub fn build_for_browsers() -> Result<()> {
    let (mut public, mut codes) = (Public::course()?, words::languages(&project::words())?);
    // English is last, since the builds below use it again.
    codes.sort_by_key(|code| code == ENGLISH);
    for code in codes {
        let (language, core) = (site::language(&code)?, site::compile(Flavour::Release, &code)?);
        let folder = project::scratch("languages").join(&code);
        public.add_game(&core, &language)?;
        build::write(&core, &language, (code != ENGLISH).then_some(&folder))?;
    }
    public.write(&project::scratch("public"))?;
    let plain = site::assemble(Flavour::Plain, &site::language(ENGLISH)?)?;
    plain.write(&project::empty_scratch("plain")?)?;
    bundle::run(ENGLISH, &project::scratch("bundle.html"))
}

fn same_bytes_elsewhere() -> Result<()> {
    let elsewhere = project::empty_scratch("another földer")?;
    copy_sources(&project::root(), &elsewhere)?;
    let mut build = Command::new(std::env::current_exe()?);
    command::run(build.arg("build").env("CARGO_MANIFEST_DIR", elsewhere.join("xtask")))?;
    let there = Site::read(&elsewhere.join("dist"))?;
    ensure!(
        there == site::assemble(Flavour::Release, &site::language(ENGLISH)?)?,
        "the two builds differ"
    );
    project::remove_folder(&elsewhere)
}

fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        if from.join(&name).is_file() {
            fs::copy(from.join(&name), to.join(&name))?;
        } else if ![".git", "dist", "target"].iter().any(|output| name == *output) {
            copy_sources(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}
