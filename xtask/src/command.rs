//! Running other programs, with errors that say which one failed.

use std::ffi::OsStr;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project;

/// `program` with `arguments` split at spaces, to run at the top of the checkout.
pub fn new(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(project::root());
    command
}

/// The cargo that started xtask.
pub fn cargo(arguments: &str) -> Command {
    new(std::env::var_os("CARGO").unwrap_or("cargo".into()), arguments)
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {}", describe(command)))?;
    ensure!(status.success(), "{} failed", describe(command));
    Ok(())
}

/// What `command` prints, trimmed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {}", describe(command)))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{} failed: {complaint}", describe(command));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

pub fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    format!("`{}`", words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" "))
}
