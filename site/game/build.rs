//! Compiles one language's words for the core. xtask chooses it; any other build is in English.

use std::path::Path;
use std::{env, fs};

use anyhow::Result;
use words::{ENGLISH, LANGUAGE_SETTING, Language};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-env-changed={LANGUAGE_SETTING}");
    let code = env::var(LANGUAGE_SETTING).unwrap_or(ENGLISH.to_owned());
    let rust = Language::load(Path::new("words"), &code)?.rust()?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), rust)?)
}
