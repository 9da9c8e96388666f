//! Checks that every link leads to a file of the site.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use regex_lite::Regex;

use crate::source::{Place, Source};

pub struct Targets<'a> {
    pub files: &'a BTreeMap<String, String>,
    /// The games and the downloads, which xtask adds.
    pub added_later: BTreeSet<String>,
}

impl Targets<'_> {
    /// Checks a link on `page`, which was written at `place`.
    pub fn check_link(&self, page: &str, link: &str, place: &Place) -> Result<()> {
        let (path, id) = link.split_once('#').unwrap_or((link, ""));
        let target = resolve(page, path).unwrap_or_default();
        let is_there = match self.files.get(&target) {
            // A fragment such as `rules=win` is for the page's core to read, and names no element.
            Some(text) => {
                id.is_empty() || id.contains('=') || text.contains(&format!(" id=\"{id}\""))
            }
            None => self.added_later.contains(&target) || is_part_of_a_core(&target),
        };
        if is_there { Ok(()) } else { Err(place.error(format!("broken link: {link}"))) }
    }

    /// Checks the finished pages, for what their templates have added.
    pub fn check_pages(&self) -> Result<()> {
        let link = Regex::new(r#"^\w+ [^>]*?\b(?:href|src)="([^"]*)""#)?;
        for (path, text) in self.files.iter().filter(|(path, _)| path.ends_with(".html")) {
            let (page, mut line) = (Source { path, text }, 1);
            for tag in text.split('<') {
                let has_link = tag.contains("href=\"") || tag.contains("src=\"");
                if let Some(found) = has_link.then(|| link.captures(tag)).flatten() {
                    self.check_link(path, &found[1], &page.line(line))?;
                }
                line += tag.matches('\n').count();
            }
        }
        Ok(())
    }
}

/// xtask compiles the crate that such a file is named after.
fn is_part_of_a_core(path: &str) -> bool {
    path.starts_with("assets/") && (path.ends_with("-core.js") || path.ends_with("-glue.js"))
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

    fn check(page: &str) -> Result<()> {
        let files =
            [("en/learn/a.html", page), ("en/learn/b.html", r#"<p id="end">"#), ("a.css", "")];
        let files = &files.map(|(path, text)| (path.to_owned(), text.to_owned())).into();
        Targets { files, added_later: ["en/index.html".to_owned()].into() }.check_pages()
    }

    #[test]
    fn only_links_to_what_the_site_has_pass() {
        let page = |link| format!("<p>\n<a class=\"x\" href=\"{link}\">");
        for link in [
            "b.html",
            "b.html#end",
            "b.html#rules=win",
            "../index.html#moves=b2",
            "../../en/learn/b.html",
        ] {
            check(&page(link)).unwrap();
        }
        let outside = ["https://example.org/", "javascript:go()", "/a.css", "../../../a.css"];
        for link in ["c.html", "b.html#start", "#end", "../"].into_iter().chain(outside) {
            let error = check(&page(link)).unwrap_err().to_string();
            assert_eq!(error, format!("en/learn/a.html:2: broken link: {link}"));
        }
    }
}
