//! The page and the manifest, with a language's words filled in.

use anyhow::Result;
use words::Language;

use super::replace;
use crate::project::{self, site_source, web_source};

/// Reads and checks a Fluent file.
pub fn language(code: &str) -> Result<Language> {
    Language::load(&project::words(), code)
}

pub struct Texts {
    pub page: String,
    pub manifest: String,
}

impl Texts {
    pub fn of(language: &Language) -> Result<Self> {
        let (page, manifest) = (web_source("index.html")?, web_source("manifest.webmanifest")?);
        let board = site_source("common/board.html")?;
        let page = replace(&page, "<!-- site/common/board.html -->", &board)?;
        language.check_all_used(&[&page, &manifest])?;
        Ok(Self {
            page: language.fill(&page, in_html)?,
            manifest: language.fill(&manifest, in_json)?,
        })
    }
}

pub fn in_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn in_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}
