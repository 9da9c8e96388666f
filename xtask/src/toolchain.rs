//! Finds or installs a Rust toolchain that can target wasm.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::{command, project};

pub const WASM: &str = "wasm32-unknown-unknown";
/// The oldest release, at or above ours, for which conda-forge has the wasm target.
const CONDA_RUST: &str = "1.96.0";

/// A cargo command for the wasm target, which is set up first if it is missing.
pub fn wasm_cargo(arguments: &str) -> Result<Command> {
    let mut cargo = if has_wasm_target() || add_with_rustup() {
        command::cargo(arguments)
    } else {
        let bin = conda_toolchain()?;
        let path = env::var_os("PATH").unwrap_or_default();
        let mut cargo = command::new(bin.join("cargo"), arguments);
        cargo.env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?);
        cargo.env_remove("CARGO");
        cargo
    };
    cargo.env("CARGO_BUILD_TARGET", WASM).env("CARGO_TARGET_DIR", wasm_target_dir());
    Ok(cargo)
}

/// Apart from the host's, because the two may be built by different compilers.
pub fn wasm_target_dir() -> PathBuf {
    project::scratch("wasm")
}

fn has_wasm_target() -> bool {
    command::output(command::new("rustc", "--print target-libdir --target").arg(WASM))
        .is_ok_and(|folder| fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some()))
}

fn add_with_rustup() -> bool {
    // If the fallback is there, rustup has failed before and is not worth waiting for again.
    !conda_bin(&conda_prefix()).exists()
        && command::run(command::new("rustup", "target add").arg(WASM)).is_ok()
        && has_wasm_target()
}

fn conda_toolchain() -> Result<PathBuf> {
    let prefix = conda_prefix();
    if !conda_bin(&prefix).exists() {
        if which::which("micromamba").is_err() {
            bail!("Rust's wasm target is missing. Install it with `rustup target add {WASM}`.");
        }
        conda_install(&prefix, &format!("rust={CONDA_RUST} rust-std-{WASM}={CONDA_RUST}"))
            .with_context(|| format!("no wasm target: try `rustup target add {WASM}`"))?;
    }
    Ok(conda_bin(&prefix))
}

fn conda_prefix() -> PathBuf {
    project::scratch("conda-rust")
}

pub fn conda_bin(prefix: &Path) -> PathBuf {
    prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" })
}

pub fn conda_install(prefix: &Path, packages: &str) -> Result<()> {
    println!("Installing {packages} from conda-forge");
    let create = format!("create --yes --quiet --channel conda-forge {packages} --prefix");
    command::run(command::new("micromamba", &create).arg(prefix))
}
