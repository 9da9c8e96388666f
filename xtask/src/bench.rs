//! `cargo xtask bench`: measures and prints. Nothing here passes or fails on a time.

use std::path::{self, Path};

use anyhow::{Result, ensure};

use crate::{browsers, command, test};

/// In the release profile, so that the wasm is optimised for size as the page's is.
const SOLVER: &str = "test --release --package solver-bench --test measure";

/// `earlier` is the folder of another build, whose page is measured beside this one's.
pub fn run(is_page_only: bool, earlier: Option<&Path>) -> Result<()> {
    let mut page = browsers::in_whole_chromium("run --package browser-tests --example speed --")?;
    if let Some(folder) = earlier {
        ensure!(folder.join("index.html").is_file(), "{} holds no build", folder.display());
        page.arg(path::absolute(folder)?);
    }
    if !is_page_only {
        println!("\n== solver, native");
        command::run(command::cargo(SOLVER).args(["--", "--nocapture"]))?;
        println!("\n== solver, wasm in Chromium");
        command::run(browsers::wasm_in_chromium(SOLVER)?.args(["--", "--nocapture"]))?;
    }
    println!("\n== size");
    test::build_for_browsers()?;
    println!("\n== page, in Chromium");
    command::run(&mut page)
}
