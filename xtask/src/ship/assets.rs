//! Finishes the scripts and styles of the course's pages, and gives those pages their cores.
//!
//! A page names each such file as `assets/NAME`. It gets the core of a crate by naming
//! `assets/CRATE-glue.js` and `assets/CRATE-core.js`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};

use super::{BYTE_LIMIT, Files, Recipe, hashed_name, minify, pack, unpacked_size};
use crate::project::site_source;

const MENTION: &str = r"\bassets/[\w.-]+";
/// What every page runs. It rides with a page's glue, since a request of its own would delay the core.
const VISITOR: &str = "assets/visitor.js";

/// Afterwards every asset is minified and has its hash in its name.
pub fn finish(course: &mut Files) -> Result<()> {
    let visitor = course.files.get(VISITOR).context("the course has no script for its visitors")?;
    let scripts = visitor.clone() + &site_source("common/js/boot.js")?;
    for package in wanted_cores(course)? {
        let (wasm, glue) = Recipe::course(&package).compile()?;
        course.files.insert(format!("assets/{package}-core.js"), pack(&wasm));
        course.files.insert(format!("assets/{package}-glue.js"), glue + &scripts);
    }
    minify_and_hash(course)
}

fn wanted_cores(course: &Files) -> Result<BTreeSet<String>> {
    let core = Regex::new(r"\bassets/([\w-]+)-core\.js")?;
    let mentions = pages(course).flat_map(|(_, page)| core.captures_iter(page));
    Ok(mentions.map(|found| found[1].to_owned()).collect())
}

fn pages(course: &Files) -> impl Iterator<Item = (&String, &String)> {
    course.files.iter().filter(|(path, _)| path.ends_with(".html"))
}

fn minify_and_hash(course: &mut Files) -> Result<()> {
    let assets = course.files.extract_if(.., |path, _| path.starts_with("assets/"));
    let mut new_names = BTreeMap::new();
    for (path, text) in Vec::from_iter(assets) {
        let text = match path.rsplit('.').next() {
            Some("css") => minify::stylesheet(&text).with_context(|| path.clone())?,
            Some("js") if !path.ends_with("-core.js") => {
                minify::script(&text).with_context(|| path.clone())?
            }
            _ => text,
        };
        let hashed = hashed_name(&path, &text);
        course.files.insert(hashed.clone(), text);
        new_names.insert(path, hashed);
    }
    let mention = Regex::new(MENTION)?;
    let rename =
        |found: &Captures| new_names.get(&found[0]).map_or(&found[0], |new| new).to_owned();
    for (_, page) in course.files.iter_mut().filter(|(path, _)| path.ends_with(".html")) {
        *page = mention.replace_all(page, rename).into_owned();
    }
    Ok(())
}

/// Fails if a page, with all that it loads, is over the limit on disk or unpacked. Returns the
/// heaviest page, with its bytes.
pub fn weigh(course: &Files) -> Result<(String, usize)> {
    let load = Regex::new(r#"<(?:script|link|img)\b[^>]*\b(?:src|href)="([^"]+)""#)?;
    let mut weights = BTreeMap::new();
    for (path, text) in &course.files {
        weights.insert(path.as_str(), [text.len(), unpacked_size(text)?]);
    }
    let mut heaviest = (String::new(), 0);
    for (path, page) in pages(course) {
        let links = load.captures_iter(page).map(|found| resolve(path, &found[1]));
        let loaded = BTreeSet::from_iter(links.chain([path.clone()]));
        for (count, name) in ["on disk", "unpacked"].into_iter().enumerate() {
            let files = loaded.iter().filter_map(|file| weights.get(file.as_str()));
            let bytes: usize = files.map(|weight| weight[count]).sum();
            ensure!(
                bytes < BYTE_LIMIT,
                "{path}: {bytes} bytes {name}: it must be under {BYTE_LIMIT}"
            );
            if bytes > heaviest.1 {
                heaviest = (path.clone(), bytes);
            }
        }
    }
    Ok(heaviest)
}

/// The path from the top of the site. The generator has checked that the link stays within it.
fn resolve(page: &str, link: &str) -> String {
    let folders = Vec::from_iter(page.split('/'));
    let kept = folders.len().saturating_sub(1 + link.matches("../").count());
    [&folders[..kept], &[link.trim_start_matches("../")]].concat().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn course(files: &[(&str, &str)]) -> Files {
        Files { files: files.iter().map(|&(name, text)| (name.into(), text.into())).collect() }
    }

    #[test]
    fn an_asset_is_minified_and_its_pages_follow_its_new_name() {
        let page = |name| format!(r#"<link href="../{name}"><a href="a.css">"#);
        let mut built =
            course(&[("en/a.html", &page("assets/a.css")), ("assets/a.css", "p { top: 0px }")]);
        minify_and_hash(&mut built).unwrap();
        let hashed = hashed_name("assets/a.css", "p{top:0}");
        assert!(built == course(&[("en/a.html", &page(&hashed)), (&hashed, "p{top:0}")]));
    }

    #[test]
    fn a_page_is_weighed_with_what_it_loads_and_its_core_unpacked() {
        let page = r#"<link href="../../a.css"><script defer src="b.js"></script><a href="c.js">"#;
        let core = pack(&[0; 50_000]);
        let weigh_with = |style_bytes| {
            let style = " ".repeat(style_bytes);
            let files = [("a.css", &style), ("en/learn/b.js", &core), ("en/learn/c.js", &core)];
            let files = files.map(|(name, text)| (name, text.as_str()));
            weigh(&course(&[&files[..], &[("en/learn/a.html", page)]].concat()))
        };
        assert_eq!(weigh_with(49_999 - page.len()).unwrap(), ("en/learn/a.html".into(), 99_999));
        let error = weigh_with(50_000 - page.len()).unwrap_err().to_string();
        assert_eq!(error, "en/learn/a.html: 100000 bytes unpacked: it must be under 100000");
    }
}
