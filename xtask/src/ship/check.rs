//! Checks that a built game is self-contained, strict and whole.

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

use super::{Files, content_hash, unpack};
use crate::project;

/// The game must be smaller than this, both on disk and with its core counted as raw wasm.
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

pub fn check(game: &Files) -> Result<()> {
    let page = game.page()?;
    let meta = format!(r#"<meta http-equiv=Content-Security-Policy content="{POLICY}">"#);
    let before_policy = page.split_once(&meta).context("the page lacks its policy")?.0;
    forbid(before_policy, "<(script|link)", "loaded before the policy")?;
    forbid(page, r"<style|<script[^>]*>[^<]|\s(style|on[a-z]+)\s*=|javascript:", "inline")?;
    let ids = values(page, "id")?;
    for target in values(page, "src|href")? {
        let exists = match target.strip_prefix('#') {
            Some(id) => !id.is_empty() && ids.contains(&id),
            None => game.files.contains_key(target),
        };
        ensure!(exists, "the page links to {target:?}, which is missing");
    }

    let checkout = project::root().display().to_string();
    for (name, text) in &game.files {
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
    use crate::ship::pack;

    fn game(body: &str, assets: &[(&str, &str)]) -> Files {
        let page = format!(r#"<meta http-equiv=Content-Security-Policy content="{POLICY}">"#);
        let mut game = Files { files: [("index.html".to_owned(), page + body)].into() };
        for (name, text) in assets {
            game.files.insert(name.replace('#', &content_hash(text)), text.to_string());
        }
        game
    }

    #[test]
    fn a_sound_game_passes() {
        let script = format!(r#"<script src="a.{}.js"></script>"#, content_hash("1"));
        let body = script + r##"<a href="#end"></a><p id="end"><a href=#top id=top></a>"##;
        check(&game(&body, &[("a.#.js", "1"), ("icon.#.svg", SVG_NAMESPACE)])).unwrap();
    }

    #[test]
    fn each_kind_of_bad_game_fails() {
        let edited = |from, to| {
            let page = game("", &[]).page().unwrap().replace(from, to);
            Files { files: [("index.html".to_owned(), page)].into() }
        };
        let leak = pack(project::root().join("site/game/src/lib.rs").to_str().unwrap().as_bytes());
        for (bad, complaint) in [
            (Files::default(), "no index.html"),
            (edited("style-src 'self'", "style-src 'unsafe-inline'"), "lacks its policy"),
            (edited("<meta", "<link><meta"), "before the policy"),
            (game("<script>go()</script>", &[]), "inline"),
            (game("<style></style>", &[]), "inline"),
            (game(r#"<p style="top:0">"#, &[]), "inline"),
            (game(r#"<p onClick="go()">"#, &[]), "inline"),
            (game(r#"<script src="/a.js"></script>"#, &[]), r#"links to "/a.js""#),
            (game("<script src=a.js defer></script>", &[]), r#"links to "a.js""#),
            (game("<script src></script>", &[]), r#"links to """#),
            (game(r#"<script src=""></script>"#, &[]), r#"links to """#),
            (game(r##"<a href="#"></a>"##, &[]), r##"links to "#""##),
            (game(r##"<a href="#end"></a><p data-id="end" id="ending">"##, &[]), "#end"),
            (game("", &[("a.#.css", "@import url(//example.com/a)")]), "outside URL"),
            (game("", &[("a.#.js", "fetch('https://example.com')")]), "outside URL"),
            (game("", &[("a.#.css", "@media not (min-width:5px){}")]), "too new"),
            (game("", &[("a.#.css", "a{height:2lh}")]), "too new"),
            (game("", &[("a.#.js", "{using a=b()}")]), "too new"),
            (game("", &[("a.00000000.js", "1")]), "wrong hash"),
            (game("", &[("core.#.js", &leak)]), "path of this machine"),
            (game("", &[("core.#.js", &pack(b"registry/src/a"))]), "path of this machine"),
        ] {
            let error = check(&bad).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
