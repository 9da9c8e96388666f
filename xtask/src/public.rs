//! `cargo xtask site`: writes `public/`, the game in every language with the course around it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{self, Path};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, from_value};

use crate::site::{self, Addition, BYTE_LIMIT, Core, Flavour, Site};
use crate::{bundle, command, own_files, project};

/// The course's files, to which the games are then added.
pub struct Public {
    site: Site,
    /// The markup that leads to the course, for each language that has one.
    links: BTreeMap<String, String>,
}

pub fn run(out: Option<&Path>) -> Result<Site> {
    let folder = out.map_or(Ok(project::root().join("public")), path::absolute)?;
    ensure!(!folder.starts_with(project::dist()), "{} must be outside dist/", folder.display());
    // The course comes first, so that a fault in a lesson is told before the slow work.
    let mut public = Public::course()?;
    let known = BTreeSet::from_iter(words::languages(&project::words())?);
    for code in known.iter().filter(|&code| !public.links.contains_key(code)) {
        println!(
            "Leaving out {code}, which has no course: there is no site/learn/words/{code}.ftl"
        );
    }
    for code in Vec::from_iter(public.links.keys().cloned()) {
        let language = site::language(&code)?;
        public.add_game(&site::compile(Flavour::Release, &code)?, &language)?;
    }
    public.write(&folder)
}

impl Public {
    /// Runs the generator in `xtask/learn`, which prints its own complaints.
    pub fn course() -> Result<Self> {
        let mut cargo = command::cargo("run --locked --package learn -- site");
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
        ensure!(output.status.success(), "the course was not generated");
        let mut course: Value = serde_json::from_slice(&output.stdout)?;
        let site = Site { files: from_value(course["files"].take())? };
        Ok(Self { site, links: from_value(course["game_links"].take())? })
    }

    /// Adds a language's game and its download, if the course has that language.
    pub fn add_game(&mut self, core: &Core, language: &words::Language) -> Result<()> {
        let code = language.code();
        let Some(markup) = self.links.get(code) else { return Ok(()) };
        let style = &fs::read_to_string(project::root().join("site/learn/css/game-link.css"))?;
        let game =
            site::assemble_around(core, Flavour::Release, language, Addition { markup, style })?;
        let bytes: usize = game.files.values().map(String::len).sum();
        ensure!(bytes < BYTE_LIMIT, "{code}/: {bytes} bytes, but it must be under {BYTE_LIMIT}");

        let download = ("learn/tic-tac-toe.html".to_owned(), bundle::page(core, language)?);
        for (name, text) in game.files.into_iter().chain([download]) {
            let taken = self.site.files.insert(format!("{code}/{name}"), text);
            ensure!(taken.is_none(), "a page of the course would replace {code}/{name}");
        }
        Ok(())
    }

    pub fn write(self, folder: &Path) -> Result<Site> {
        own_files::replace(folder, &self.site.files)?;
        println!("Wrote {} files to {}", self.site.files.len(), folder.display());
        Ok(self.site)
    }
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
