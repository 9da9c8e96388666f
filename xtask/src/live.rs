//! Starts the programs in `xtask/live`, which are compiled the first time that a verb needs one.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use anyhow::{Context, Result};

use crate::command;

/// It ends when its input closes: when `process` is dropped, or when xtask ends in any way.
pub struct Running {
    pub process: Child,
    pub first_line: String,
    pub later_lines: Lines<BufReader<ChildStdout>>,
}

/// Returns once the program has printed its first line, which means that it is ready.
pub fn start(name: &str, arguments: &[impl AsRef<OsStr>]) -> Result<Running> {
    let mut cargo = command::cargo(&format!("run --package live-tools --bin {name} --"));
    let mut process = cargo.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(process.stdout.take().context("no output")?).lines();
    let first_line = lines.next().with_context(|| format!("the {name} did not start"))??;
    Ok(Running { process, first_line, later_lines: lines })
}
