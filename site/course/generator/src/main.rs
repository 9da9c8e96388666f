//! Generates the course: lessons, the test, the lab and the teachers' pages, in every language that it has.
//!
//! `cargo xtask site` runs this with the path of `site/`, and puts the games beside what it prints.
//! It is a program of its own so that xtask need not link the engine. `docs/site.md` has the formats.

mod article;
mod claim;
mod course;
mod diagram;
mod figures;
mod lesson;
mod links;
mod markdown;
mod openings;
mod pages;
mod picture;
mod sheet;
mod source;
mod style;
#[cfg(test)]
mod tests;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use course::Course;
use source::Sources;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let folder =
        PathBuf::from(std::env::args_os().nth(1).context("usage: course-generator PATH/TO/site")?);
    let sources = Sources::read(&folder)?;
    let output = pages::write(&sources, &Course::read(&sources)?)?;
    println!(
        "{}",
        serde_json::json!({ "files": output.files, "game_additions": output.game_additions })
    );
    Ok(())
}
