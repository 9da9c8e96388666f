//! Adds what a hosted site needs to be installed and played offline.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::{Site, minify, replace};
use crate::project::web_source;

/// Adds the manifest and the service worker to a site that so far holds only its hashed files.
/// `page` must be exactly as it will ship, since the worker keeps no other.
pub fn add_offline_support(site: &mut Site, page: &str, manifest: &str) -> Result<()> {
    let manifest = replace(manifest, "icon.svg", site.asset("icon")?.0)?;
    let manifest = serde_json::from_str::<serde_json::Value>(&manifest)?.to_string();
    site.files.insert("manifest.webmanifest".to_owned(), manifest);

    let mut files: String = site.files.iter().map(|(name, text)| entry(name, text)).collect();
    files += &entry("index.html", page);
    let worker = format!("{{ const FILES = {{ {files} }};\n{} }}", web_source("js/sw.js")?);
    site.files.insert("sw.js".to_owned(), minify::script(&worker)?);
    Ok(())
}

/// A file's name and its Subresource Integrity hash, as a property of a JavaScript object.
fn entry(name: &str, text: &str) -> String {
    format!(r#"{name:?}: "sha256-{}","#, BASE64_STANDARD.encode(Sha256::digest(text)))
}
