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

const NGINX: Program = Program {
    setting: "NGINX_PROGRAM",
    names: &["nginx", "/usr/sbin/nginx"],
    debian_package: "nginx-light",
    elsewhere: ["`brew install nginx`", "the audit on Linux or macOS"],
};

const NODE_TOOLS: &str = "axe-core@4.14.1 @biomejs/biome@2.6.11 serve@14.2.8 \
    css-tree@3.2.1 @mdn/browser-compat-data@8.1.9";

const END_TO_END: &str = "test --package browser-tests --test e2e";
/// The first need its DevTools. The others are long tours: of hosts, and of the whole course again.
const CHROMIUM_ONLY: &str = "--skip devtools:: --skip hosting::hosts:: \
    --skip journey::thorough::by_keyboard --skip journey::thorough::in_arabic";
/// On a busy machine, WebKitGTK outlasts its driver's patience in these.
const NOT_IN_WEBKIT: &str = "--skip hosting::updates::";

pub fn run() -> Result<()> {
    let mut gate = Gate::default();
    gate.check("the engine packages", || {
        command::run(&mut command::cargo("package --package tic-tac-toe-engine --allow-dirty"))
    });
    gate.check("another crate uses the engine by git URL", use_engine_from_outside);
    if gate.check("the tools from npm are installed", install_node_tools)
        && gate.check("build", test::build_for_browsers)
    {
        gate.check("Biome", || {
            let biome = which::which_in("biome", Some(node_module(".bin")), project::root())?;
            command::run(&mut command::new(biome, "check --error-on-warnings"))
        });
        gate.check("the CSS suits the oldest browsers", check_stylesheets);
        gate.tests("accessibility", || {
            let mut tests =
                browsers::in_chromium("test --package browser-tests --test accessibility")?;
            tests.env("AXE_SCRIPT", node_module("axe-core/axe.min.js"));
            Ok(tests)
        });
        gate.tests("the site behind nginx and serve", || {
            let mut tests = browsers::in_chromium("test --package browser-tests --test servers")?;
            tests.env(NGINX.setting, NGINX.require()?);
            tests.env("SERVE", node_module("serve/build/main.js"));
            Ok(tests)
        });
        println!("\nThe other browsers run with {CHROMIUM_ONLY}, and WebKitGTK {NOT_IN_WEBKIT}");
        let portable = format!("{END_TO_END} -- {CHROMIUM_ONLY}");
        gate.tests("end-to-end tests in Firefox", || browsers::in_firefox(&portable));
        gate.tests("end-to-end tests in WebKitGTK", || {
            browsers::in_webkit(&format!("{portable} {NOT_IN_WEBKIT}"))
        });
        gate.tests("every sheet printed by WebKitGTK", || {
            let tests = browsers::in_webkit(&format!("{END_TO_END} prints_on_one_page"))?;
            Ok(test::sweeping(true, tests))
        });
    }
    gate.finish()
}

fn node_module(path: &str) -> PathBuf {
    project::scratch("node-tools").join("node_modules").join(path)
}

/// The game's, and those of the pages around it.
fn check_stylesheets() -> Result<()> {
    let mut node = command::new("node", "tests/css/floor.js");
    for folder in [project::dist(), project::scratch("public/assets")] {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "css") {
                node.arg(path);
            }
        }
    }
    command::run(node.env("NODE_PATH", node_module("")))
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
