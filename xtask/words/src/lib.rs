//! Checks a language's Fluent file, and compiles it. No Fluent runtime ships.
//!
//! Messages named `page-…` are filled into the HTML and the manifest by xtask. The rest become a
//! table, and one typed method each, through the site's build script. English says which messages
//! there are, and which values each may use.

mod compile;
mod page;
mod parse;
mod rust;
mod table;
#[cfg(test)]
mod tests;
mod values;
mod variants;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use parse::{Messages, parse};

/// The language that all others translate.
pub const ENGLISH: &str = "en";
/// The environment variable that tells the site's build script which language to compile.
pub const LANGUAGE_SETTING: &str = "TIC_TAC_TOE_LANGUAGE";

/// A language that has every message of the English file, and nothing wrong in any.
pub struct Language {
    code: String,
    english: Messages,
    messages: Messages,
}

/// The codes of the languages in `folder`, in order.
pub fn languages(folder: &Path) -> Result<Vec<String>> {
    let mut codes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        codes.extend(name.to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort();
    Ok(codes)
}

impl Language {
    /// Reads and checks `folder/code.ftl`.
    pub fn load(folder: &Path, code: &str) -> Result<Self> {
        let known = languages(folder)?;
        let found = known.iter().find(|known| known.eq_ignore_ascii_case(code.trim()));
        let code = found.with_context(|| {
            format!("there is no language {code:?}: choose from {}", known.join(", "))
        })?;
        let read = |code: &str| fs::read_to_string(folder.join(format!("{code}.ftl")));
        Self::new(code, &read(ENGLISH)?, &read(code)?)
    }

    fn new(code: &str, english: &str, source: &str) -> Result<Self> {
        let mut english = parse(ENGLISH, english).context("in en.ftl")?;
        english.retain(|_, message| !(message.is_part && message.is_named));
        let checked = parse(code, source).and_then(|mut messages| {
            // A translation chooses its own parts.
            messages.retain(|name, message| english.contains_key(name) || !message.is_named);
            compare(&english, &messages, code)?;
            Ok(messages)
        });
        let messages = checked.with_context(|| format!("in {code}.ftl"))?;
        Ok(Self { code: code.to_owned(), english, messages })
    }

    /// As in the name of its file.
    pub fn code(&self) -> &str {
        &self.code
    }

    fn is_right_to_left(&self) -> bool {
        let id = self.code.parse::<unic_langid::LanguageIdentifier>();
        id.is_ok_and(|id| id.character_direction() == unic_langid::CharacterDirection::RTL)
    }
}

fn compare(english: &Messages, messages: &Messages, code: &str) -> Result<()> {
    let has_plurals = values::plural_forms(code)?.len() > 1;
    for (name, original) in english {
        ensure!(!original.is_part, "the part {name} of en.ftl is unused");
        let message =
            messages.get(name).with_context(|| format!("the message {name} is missing"))?;
        if let Some(value) = message.values.difference(&original.values).next() {
            anyhow::bail!("the message {name} uses ${}, which it is not given", value.name);
        }
        let uncounted = original
            .counted
            .intersection(&message.values)
            .find(|value| !message.counted.contains(value));
        if let Some(value) = uncounted.filter(|_| has_plurals) {
            anyhow::bail!("the message {name} lacks the plural forms of ${}", value.name);
        }
    }
    for name in messages.keys() {
        ensure!(english.contains_key(name), "the message {name} is unused");
    }
    Ok(())
}
