//! `cargo xtask audit`: the slower checks, which need more tools than `verify` does.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::gate::Gate;
use crate::program::Program;
use crate::{browsers, command, project, test};

const NPM: Program = Program {
    setting: "NPM",
    names: &["npm"],
    debian_package: "npm",
    elsewhere: ["`brew install node`", "`winget install OpenJS.NodeJS.LTS`"],
};

/// Neither has a dependency that is not itself pinned.
const NODE_TOOLS: &str = "axe-core@4.14.1 @biomejs/biome@2.6.11";

const END_TO_END: &str = "test --package browser-tests --test e2e";
const CHROMIUM_ONLY: &str = "devtools::";

pub fn run() -> Result<()> {
    let mut gate = Gate::default();
    gate.check("the engine packages", || {
        command::run(&mut command::cargo("package --package tic-tac-toe-engine --allow-dirty"))
    });
    gate.check("another crate uses the engine by git URL", use_engine_from_outside);
    if gate.check("axe-core and Biome are installed", install_node_tools)
        && gate.check("build", test::build_for_browsers)
    {
        gate.check("Biome", || {
            let biome = which::which_in("biome", Some(node_module(".bin")), project::root())?;
            command::run(&mut command::new(biome, "check --error-on-warnings"))
        });
        gate.tests("accessibility", || {
            let mut tests =
                browsers::in_chromium("test --package browser-tests --test accessibility")?;
            tests.env("AXE_SCRIPT", node_module("axe-core/axe.min.js"));
            Ok(tests)
        });
        println!("\nThe tests under {CHROMIUM_ONLY} need Chromium, so only `verify` runs them.");
        let portable = format!("{END_TO_END} -- --skip {CHROMIUM_ONLY}");
        gate.tests("end-to-end tests in Firefox", || browsers::in_firefox(&portable));
        gate.tests("end-to-end tests in WebKitGTK", || browsers::in_webkit(&portable));
    }
    gate.finish()
}

fn node_module(path: &str) -> PathBuf {
    project::scratch("node-tools").join("node_modules").join(path)
}

fn install_node_tools() -> Result<()> {
    let install =
        format!("install --no-save --no-audit --no-fund --ignore-scripts {NODE_TOOLS} --prefix");
    command::run(command::new(NPM.require()?, &install).arg(project::scratch("node-tools")))
}

/// Builds the engine's example as a crate of its own, against the last commit.
fn use_engine_from_outside() -> Result<()> {
    let (root, outside) = (project::root(), project::empty_scratch("outside")?);
    let url = serde_json::json!(format!("file://{}", root.display()));
    let manifest = format!(
        "[workspace]\n[package]\nname = \"outside\"\nedition = \"2024\"\n\
         [dependencies]\ntic-tac-toe-engine = {{ git = {url} }}\n"
    );
    fs::create_dir(outside.join("src"))?;
    fs::write(outside.join("Cargo.toml"), manifest)?;
    fs::copy(root.join("engine/examples/values.rs"), outside.join("src/main.rs"))?;

    let mut run = command::cargo("run -- 3 b2 b1");
    // Cargo keeps a clone of each git dependency, which should go when this folder does.
    run.current_dir(&outside).env("CARGO_HOME", outside.join("cargo"));
    let printed = command::output(&mut run)?;
    println!("{printed}");
    ensure!(printed.starts_with("W5   O  W5"), "the example printed the wrong values");
    Ok(())
}
