//! Gives the site its service workers, and the packs that they store.

use std::collections::BTreeMap;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate;
use serde_json::{Value, json};

use super::source;
use crate::ship::{Files, hashed_name, integrity, minify};

/// `site` must be finished but for this, and have a folder for each of `languages`.
pub fn add_workers(site: &mut Files, languages: &[String]) -> Result<()> {
    let (mut added, mut packs) = (BTreeMap::new(), BTreeMap::new());
    for code in languages {
        let pack = pack(site, code, languages)?;
        let (path, integrity) = (hashed_name("learn/offline.js", &pack), integrity(&pack));
        let seen_from = |folder| json!({ "folder": folder, "path": path, "integrity": integrity });
        added.insert(format!("{code}/sw.js"), worker("language", "PACK", seen_from("./"))?);
        packs.insert(code, seen_from(&format!("{code}/")));
        added.insert(format!("{code}/{path}"), pack);
    }
    added.insert("sw.js".to_owned(), worker("root", "PACKS", json!(packs))?);
    site.files.extend(added);
    Ok(())
}

fn worker(name: &str, constant: &str, value: Value) -> Result<String> {
    let (shared, own) = (source("workers/pack.js")?, source(&format!("workers/{name}.js"))?);
    minify::script(&format!("{{ const {constant} = {value};\n{shared}\n{own} }}"))
}

/// The files of one language and those that all share, as deflated JSON in a quoted string. It is
/// named as a script, since a host that sent no scripts could not run the game.
fn pack(site: &Files, code: &str, languages: &[String]) -> Result<String> {
    let mut files = Vec::new();
    for (path, text) in &site.files {
        match path.split_once('/') {
            Some((folder, inner)) if folder == code => files.push((inner.to_owned(), text)),
            Some((folder, _)) if languages.iter().any(|other| other == folder) => {}
            _ => files.push((format!("../{path}"), text)),
        }
    }
    // They are stored in this order: no page before what it loads, and the game's page last.
    files.sort_by_key(|(path, _)| (path.ends_with(".html"), path == "index.html"));
    let deflated = deflate::compress_to_vec_zlib(&serde_json::to_vec(&files)?, 6);
    Ok(format!("\"{}\"", BASE64_STANDARD.encode(deflated)))
}

#[cfg(test)]
mod tests {
    use miniz_oxide::inflate;

    use super::*;

    #[test]
    fn a_pack_has_its_own_language_and_what_all_share_with_the_games_page_last() {
        let paths =
            "assets/a.css en/index.html en/learn/a.html en/style.css es/index.html index.html";
        let site =
            Files { files: paths.split(' ').map(|path| (path.into(), "é".into())).collect() };
        let pack = pack(&site, "en", &["en".into(), "es".into()]).unwrap();
        let deflated = BASE64_STANDARD.decode(pack.trim_matches('"')).unwrap();
        let files: Value =
            serde_json::from_slice(&inflate::decompress_to_vec_zlib(&deflated).unwrap()).unwrap();
        let wanted =
            ["../assets/a.css", "style.css", "learn/a.html", "../index.html", "index.html"];
        assert_eq!(files, json!(wanted.map(|path| [path, "é"])));
    }
}
