//! Where things are in the checkout.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

pub fn root() -> PathBuf {
    // Cargo sets this when it runs us too, which stays right if the checkout has been moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask lies inside the workspace").to_owned()
}

pub fn dist() -> PathBuf {
    root().join("dist")
}

/// The folder of Fluent files.
pub fn words() -> PathBuf {
    root().join("site/words")
}

/// A place under `target/` for tools and intermediate output.
pub fn scratch(name: &str) -> PathBuf {
    root().join("target").join(name)
}

/// A new, empty folder under `target/`.
pub fn empty_scratch(name: &str) -> Result<PathBuf> {
    let folder = scratch(name);
    remove_folder(&folder)?;
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Removes a folder of output, if it is there.
pub fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

/// A hand-written file of the page.
pub fn web_source(name: &str) -> Result<String> {
    let path = root().join("site/web").join(name);
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}
