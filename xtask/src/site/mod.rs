//! `cargo xtask site`: writes `public/`, the game in every language with the course around it.

mod archive;
mod offline;

use std::collections::BTreeMap;
use std::path::{self, Path};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, from_value};

use crate::ship::{self, Addition, BYTE_LIMIT, Files, Flavour, assets, minify};
use crate::{bundle, command, own_files, project};

/// Each file's bytes, by its path from the top of the site.
pub type Site = BTreeMap<String, Vec<u8>>;

pub fn run(out: Option<&Path>) -> Result<Site> {
    let folder = out.map_or(Ok(project::root().join("public")), path::absolute)?;
    ensure!(!folder.starts_with(project::dist()), "{} must be outside dist/", folder.display());
    let site = assemble()?;
    own_files::replace(&folder, &site)?;
    println!("Wrote {} files to {}", site.len(), folder.display());
    Ok(site)
}

pub fn assemble() -> Result<Site> {
    // The course comes first, so that a fault in a lesson is told before the slow work.
    let mut generated = generate()?;
    let mut pages = Files { files: from_value(generated["files"].take())? };
    let additions: BTreeMap<String, [String; 2]> = from_value(generated["game_additions"].take())?;
    assets::finish(&mut pages)?;
    add_slash_script(&mut pages)?;
    let (heaviest, bytes) = assets::weigh(&pages)?;
    println!("The heaviest page is {heaviest}: {bytes} bytes with all that it loads");

    let games = words::languages(&project::words())?;
    for code in additions.keys() {
        ensure!(games.contains(code), "the course is in {code}, but site/game/words/ is not");
    }
    for code in games {
        match additions.get(&code) {
            Some([link, setting]) => add_game(&mut pages, &code, link, setting)?,
            None => println!("Leaving out {code}, for which site/course/words/ has no file"),
        }
    }
    let languages = Vec::from_iter(additions.into_keys());
    let mut in_zip = archive::without_links_to_it(&pages)?;
    for files in [&mut pages, &mut in_zip] {
        offline::add_workers(files, &languages)?;
    }
    languages.iter().try_for_each(|code| weigh_game(&pages, code))?;
    let texts = pages.files.into_iter().map(|(path, text)| (path, text.into_bytes()));
    Ok(texts.chain([(archive::NAME.to_owned(), archive::zip(&in_zip)?)]).collect())
}

/// A hand-written file of `site/course/hosting/`.
fn source(name: &str) -> Result<String> {
    project::site_source(&format!("course/hosting/{name}"))
}

/// Runs the course's generator. Its complaint, which names a file and a line, becomes the error.
fn generate() -> Result<Value> {
    const GENERATOR: &str = "--locked --package course-generator";
    command::run(&mut command::cargo(&format!("build {GENERATOR}")))?;
    let mut cargo = command::cargo(&format!("run --quiet {GENERATOR} -- site"));
    let output = cargo.stdin(Stdio::null()).output().context("cannot start cargo")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Starts each page with `slash.js`. It comes before the policy, which so stays the game's own, and
/// which keeps a browser from fetching ahead by the wrong address.
fn add_slash_script(site: &mut Files) -> Result<()> {
    const POLICY: &str = "<meta http-equiv";
    let script = |is_folder| minify::script(&source("slash.js")?.replace("IS_FOLDER", is_folder));
    let (for_folder, for_page) = (script("true")?, script("false")?);
    for (path, page) in site.files.iter_mut().filter(|(path, _)| path.ends_with(".html")) {
        let script = if Path::new(path).ends_with("index.html") { &for_folder } else { &for_page };
        *page = ship::replace(page, POLICY, &format!("<script>{script}</script>{POLICY}"))?;
    }
    Ok(())
}

/// Adds a language's game, with the site's `link` and `setting` in it, and its download.
fn add_game(pages: &mut Files, code: &str, link: &str, setting: &str) -> Result<()> {
    let language = ship::language(code)?;
    let scripts = ["language.js", "place.js", "offline.js", "install.js"].map(source);
    let script = &scripts.into_iter().collect::<Result<String>>()?;
    let addition = Addition { link, setting, style: &source("game.css")?, script };
    let mut game = ship::assemble_with(Some(&addition), Flavour::WithLongHooks, &language)?;
    add_slash_script(&mut game)?;

    let download = ("learn/tic-tac-toe.html".to_owned(), bundle::page(&language)?);
    for (name, text) in game.files.into_iter().chain([download]) {
        let taken = pages.files.insert(format!("{code}/{name}"), text);
        ensure!(taken.is_none(), "a page of the course would replace {code}/{name}");
    }
    Ok(())
}

fn weigh_game(site: &Files, code: &str) -> Result<()> {
    let is_its_own = |path: &str| Path::new(path).parent() == Some(Path::new(code));
    let files = site.files.iter().filter(|(path, _)| is_its_own(path));
    let bytes: usize = files.map(|(_, text)| text.len()).sum();
    println!("The game in {code}/ is {bytes} bytes on disk");
    ensure!(bytes < BYTE_LIMIT, "{code}/: {bytes} bytes, but it must be under {BYTE_LIMIT}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_out_of_dist() {
        let error = run(Some(&project::dist().join("course"))).err().unwrap().to_string();
        assert!(error.ends_with("must be outside dist/"), "{error}");
    }
}
