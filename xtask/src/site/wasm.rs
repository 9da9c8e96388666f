//! Compiles the `site` crate, and generates the JavaScript glue that it imports.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::{Bindgen, Output};
use words::{ENGLISH, LANGUAGE_SETTING};

use super::{Flavour, shrink, trim};
use crate::{command, project, toolchain};

/// The wasm module and its glue.
pub fn compile(flavour: Flavour, language: &str) -> Result<(Vec<u8>, String)> {
    let folder = toolchain::wasm_target_dir();
    let linked = if flavour == Flavour::Development {
        let mut cargo = toolchain::wasm_cargo("build --locked --package site --features dev")?;
        link(&mut cargo, &folder, "debug", language)?
    } else {
        link(&mut release_cargo()?, &folder, "release", language)?
    };
    if matches!(flavour, Flavour::Development | Flavour::Plain) {
        let mut output = bindgen(linked)?.generate_output()?;
        return Ok((output.wasm_mut().emit_wasm(), trim::with_plain_loader(output.js())?));
    }
    let (mut output, glue) = bind_for_release(linked)?;
    Ok((shrink::shrink(output.wasm_mut())?, glue))
}

/// The release as it is linked, but with line tables, and the names of the functions that ship.
pub fn compile_with_line_tables() -> Result<(Vec<u8>, BTreeSet<String>)> {
    let mut cargo = release_cargo()?;
    cargo.env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only");
    cargo.env("CARGO_PROFILE_RELEASE_STRIP", "none");
    let linked = link(&mut cargo, &project::scratch("size"), "release", ENGLISH)?;
    let (output, _) = bind_for_release(linked.clone())?;
    Ok((linked, output.wasm().funcs.iter().filter_map(|function| function.name.clone()).collect()))
}

fn link(cargo: &mut Command, folder: &Path, profile: &str, language: &str) -> Result<Vec<u8>> {
    command::run(cargo.env("CARGO_TARGET_DIR", folder).env(LANGUAGE_SETTING, language))?;
    Ok(fs::read(folder.join(toolchain::WASM).join(profile).join("site.wasm"))?)
}

fn bindgen(linked: Vec<u8>) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_bytes("site", linked).no_modules(true)?.omit_default_module_path(true);
    Ok(bindgen)
}

fn bind_for_release(linked: Vec<u8>) -> Result<(Output, String)> {
    let mut output = bindgen(trim::without_reference_types(linked)?)?
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let glue = trim::with_plain_loader(output.js())?;
    let glue = trim::for_release(output.wasm_mut(), &glue)?;
    Ok((output, glue))
}

fn release_cargo() -> Result<Command> {
    let mut cargo = toolchain::wasm_cargo("build --locked --package site --release")?;
    cargo.env("CARGO_ENCODED_RUSTFLAGS", release_flags()?.join("\x1f"));
    Ok(cargo)
}

/// Flags that make the core smaller.
const SIZE_FLAGS: &[&str] = &[
    // Data at the bottom of memory has the shortest addresses. The deepest recursion is
    // minimax's nine plies, which needs a small part of this stack.
    "-Clink-arg=--no-stack-first",
    "-Clink-arg=--global-base=16",
    "-Clink-arg=-zstack-size=65536",
    // One `memory.copy` or `memory.fill` is shorter than a row of loads and stores.
    "-Cllvm-args=-max-store-memcpy=1",
    "-Cllvm-args=-max-store-memmove=1",
    "-Cllvm-args=-max-store-memset=1",
    // These passes add variables and copy code, to save time that the browser's compiler saves anyway.
    "-Cllvm-args=-disable-lsr",
    "-Cllvm-args=-enable-pre=false",
    "-Cllvm-args=-enable-load-pre=false",
];

fn release_flags() -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    // No path of this machine may ship, or make one build differ from another.
    let hidden = [project::root(), cargo_home.context("no home folder")?];
    let remaps = hidden.iter().map(|path| format!("--remap-path-prefix={}=", path.display()));
    Ok(remaps.chain(SIZE_FLAGS.iter().map(|&flag| flag.to_owned())).collect())
}
