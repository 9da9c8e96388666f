//! Turns the sources into the files that ship.

pub mod assets;
mod cache;
mod check;
mod game;
mod hooks;
mod html;
pub mod minify;
mod names;
mod offline;
mod packing;
mod shrink;
mod texts;
mod trim;
mod wasm;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

pub use check::{BYTE_LIMIT, check};
pub use game::{Addition, assemble, assemble_with};
pub use offline::integrity;
pub use packing::{pack, unpack, unpacked_size};
pub use texts::{in_html, language};
pub use wasm::Recipe;

#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    /// What `dist/` holds.
    Release,
    /// The same with its hooks as the source names them, for what is added to it and for tests.
    WithLongHooks,
    /// That without a service worker or manifest, to be folded into one file.
    Standalone,
    /// The same again with none of the build's own rewriting, for a test to compare with.
    Plain,
    /// Quick to build, and with panic messages.
    Development,
}

/// Text files, by their paths in a folder.
#[derive(Default, PartialEq)]
pub struct Files {
    pub files: BTreeMap<String, String>,
}

/// The wasm module and its glue, which are nearly all the time that a build takes.
type Core = (Vec<u8>, String);

/// [`str::replace`] for text that must be there.
pub fn replace(text: &str, from: &str, to: &str) -> Result<String> {
    ensure!(text.contains(from), "expected to find {from}");
    Ok(text.replace(from, to))
}

pub fn hashed_name(name: &str, text: &str) -> String {
    name.replacen('.', &format!(".{}.", content_hash(text)), 1)
}

fn content_hash(text: &str) -> String {
    Sha256::digest(text).iter().take(4).map(|byte| format!("{byte:02x}")).collect()
}

impl Files {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut game = Self::default();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
            game.files.insert(path.strip_prefix(folder)?.display().to_string(), text);
        }
        Ok(game)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        for (name, text) in &self.files {
            fs::write(folder.join(name), text)?;
        }
        Ok(())
    }

    /// The name and text of the hashed file whose name starts with `stem`.
    pub fn asset(&self, stem: &str) -> Result<(&str, &str)> {
        let found = self.files.iter().find(|(name, _)| name.split('.').next() == Some(stem));
        let (name, text) = found.with_context(|| format!("there is no {stem} file"))?;
        Ok((name, text))
    }

    pub fn page(&self) -> Result<&str> {
        Ok(self.files.get("index.html").context("there is no index.html")?)
    }
}
