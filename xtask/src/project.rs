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
    root().join("site/game/words")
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

/// Every file in `folder` and the folders within it, in order. It passes over what is built.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if !path.is_dir() {
            files.push(path);
        } else if ![".git", "dist", "public", "target"].iter().any(|name| path.ends_with(name)) {
            files.extend(files_in(&path)?);
        }
    }
    files.sort();
    Ok(files)
}

/// A copy of the checkout, in a new folder under `target/`.
pub fn copy(name: &str) -> Result<PathBuf> {
    let (root, copy) = (root(), empty_scratch(name)?);
    for path in files_in(&root)? {
        write(&copy.join(path.strip_prefix(&root)?), fs::read(&path)?)?;
    }
    Ok(copy)
}

/// Writes a file, and any folders above it that are missing.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// A hand-written file of the game's page.
pub fn web_source(name: &str) -> Result<String> {
    site_source(&format!("game/web/{name}"))
}

/// A hand-written file, by its path in `site/`.
pub fn site_source(name: &str) -> Result<String> {
    let path = root().join("site").join(name);
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}
