//! Keeps finished cores under `target/`. Cargo keeps only the last language that it linked, and
//! linking and shrinking them all again would be most of the time of a warm build.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::{Core, pack, unpack};
use crate::project;

/// The core that was kept under `name`, unless xtask has changed, or a source in one of `folders`,
/// or the `edits` that are made to those.
pub fn core(
    name: &str,
    folders: &[&str],
    edits: &str,
    make: impl FnOnce() -> Result<Core>,
) -> Result<Core> {
    let mut sources = ["Cargo.toml", "Cargo.lock"].map(|name| project::root().join(name)).to_vec();
    for folder in folders {
        sources.extend(sources_in(&project::root().join(folder))?);
    }
    kept_or_made(&project::scratch("cores").join(name), &fingerprint(&sources, edits)?, make)
}

fn kept_or_made(file: &Path, key: &str, make: impl FnOnce() -> Result<Core>) -> Result<Core> {
    let kept = serde_json::from_slice::<[String; 3]>(&fs::read(file).unwrap_or_default());
    if let Ok([kept_key, packed, glue]) = kept
        && kept_key == key
    {
        return Ok((unpack(&packed)?, glue));
    }
    let (wasm, glue) = make()?;
    project::write(file, serde_json::to_vec(&[key, &pack(&wasm), &glue])?)?;
    Ok((wasm, glue))
}

fn sources_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = project::files_in(folder)?;
    files.retain(|path| {
        path.extension().is_some_and(|end| end == "rs" || end == "ftl" || end == "toml")
    });
    Ok(files)
}

fn fingerprint(sources: &[PathBuf], edits: &str) -> Result<String> {
    // xtask is linked again when one of its passes changes, or the compiler does.
    let xtask = env::current_exe()?.metadata()?.modified()?;
    let mut hash = Sha256::new_with_prefix(format!("{xtask:?}{edits}"));
    for path in sources {
        hash.update(path.as_os_str().as_encoded_bytes());
        hash.update(fs::read(path)?);
    }
    Ok(format!("{:x}", hash.finalize()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_core_is_made_again_only_when_a_source_has_changed() {
        let folder = project::empty_scratch("cache-test").unwrap();
        let core_after = |name: &str, text: &str| {
            project::write(&folder.join("sources").join(name), text).unwrap();
            let sources = sources_in(&folder.join("sources")).unwrap();
            let (key, make) =
                (fingerprint(&sources, "").unwrap(), || Ok((vec![0], text.to_owned())));
            kept_or_made(&folder.join("core"), &key, make).unwrap().1
        };
        assert_eq!(core_after("src/a.rs", "first"), "first");
        assert_eq!(core_after("a.css", "a style"), "first");
        assert_eq!(core_after("src/a.rs", "edited"), "edited");
        assert_eq!(core_after("words/es.ftl", "added"), "added");
    }
}
