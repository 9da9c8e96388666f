//! `cargo xtask bundle`: the whole game as one HTML file, with a policy that admits it by hashes.

use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::project;
use crate::ship::{self, BYTE_LIMIT, Files, Flavour, replace};

pub fn run(language: &str, out: &Path) -> Result<()> {
    let name = out.display();
    ensure!(out.extension().is_some_and(|end| end == "html"), "{name} must end in .html");
    ensure!(!path::absolute(out)?.starts_with(project::dist()), "{name} must be outside dist/");
    let language = ship::language(language)?;
    let page = page(&language)?;
    fs::write(out, &page).with_context(|| format!("cannot write {name}"))?;
    println!("Wrote {name}, {} bytes", page.len());
    Ok(())
}

pub fn page(language: &words::Language) -> Result<String> {
    let game = ship::assemble(Flavour::Standalone, language)?;
    let page = fold(&game)?;
    ensure!(page.len() < BYTE_LIMIT, "{} bytes: the bundle must be under {BYTE_LIMIT}", page.len());
    Ok(page)
}

fn fold(game: &Files) -> Result<String> {
    let mut page = game.page()?.to_owned();
    let mut inline = |stem: &str, link: &str, tag: &str| -> Result<String> {
        let (name, text) = game.asset(stem)?;
        ensure!(!text.contains(&format!("</{tag}")), "{name} would end its own <{tag}>");
        page = replace(&page, &link.replace("NAME", name), &format!("<{tag}>{text}</{tag}>"))?;
        Ok(format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))))
    };
    let scripts = [
        inline("glue", "<script src=NAME></script>", "script")?,
        inline("core", "<script defer fetchpriority=high src=NAME></script>", "script")?,
    ];
    let style = inline("style", "<link rel=stylesheet href=NAME>", "style")?;
    let (icon, drawing) = game.asset("icon")?;

    for (from, to) in [
        (icon, format!("\"data:image/svg+xml;base64,{}\"", BASE64_STANDARD.encode(drawing))),
        ("script-src 'self'", format!("script-src {}", scripts.join(" "))),
        ("style-src 'self'", format!("style-src {style}")),
        ("img-src 'self' data:; manifest-src 'self'", "img-src data:".to_owned()),
    ] {
        page = replace(&page, from, &to)?;
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_refuses_a_name_in_dist_or_of_another_kind() {
        let error = |out: &Path| run("en", out).unwrap_err().to_string();
        assert!(error(&project::dist().join("game.html")).ends_with("must be outside dist/"));
        assert_eq!(error(Path::new("Cargo.toml")), "Cargo.toml must end in .html");
    }
}
