//! Adds what a hosted game needs to be installed and played offline.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::{Files, minify, replace};
use crate::project::web_source;

pub fn add_manifest(game: &mut Files, manifest: &str) -> Result<()> {
    let manifest = replace(manifest, "icon.svg", game.asset("icon")?.0)?;
    let manifest = serde_json::from_str::<serde_json::Value>(&manifest)?.to_string();
    game.files.insert("manifest.webmanifest".to_owned(), manifest);
    Ok(())
}

/// Adds the service worker to a game that so far has all its files but its page.
/// `page` must be exactly as it will ship, since the worker keeps no other.
pub fn add_worker(game: &mut Files, page: &str) -> Result<()> {
    let entry = |name: &str, text: &str| format!("{name:?}: {:?},", integrity(text));
    let mut files: String = game.files.iter().map(|(name, text)| entry(name, text)).collect();
    files += &entry("index.html", page);
    let worker = format!("{{ const FILES = {{ {files} }};\n{} }}", web_source("js/sw.js")?);
    game.files.insert("sw.js".to_owned(), minify::script(&worker)?);
    Ok(())
}

/// A file's Subresource Integrity hash.
pub fn integrity(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}
