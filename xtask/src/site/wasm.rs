//! Compiles the `site` crate, and generates the JavaScript glue that it imports.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use regex_lite::Regex;
use wasm_bindgen_cli_support::Bindgen;

use super::{Flavour, replace};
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
    let mut glue = with_plain_loader(output.js())?;
    if release {
        glue = shorten_names(output.wasm_mut(), glue)?;
        output.wasm_mut().customs.remove_raw("target_features");
    }
    Ok((output.wasm_mut().emit_wasm(), glue))
}

/// Makes the glue's entry take bytes and nothing else, so that the minifier drops bindgen's other
/// ways of loading, none of which works from disk.
fn with_plain_loader(glue: &str) -> Result<String> {
    replace(
        glue,
        "return Object.assign(__wbg_init, { initSync }, exports);",
        "return async (bytes) => {
            const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
            __wbg_finalize_init(instance, module);
            return exports;
        };",
    )
}

/// Numbers the imports and exports. Their long names stand in both files, and no minifier may
/// touch them.
fn shorten_names(module: &mut walrus::Module, mut glue: String) -> Result<String> {
    glue = replace(&glue, "\"./site_bg.js\":", "\"\":")?;
    for (index, import) in module.imports.iter_mut().enumerate() {
        glue = replace(&glue, &format!("{}:", import.name), &format!("{index}:"))?;
        (import.module, import.name) = (String::new(), index.to_string());
    }
    for (index, export) in module.exports.iter_mut().enumerate() {
        let uses = Regex::new(&format!(r"\bwasm\.{}\b", export.name))?;
        glue = uses.replace_all(&glue, format!("wasm[{index}]")).into_owned();
        export.name = index.to_string();
    }
    Ok(glue)
}

fn release_flags() -> Result<[String; 3]> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    Ok([
        // No path of this machine may ship, or make one build differ from another.
        format!("--remap-path-prefix={}=", project::root().display()),
        format!("--remap-path-prefix={}=", cargo_home.context("no home folder")?.display()),
        // Data lies above the stack, so a small stack makes every address a byte shorter.
        "-Clink-arg=-zstack-size=65536".to_owned(),
    ])
}
