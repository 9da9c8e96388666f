//! The project's commands. Each verb has a file of its name.

mod audit;
mod bench;
mod browsers;
mod build;
mod bundle;
mod command;
mod fonts;
mod gate;
mod lint;
mod live;
mod own_files;
mod preview;
mod program;
mod project;
mod serve;
mod server;
mod ship;
mod site;
mod size;
mod test;
mod toolchain;
mod verify;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser};

#[derive(Args, Debug, PartialEq)]
struct Language {
    /// The code of one of the Fluent files in site/game/words/
    #[arg(long = "lang", value_name = "CODE", default_value = words::ENGLISH)]
    code: String,
}

#[derive(Debug, Parser, PartialEq)]
#[command(bin_name = "cargo xtask", about = "Builds, serves and checks the game")]
enum Verb {
    /// Write the game to dist/ and check its size
    Build {
        #[command(flatten)]
        language: Language,
        /// Write to this folder instead. Only the files of an earlier build are replaced
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Write the whole game as one HTML file
    Bundle {
        #[command(flatten)]
        language: Language,
        #[arg(long, value_name = "NAME.html", default_value = "tic-tac-toe.html")]
        out: PathBuf,
    },
    /// Write the learning site to public/: the game in every language, with a course around it
    Site {
        /// Write to this folder instead. Only the files of an earlier build are replaced
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Serve a development build, rebuilding and reloading on every change
    Serve {
        #[command(flatten)]
        language: Language,
        /// Serve the learning site instead
        #[arg(long, conflicts_with = "code")]
        site: bool,
        #[arg(long, default_value_t = 5173)]
        port: u16,
    },
    /// Build dist/ and serve it unchanged
    Preview {
        #[command(flatten)]
        language: Language,
        /// Build and serve the learning site instead
        #[arg(long, conflicts_with = "code")]
        site: bool,
        #[arg(long, default_value_t = 4173)]
        port: u16,
    },
    /// Check formatting, clippy and the docs
    Lint,
    /// Run the native, wasm and end-to-end tests
    Test {
        /// Run them again on every change
        #[arg(long)]
        watch: bool,
        /// Run the slow tests too, and the long sweeps whole instead of sampling them
        #[arg(long)]
        full: bool,
        /// Build, and run only the browser tests that have this in their names
        #[arg(long, value_name = "NAME")]
        only: Option<String>,
    },
    /// Show where the bytes are, by source folder
    Size {
        /// By function instead
        #[arg(long)]
        functions: bool,
    },
    /// Measure the solver and the page
    Bench {
        /// Measure only the page
        #[arg(long)]
        page: bool,
        /// Measure the page of an earlier English build too, side by side
        #[arg(long, value_name = "DIR")]
        against: Option<PathBuf>,
    },
    /// The whole gate: lint, then test
    Verify {
        /// As for `test`
        #[arg(long)]
        full: bool,
    },
    /// Check accessibility, real servers, other browsers, the JS and CSS, and the engine as a package
    Audit,
}

fn main() -> ExitCode {
    let result = match Verb::parse() {
        Verb::Build { language, out } => build::run(&language.code, out.as_deref()).map(drop),
        Verb::Serve { language, site, port } => serve::run(&language.code, site, port),
        Verb::Site { out } => site::run(out.as_deref()).map(drop),
        Verb::Preview { language, site, port } => preview::run(&language.code, site, port),
        Verb::Lint => lint::run(),
        Verb::Test { watch, full, only } => test::run(watch, full, only.as_deref()),
        Verb::Verify { full } => verify::run(full),
        Verb::Audit => audit::run(),
        Verb::Bundle { language, out } => bundle::run(&language.code, &out),
        Verb::Size { functions } => size::run(functions),
        Verb::Bench { page, against } => bench::run(page, against.as_deref()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_verbs_and_flags_keep_their_meaning() {
        let parse =
            |words: &str| Verb::try_parse_from(format!("xtask {words}").split(' ')).unwrap();
        let english = || Language { code: "en".into() };
        for (words, verb) in [
            ("build", Verb::Build { language: english(), out: None }),
            ("bundle", Verb::Bundle { language: english(), out: "tic-tac-toe.html".into() }),
            ("bundle --out a.html", Verb::Bundle { language: english(), out: "a.html".into() }),
            ("serve", Verb::Serve { language: english(), site: false, port: 5173 }),
            ("serve --port 1", Verb::Serve { language: english(), site: false, port: 1 }),
            ("serve --site", Verb::Serve { language: english(), site: true, port: 5173 }),
            ("preview", Verb::Preview { language: english(), site: false, port: 4173 }),
            ("preview --port 1", Verb::Preview { language: english(), site: false, port: 1 }),
            ("preview --site", Verb::Preview { language: english(), site: true, port: 4173 }),
            ("site", Verb::Site { out: None }),
            ("site --out a", Verb::Site { out: Some("a".into()) }),
            ("lint", Verb::Lint),
            ("test", Verb::Test { watch: false, full: false, only: None }),
            ("test --watch", Verb::Test { watch: true, full: false, only: None }),
            ("test --full", Verb::Test { watch: false, full: true, only: None }),
            ("bench", Verb::Bench { page: false, against: None }),
            ("bench --page --against a", Verb::Bench { page: true, against: Some("a".into()) }),
            ("verify", Verb::Verify { full: false }),
            ("audit", Verb::Audit),
        ] {
            assert_eq!(parse(words), verb);
        }
    }
}
