//! `cargo xtask serve`: a build that follows the sources. It never touches `dist/` or `public/`.

use anyhow::{Error, Result};

use crate::project::web_source;
use crate::server::Server;
use crate::ship::{self, Flavour};
use crate::site::{self, Site};
use crate::watch::Watch;

const RELOADER: &str = r#"<script src="/reload.js"></script>"#;

pub fn run(language: &str, whole_site: bool, port: u16) -> Result<()> {
    ship::language(language)?;
    let server = Server::start(port)?;
    let changes = Watch::new(&["engine", "site"])?;
    let mut files = Site::from([("index.html".to_owned(), Vec::new())]);
    loop {
        match if whole_site { site::assemble() } else { game(language) } {
            Ok(built) => {
                files = built;
                println!("Serving {}", server.url());
            }
            Err(error) => {
                eprintln!("error: {error:#}\nWaiting for a change, at {}", server.url());
                show_in_every_page(&error, &mut files);
            }
        }
        server.publish(&reloading(files.clone())?)?;
        changes.wait()?;
    }
}

fn game(language: &str) -> Result<Site> {
    let game = ship::assemble(Flavour::Development, &ship::language(language)?)?;
    Ok(game.files.into_iter().map(|(name, text)| (name, text.into_bytes())).collect())
}

fn pages(files: &mut Site) -> impl Iterator<Item = &mut Vec<u8>> {
    files.iter_mut().filter(|(path, _)| path.ends_with(".html")).map(|(_, page)| page)
}

fn show_in_every_page(error: &Error, files: &mut Site) {
    let complaint = ship::in_html(&format!("{error:#}"));
    let report = format!(
        "<!doctype html><html lang=en><head><meta charset=utf-8><title>The build failed</title>\
         </head><h1>The build failed</h1><pre style='white-space:pre-wrap;font-size:1.25rem'>\
         {complaint}</pre><p>Save a mended file, and this page comes back."
    );
    for page in pages(files) {
        *page = report.clone().into_bytes();
    }
}

/// Has each page reload itself when it changes.
fn reloading(mut files: Site) -> Result<Site> {
    for page in pages(&mut files) {
        *page = String::from_utf8(page.clone())?
            .replace("default-src 'none';", "default-src 'none'; connect-src 'self';")
            .replacen("</head>", &format!("{RELOADER}</head>"), 1)
            .into_bytes();
    }
    files.insert("reload.js".to_owned(), web_source("js/reload.js")?.into_bytes());
    // A worker would answer with the build that it had kept.
    for (_, worker) in files.iter_mut().filter(|(path, _)| path.ends_with("sw.js")) {
        *worker = b"skipWaiting()".to_vec();
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::*;

    #[test]
    fn a_failed_build_is_shown_as_text_in_a_page_that_reloads() {
        let mut files = Site::from(["en/a.html", "a.css"].map(|name| (name.into(), Vec::new())));
        show_in_every_page(&anyhow!("boards.txt:3: <b> is false"), &mut files);
        let files = reloading(files).unwrap();
        let page = String::from_utf8_lossy(&files["en/a.html"]);
        assert!(page.contains("boards.txt:3: &lt;b> is false") && page.contains(RELOADER));
        assert!(files["a.css"].is_empty() && files.contains_key("reload.js"));
    }
}
