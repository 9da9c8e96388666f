//! Checks that a built site is self-contained, strict and whole.

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

use super::{Site, content_hash, unpack};
use crate::project;

/// The site must be smaller than this, both on disk and with its core counted as raw wasm.
pub const BYTE_LIMIT: usize = 100_000;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' data:; manifest-src 'self'; base-uri 'none'; \
    form-action 'none'";

/// Files that browsers must find again under the same name after an update.
const UNHASHED: [&str; 3] = ["index.html", "manifest.webmanifest", "sw.js"];

/// A name, not an address: nothing is fetched from it.
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// What Chrome 97 or Safari 16.4 lacks and the minifiers let through, by the file's ending.
const TOO_NEW: [(&str, &str); 2] = [
    (
        ".css",
        concat!(
            r"@media[^{]*(not ?\(|\bor\b|[<>])|@(container|layer|scope|starting-style)|&",
            r"|\d([dl]v[hw]|cq[a-z]+|r?lh)\b|[{;](translate|rotate|scale):|subgrid",
            r"|(color-mix|light-dark|oklch|oklab)\(",
        ),
    ),
    (
        ".js",
        concat!(
            r"\busing \w+=|/[dgimsy]*v[dgimsy]*\.(test|exec)\(|structuredClone",
            r"|\.(toSorted|toReversed|groupBy|withResolvers|fromBase64|checkVisibility)\(",
        ),
    ),
];

pub fn check(site: &Site) -> Result<()> {
    let page = site.page()?;
    let meta = format!(r#"<meta http-equiv=Content-Security-Policy content="{POLICY}">"#);
    let before_policy = page.split_once(&meta).context("the page lacks its policy")?.0;
    forbid(before_policy, "<(script|link)", "loaded before the policy")?;
    forbid(page, r"<style|<script[^>]*>[^<]|\s(style|on[a-z]+)\s*=|javascript:", "inline")?;
    let ids = values(page, "id")?;
    for target in values(page, "src|href")? {
        let exists = match target.strip_prefix('#') {
            Some(id) => !id.is_empty() && ids.contains(&id),
            None => site.files.contains_key(target),
        };
        ensure!(exists, "the page links to {target:?}, which is missing");
    }

    let checkout = project::root().display().to_string();
    for (name, text) in &site.files {
        let hash_matches = name.split('.').nth(1) == Some(&content_hash(text));
        ensure!(hash_matches || UNHASHED.contains(&name.as_str()), "{name} has the wrong hash");
        let text = match name.starts_with("core.") {
            true => String::from_utf8_lossy(&unpack(text)?).into_owned(),
            false => text.replace(SVG_NAMESPACE, ""),
        };
        forbid(&text, r#"(https?:|wss?:|["'`(])//[\w.-]+"#, &format!("{name} has an outside URL"))?;
        let paths =
            format!(r"{}[/\\]|\.cargo[/\\]|registry[/\\]src", regex_lite::escape(&checkout));
        for (_, pattern) in TOO_NEW.iter().filter(|(ending, _)| name.ends_with(ending)) {
            forbid(&text, pattern, &format!("{name} is too new for the oldest browsers"))?;
        }
        forbid(&text, &paths, &format!("{name} has a path of this machine"))?;
    }
    Ok(())
}

/// The values of the attributes whose names match, whether they are quoted, bare or left out.
fn values<'a>(page: &'a str, names: &str) -> Result<Vec<&'a str>> {
    let tag = Regex::new(r#"<[a-zA-Z](?:[^>"]|"[^"]*")*>"#)?;
    let attribute = Regex::new(r#"\s([^\s=>]+)(?:="([^"]*)"|=([^\s>]*))?"#)?;
    let attributes = tag.find_iter(page).flat_map(|tag| attribute.captures_iter(tag.as_str()));
    Ok(attributes
        .filter(|found| names.split('|').any(|name| name == &found[1]))
        .map(|found| found.get(2).or(found.get(3)).map_or("", |value| value.as_str()))
        .collect())
}

fn forbid(text: &str, pattern: &str, complaint: &str) -> Result<()> {
    match Regex::new(&format!("(?i){pattern}"))?.find(text) {
        Some(found) => bail!("{complaint}: {}", found.as_str()),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::pack;

    fn site(body: &str, assets: &[(&str, &str)]) -> Site {
        let page = format!(r#"<meta http-equiv=Content-Security-Policy content="{POLICY}">"#);
        let mut site = Site { files: [("index.html".to_owned(), page + body)].into() };
        for (name, text) in assets {
            site.files.insert(name.replace('#', &content_hash(text)), text.to_string());
        }
        site
    }

    #[test]
    fn a_sound_site_passes() {
        let script = format!(r#"<script src="a.{}.js"></script>"#, content_hash("1"));
        let body = script + r##"<a href="#end"></a><p id="end"><a href=#top id=top></a>"##;
        check(&site(&body, &[("a.#.js", "1"), ("icon.#.svg", SVG_NAMESPACE)])).unwrap();
    }

    #[test]
    fn each_kind_of_bad_site_fails() {
        let edited = |from, to| {
            let page = site("", &[]).page().unwrap().replace(from, to);
            Site { files: [("index.html".to_owned(), page)].into() }
        };
        let leak = pack(project::root().join("site/src/lib.rs").to_str().unwrap().as_bytes());
        for (bad, complaint) in [
            (Site::default(), "no index.html"),
            (edited("style-src 'self'", "style-src 'unsafe-inline'"), "lacks its policy"),
            (edited("<meta", "<link><meta"), "before the policy"),
            (site("<script>go()</script>", &[]), "inline"),
            (site("<style></style>", &[]), "inline"),
            (site(r#"<p style="top:0">"#, &[]), "inline"),
            (site(r#"<p onClick="go()">"#, &[]), "inline"),
            (site(r#"<script src="/a.js"></script>"#, &[]), r#"links to "/a.js""#),
            (site("<script src=a.js defer></script>", &[]), r#"links to "a.js""#),
            (site("<script src></script>", &[]), r#"links to """#),
            (site(r#"<script src=""></script>"#, &[]), r#"links to """#),
            (site(r##"<a href="#"></a>"##, &[]), r##"links to "#""##),
            (site(r##"<a href="#end"></a><p data-id="end" id="ending">"##, &[]), "#end"),
            (site("", &[("a.#.css", "@import url(//example.com/a)")]), "outside URL"),
            (site("", &[("a.#.js", "fetch('https://example.com')")]), "outside URL"),
            (site("", &[("a.#.css", "@media not (min-width:5px){}")]), "too new"),
            (site("", &[("a.#.css", "a{height:2lh}")]), "too new"),
            (site("", &[("a.#.js", "{using a=b()}")]), "too new"),
            (site("", &[("a.00000000.js", "1")]), "wrong hash"),
            (site("", &[("core.#.js", &leak)]), "path of this machine"),
            (site("", &[("core.#.js", &pack(b"registry/src/a"))]), "path of this machine"),
        ] {
            let error = check(&bad).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
