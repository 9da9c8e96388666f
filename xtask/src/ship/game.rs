//! Puts the game's files together.

use std::fs;

use anyhow::Result;
use words::Language;

use super::hooks::Hooks;
use super::texts::Texts;
use super::{Files, Flavour, Recipe, hashed_name, html, minify, names, offline, pack, replace};
use crate::project::{self, site_source, web_source};

/// In cascade order.
const STYLESHEETS: &[&str] = &[
    "common/css/tokens.css",
    "common/css/buttons.css",
    "game/web/css/layout.css",
    "game/web/css/controls.css",
    "game/web/css/words.css",
    "common/css/board.css",
    "game/web/css/strip.css",
    "game/web/css/panels.css",
    "game/web/css/windows.css",
    "common/css/themes.css",
];
/// They ride with the glue, since a request of their own would delay every first visit.
const SCRIPTS: [&str; 4] =
    ["common/js/theme.js", "common/js/boot.js", "game/web/js/caret.js", "game/web/js/sheet.js"];

/// The folders of the Rust that names hooks.
const CORE_SOURCES: [&str; 2] = ["site/common/src", "site/game/src"];

/// What the learning site adds to its copies of the game. It brings their workers too.
pub struct Addition<'a> {
    /// Markup for the header.
    pub link: &'a str,
    /// Markup for the top of Settings.
    pub setting: &'a str,
    pub style: &'a str,
    pub script: &'a str,
}

pub fn assemble(flavour: Flavour, language: &Language) -> Result<Files> {
    assemble_with(None, flavour, language)
}

pub fn assemble_with(
    addition: Option<&Addition>,
    flavour: Flavour,
    language: &Language,
) -> Result<Files> {
    let Texts { mut page, manifest } = Texts::of(language)?;
    let mut style = STYLESHEETS.iter().map(|name| site_source(name)).collect::<Result<String>>()?;
    let mut scripts = SCRIPTS.iter().map(|name| site_source(name)).collect::<Result<String>>()?;
    let is_hosted = matches!(flavour, Flavour::Release | Flavour::WithLongHooks);
    let has_own_worker = is_hosted && addition.is_none();
    if has_own_worker {
        scripts += &web_source("js/offline.js")?;
    }
    if let Some(addition) = addition {
        page = replace(&page, "<!-- link -->", addition.link)?;
        page = replace(&page, "<!-- setting -->", addition.setting)?;
        style += addition.style;
        scripts += addition.script;
    }

    let recipe = Recipe::game(flavour, language.code());
    let (wasm, mut glue) = if flavour == Flavour::Release {
        let hooks = Hooks::of(&page, &core_source()?, &scripts)?;
        note_for_tests("hooks.json", serde_json::to_vec(&hooks.by_kind())?)?;
        page = hooks.shorten(&page)?;
        style = hooks.shorten(&style)?;
        recipe.compile_with_short(&hooks, &CORE_SOURCES)?
    } else {
        recipe.compile()?
    };
    glue += &scripts;
    page = minify::markup(&page);
    style = minify::stylesheet(&style)?;
    if is_hosted || flavour == Flavour::Standalone {
        glue = minify::script(&glue)?;
        let properties = names::shorten(&mut style, &mut page)?;
        if has_own_worker {
            note_for_tests("token-names.json", serde_json::to_vec(&properties)?)?;
        }
    }

    let mut game = Files::default();
    for (name, text) in [
        ("glue.js", glue),
        ("core.js", pack(&wasm)),
        ("style.css", style),
        ("icon.svg", minify::markup(&web_source("icon.svg")?)),
    ] {
        let hashed = hashed_name(name, &text);
        page = replace(&page, &format!("\"{name}\""), &format!("\"{hashed}\""))?;
        game.files.insert(hashed, text);
    }
    if flavour != Flavour::Plain {
        page = html::shorten(&page)?;
    }
    if is_hosted {
        offline::add_manifest(&mut game, &manifest)?;
    }
    if has_own_worker {
        offline::add_worker(&mut game, &page)?;
    }
    game.files.insert("index.html".to_owned(), page);
    Ok(game)
}

fn core_source() -> Result<String> {
    let mut source = String::new();
    for folder in CORE_SOURCES {
        for path in project::files_in(&project::root().join(folder))? {
            source += &fs::read_to_string(path)?;
        }
    }
    Ok(source)
}

/// The new names, for the tests that look for the old ones.
fn note_for_tests(file: &str, json: Vec<u8>) -> Result<()> {
    project::write(&project::scratch(file), json)
}
