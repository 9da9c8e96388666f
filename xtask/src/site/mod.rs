//! Turns the sources into the files of the site.

mod check;
mod html;
mod minify;
mod offline;
mod packing;
mod shrink;
mod texts;
mod tokens;
mod trim;
mod wasm;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::project::web_source;
pub use check::{BYTE_LIMIT, check};
pub use packing::{pack, unpack};
use texts::Texts;
pub use texts::language;
pub use wasm::{compile, compile_with_line_tables};

/// In cascade order.
const STYLESHEETS: [&str; 10] = [
    "tokens", "layout", "controls", "words", "board", "coach", "panels", "windows", "themes",
    "forced",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    /// What `dist/` holds.
    Release,
    /// The same without a service worker or manifest, to be folded into one file.
    Standalone,
    /// The same again with none of the build's own rewriting, for a test to compare with.
    Plain,
    /// Quick to build, with panic messages, and reloading itself when it is rebuilt.
    Development,
}

/// A flat folder of text files, by name.
#[derive(Default, PartialEq)]
pub struct Site {
    pub files: BTreeMap<String, String>,
}

/// The wasm module and its glue, which are nearly all the time that a build takes.
pub type Core = (Vec<u8>, String);

/// What the learning site adds to its copies of the game, above the history.
#[derive(Default)]
pub struct Addition<'a> {
    pub markup: &'a str,
    pub style: &'a str,
}

pub fn assemble(flavour: Flavour, language: &words::Language) -> Result<Site> {
    assemble_around(&compile(flavour, language.code())?, flavour, language, Addition::default())
}

pub fn assemble_around(
    core: &Core,
    flavour: Flavour,
    language: &words::Language,
    addition: Addition,
) -> Result<Site> {
    const HISTORY: &str = r#"<section id="history""#;
    let texts = Texts::of(language)?;
    let (wasm, mut glue) = core.clone();
    let mut page = minify::markup(&texts.page);
    page = replace(&page, HISTORY, &format!("{}{HISTORY}", addition.markup))?;
    // The loader rides with the glue, since a request of its own would delay every first visit.
    glue += &web_source("js/boot.js")?;
    match flavour {
        Flavour::Release => glue += &web_source("js/offline.js")?,
        Flavour::Standalone | Flavour::Plain => {}
        Flavour::Development => {
            glue += &web_source("js/reload.js")?;
            page =
                replace(&page, "default-src 'none';", "default-src 'none'; connect-src 'self';")?;
        }
    }
    let styles = STYLESHEETS.iter().map(|name| web_source(&format!("css/{name}.css")));
    let styles = styles.chain([Ok(addition.style.to_owned())]);
    let mut style = minify::stylesheet(&styles.collect::<Result<String>>()?)?;
    let is_shipped = matches!(flavour, Flavour::Release | Flavour::Standalone);
    if is_shipped {
        style = tokens::shorten(&style)?;
    }

    let mut site = Site::default();
    for (name, text) in [
        ("glue.js", if is_shipped { minify::script(&glue)? } else { glue }),
        ("core.js", pack(&wasm)),
        ("style.css", style),
        ("icon.svg", minify::markup(&web_source("icon.svg")?)),
    ] {
        let hashed = name.replace('.', &format!(".{}.", content_hash(&text)));
        page = replace(&page, &format!("\"{name}\""), &format!("\"{hashed}\""))?;
        site.files.insert(hashed, text);
    }
    if flavour != Flavour::Plain {
        page = html::shorten(&page)?;
    }
    if flavour == Flavour::Release {
        offline::add_offline_support(&mut site, &page, &texts.manifest)?;
    }
    site.files.insert("index.html".to_owned(), page);
    Ok(site)
}

/// [`str::replace`] for text that must be there.
pub fn replace(text: &str, from: &str, to: &str) -> Result<String> {
    ensure!(text.contains(from), "expected to find {from}");
    Ok(text.replace(from, to))
}

fn content_hash(text: &str) -> String {
    Sha256::digest(text).iter().take(4).map(|byte| format!("{byte:02x}")).collect()
}

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut site = Self::default();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
            site.files.insert(path.strip_prefix(folder)?.display().to_string(), text);
        }
        Ok(site)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        for (name, text) in &self.files {
            fs::write(folder.join(name), text)?;
        }
        Ok(())
    }

    /// The name and text of the hashed file whose name starts with `stem`.
    pub fn asset(&self, stem: &str) -> Result<(&str, &str)> {
        let found = self.files.iter().find(|(name, _)| name.split('.').next() == Some(stem));
        let (name, text) = found.with_context(|| format!("there is no {stem} file"))?;
        Ok((name, text))
    }

    pub fn page(&self) -> Result<&str> {
        Ok(self.files.get("index.html").context("there is no index.html")?)
    }
}
