//! The wasm as a script file, since a page opened from disk may load scripts but may not fetch.

use anyhow::{Context, Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::{deflate, inflate};

const PREFIX: &str = "var packedCore=\"";
const SUFFIX: &str = "\"";

/// The zlib wrapper has a checksum, and more browsers can unpack it than bare deflate.
pub fn pack(wasm: &[u8]) -> String {
    format!("{PREFIX}{}{SUFFIX}", BASE64_STANDARD.encode(deflate::compress_to_vec_zlib(wasm, 9)))
}

pub fn unpack(script: &str) -> Result<Vec<u8>> {
    let base64 = script.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
    let deflated = BASE64_STANDARD.decode(base64.context("the core is not packed wasm")?)?;
    inflate::decompress_to_vec_zlib(&deflated).map_err(|error| anyhow!("damaged core: {error}"))
}

/// The size of a file, with a core counted as its raw wasm.
pub fn unpacked_size(text: &str) -> Result<usize> {
    Ok(if text.starts_with(PREFIX) { unpack(text)?.len() } else { text.len() })
}
