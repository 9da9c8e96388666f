//! Compiles the `site` crate, and generates the JavaScript glue that it imports.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use super::{Flavour, trim};
use crate::{command, project, toolchain};

/// The wasm module and its glue.
pub fn compile(flavour: Flavour) -> Result<(Vec<u8>, String)> {
    let release = flavour != Flavour::Development;
    let options = if release { "--release" } else { "--features dev" };
    let mut cargo = toolchain::wasm_cargo(&format!("build --locked --package site {options}"))?;
    if release {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", release_flags()?.join("\x1f"));
    }
    command::run(&mut cargo)?;

    let profile = if release { "release" } else { "debug" };
    let built = toolchain::wasm_target_dir().join(toolchain::WASM).join(profile).join("site.wasm");
    let mut output = Bindgen::new()
        .input_path(built)
        .no_modules(true)?
        .omit_default_module_path(true)
        .remove_name_section(release)
        .remove_producers_section(release)
        .generate_output()?;
    let mut glue = trim::with_plain_loader(output.js())?;
    if release {
        glue = trim::for_release(output.wasm_mut(), &glue)?;
    }
    Ok((output.wasm_mut().emit_wasm(), glue))
}

fn release_flags() -> Result<[String; 5]> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    Ok([
        // No path of this machine may ship, or make one build differ from another.
        format!("--remap-path-prefix={}=", project::root().display()),
        format!("--remap-path-prefix={}=", cargo_home.context("no home folder")?.display()),
        // Data at the bottom of memory has the shortest addresses. The deepest recursion is
        // minimax's nine plies, which needs a small part of this stack.
        "-Clink-arg=--no-stack-first".to_owned(),
        "-Clink-arg=--global-base=16".to_owned(),
        "-Clink-arg=-zstack-size=65536".to_owned(),
    ])
}
