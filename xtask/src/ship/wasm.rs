//! Compiles a page's crate to its core, and generates the JavaScript glue that the core imports.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::{Bindgen, Output};
use words::{ENGLISH, LANGUAGE_SETTING};

use super::hooks::Hooks;
use super::{Core, Flavour, cache, shrink, trim};
use crate::{command, project, toolchain};

/// Which core to make, and how.
pub struct Recipe<'a> {
    package: &'a str,
    /// The folder that holds its own sources.
    home: &'static str,
    language: &'a str,
    flavour: Flavour,
}

impl<'a> Recipe<'a> {
    pub fn game(flavour: Flavour, language: &'a str) -> Self {
        Self { package: "game", home: "site/game", language, flavour }
    }

    /// It takes its words from the page, so one core serves every language.
    pub fn course(package: &'a str) -> Self {
        Self { package, home: "site/course", language: ENGLISH, flavour: Flavour::Release }
    }

    pub fn compile(&self) -> Result<Core> {
        let folder = toolchain::wasm_target_dir();
        let release = || self.link(&mut self.release_cargo()?, &folder, "release");
        match self.flavour {
            Flavour::Development => {
                let build = format!("build --locked --package {} --features dev", self.package);
                as_compiled(self.link(&mut toolchain::wasm_cargo(&build)?, &folder, "debug")?)
            }
            Flavour::Plain => self.cached("plain", "", || as_compiled(release()?)),
            _ => self.cached("shrunk", "", || shrunk(release()?)),
        }
    }

    /// Compiles a copy of the checkout, in which the files in `folders` have the short hooks.
    pub fn compile_with_short(&self, hooks: &Hooks, folders: &[&str]) -> Result<Core> {
        self.cached("short-hooks", &format!("{hooks:?}"), || {
            let copy = project::copy("short-hooks")?;
            for folder in folders {
                for path in project::files_in(&copy.join(folder))? {
                    fs::write(&path, hooks.shorten(&fs::read_to_string(&path)?)?)?;
                }
            }
            // In one folder, cargo would take the copy's crates for the checkout's.
            let target = project::scratch("wasm-short-hooks");
            shrunk(self.link(self.release_cargo()?.current_dir(copy), &target, "release")?)
        })
    }

    fn cached(&self, kind: &str, edits: &str, make: impl FnOnce() -> Result<Core>) -> Result<Core> {
        let name = format!("{}-{}-{kind}", self.package, self.language);
        cache::core(&name, &["engine/src", "site/common", self.home], edits, make)
    }

    /// The release as it is linked, but with line tables, and the names of the functions that ship.
    pub fn compile_with_line_tables(&self) -> Result<(Vec<u8>, BTreeSet<String>)> {
        let mut cargo = self.release_cargo()?;
        cargo.env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only");
        cargo.env("CARGO_PROFILE_RELEASE_STRIP", "none");
        let linked = self.link(&mut cargo, &project::scratch("size"), "release")?;
        let (output, _) = bind_for_release(linked.clone())?;
        let names = output.wasm().funcs.iter().filter_map(|function| function.name.clone());
        Ok((linked, names.collect()))
    }

    fn link(&self, cargo: &mut Command, folder: &Path, profile: &str) -> Result<Vec<u8>> {
        command::run(cargo.env("CARGO_TARGET_DIR", folder).env(LANGUAGE_SETTING, self.language))?;
        let name = format!("{}.wasm", self.package.replace('-', "_"));
        Ok(fs::read(folder.join(toolchain::WASM).join(profile).join(name))?)
    }

    fn release_cargo(&self) -> Result<Command> {
        let build = format!("rustc --locked --package {} --release -- {INLINING}", self.package);
        let mut cargo = toolchain::wasm_cargo(&build)?;
        cargo.env("CARGO_ENCODED_RUSTFLAGS", release_flags()?.join("\x1f"));
        Ok(cargo)
    }
}

fn bindgen(linked: Vec<u8>) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_bytes("core", linked).no_modules(true)?.omit_default_module_path(true);
    Ok(bindgen)
}

fn as_compiled(linked: Vec<u8>) -> Result<Core> {
    let mut output = bindgen(linked)?.generate_output()?;
    Ok((output.wasm_mut().emit_wasm(), trim::with_plain_loader(output.js())?))
}

fn shrunk(linked: Vec<u8>) -> Result<Core> {
    let (mut output, glue) = bind_for_release(linked)?;
    Ok((shrink::shrink(output.wasm_mut())?, glue))
}

fn bind_for_release(linked: Vec<u8>) -> Result<(Output, String)> {
    let mut output =
        bindgen(trim::without_reference_types(linked)?)?.demangle(false).generate_output()?;
    let glue = trim::with_plain_loader(output.js())?;
    let glue = trim::for_release(output.wasm_mut(), &glue)?;
    Ok((output, glue))
}

/// Outlining takes back most of what inlining a small function adds, so a little more of it pays.
/// That holds only when the whole core is optimised at once, and not for each crate.
const INLINING: &str = "-Cllvm-args=-inline-threshold=20";

/// Flags that make the core smaller.
const SIZE_FLAGS: &[&str] = &[
    // Data at the bottom of memory has the shortest addresses. The deepest recursion is
    // minimax's nine plies, which needs a small part of this stack.
    "-Clink-arg=--no-stack-first",
    "-Clink-arg=--global-base=16",
    "-Clink-arg=-zstack-size=65536",
    // The linker optimises the whole once more, and finds what the first time made possible.
    "-Clinker-plugin-lto",
];

/// The same for LLVM, which runs in the compiler and again in the linker.
const LLVM_FLAGS: &[&str] = &[
    // One `memory.copy` or `memory.fill` is shorter than a row of loads and stores.
    "-max-store-memcpy=1",
    "-max-store-memmove=1",
    "-max-store-memset=1",
    // These passes add variables and copy code, to save time that the browser's compiler saves anyway.
    "-disable-lsr",
    "-enable-pre=false",
    "-enable-load-pre=false",
];

fn release_flags() -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    // No path of this machine may ship, or make one build differ from another.
    let hidden = [project::root(), cargo_home.context("no home folder")?];
    let remaps = hidden.iter().map(|path| format!("--remap-path-prefix={}=", path.display()));
    let for_llvm = LLVM_FLAGS
        .iter()
        .flat_map(|flag| [format!("-Cllvm-args={flag}"), format!("-Clink-arg=-mllvm={flag}")]);
    Ok(remaps.chain(SIZE_FLAGS.iter().map(|&flag| flag.to_owned())).chain(for_llvm).collect())
}
