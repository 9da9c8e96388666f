//! Checks that every link leads to a file of the site, and that no page is too heavy.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::source::{Place, Source};

/// For a page with all that it loads.
const BYTE_LIMIT: usize = 100_000;

pub struct Site<'a> {
    pub files: &'a BTreeMap<String, String>,
    /// The games and their downloads, which xtask adds.
    pub games: BTreeSet<String>,
}

impl Site<'_> {
    /// Checks a link on `page`, which was written at `place`.
    pub fn check_link(&self, page: &str, link: &str, place: &Place) -> Result<()> {
        let (path, id) = link.split_once('#').unwrap_or((link, ""));
        let target = resolve(page, path).unwrap_or_default();
        let is_there = match self.files.get(&target) {
            Some(text) => id.is_empty() || text.contains(&format!(" id=\"{id}\"")),
            None => self.games.contains(&target),
        };
        if is_there { Ok(()) } else { Err(place.error(format!("broken link: {link}"))) }
    }

    /// Checks the finished pages, for what their templates have added.
    pub fn check_pages(&self) -> Result<()> {
        let link = Regex::new(r#"^(\w+) [^>]*?\b(?:href|src)="([^"]*)""#)?;
        for (path, text) in self.files.iter().filter(|(path, _)| path.ends_with(".html")) {
            let (page, mut bytes, mut line) = (Source { path, text }, text.len(), 1);
            for tag in text.split('<') {
                let has_link = tag.contains("href=\"") || tag.contains("src=\"");
                if let Some(found) = has_link.then(|| link.captures(tag)).flatten() {
                    self.check_link(path, &found[2], &page.line(line))?;
                    let loaded = resolve(path, &found[2]).filter(|_| &found[1] != "a");
                    bytes += loaded.and_then(|name| self.files.get(&name)).map_or(0, String::len);
                }
                line += tag.matches('\n').count();
            }
            ensure!(bytes < BYTE_LIMIT, "{path}: {bytes} bytes, but it must be under {BYTE_LIMIT}");
        }
        Ok(())
    }
}

/// The path from the top of the site, unless the link climbs out of it.
fn resolve(page: &str, link: &str) -> Option<String> {
    let mut parts: Vec<&str> = page.split('/').collect();
    if !link.is_empty() {
        parts.pop();
        for part in link.split('/') {
            match part {
                ".." => drop(parts.pop()?),
                name => parts.push(name),
            }
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(page: &str, style: &str) -> Result<()> {
        let files =
            [("en/learn/a.html", page), ("en/learn/b.html", r#"<p id="end">"#), ("a.css", style)];
        let files = &files.map(|(path, text)| (path.to_owned(), text.to_owned())).into();
        Site { files, games: ["en/index.html".to_owned()].into() }.check_pages()
    }

    #[test]
    fn only_links_to_what_the_site_has_pass() {
        let page = |link| format!("<p>\n<a class=\"x\" href=\"{link}\">");
        for link in ["b.html", "b.html#end", "../index.html#moves=b2", "../../en/learn/b.html"] {
            check(&page(link), "").unwrap();
        }
        let outside = ["https://example.org/", "javascript:go()", "/a.css", "../../../a.css"];
        for link in ["c.html", "b.html#start", "#end", "../"].into_iter().chain(outside) {
            let error = check(&page(link), "").unwrap_err().to_string();
            assert_eq!(error, format!("en/learn/a.html:2: broken link: {link}"));
        }
    }

    #[test]
    fn a_page_is_weighed_with_what_it_loads() {
        let page = r#"<link rel="stylesheet" href="../../a.css">"#;
        check(page, &" ".repeat(BYTE_LIMIT - page.len() - 1)).unwrap();
        assert!(check(page, &" ".repeat(BYTE_LIMIT - page.len())).is_err());
    }
}
