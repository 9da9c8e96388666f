//! Fills the messages named `page-…` into the files that name them, as `{{page-title}}`.

use anyhow::{Context, Result, bail, ensure};

use crate::Language;
use crate::parse::Piece;

pub fn is_for_page(name: &str) -> bool {
    name.starts_with("page-")
}

impl Language {
    /// Fills in `template`, passing each text through `escape`. Besides messages, it may name
    /// `{{language}}` and `{{direction}}`.
    pub fn fill(&self, template: &str, escape: impl Fn(&str) -> String) -> Result<String> {
        let mut pieces = template.split("{{");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once("}}").context("a {{ is never closed")?;
            filled += &escape(&self.page_text(name)?);
            filled += rest;
        }
        Ok(filled)
    }

    /// Fails on a message for the page that none of `templates` names.
    pub fn check_all_used(&self, templates: &[&str]) -> Result<()> {
        for name in self.english.keys().filter(|name| is_for_page(name)) {
            let is_used =
                templates.iter().any(|template| template.contains(&format!("{{{{{name}}}}}")));
            ensure!(is_used, "the message {name} is unused");
        }
        Ok(())
    }

    fn page_text(&self, name: &str) -> Result<String> {
        match name {
            "language" => return Ok(self.code.clone()),
            "direction" => {
                return Ok(if self.is_right_to_left() { "rtl" } else { "ltr" }.to_owned());
            }
            _ => {}
        }
        let message = self.messages.get(name).filter(|_| is_for_page(name));
        let text = |piece: &Piece| match piece {
            Piece::Text(text) => Ok(text.clone()),
            _ => bail!("the message {name} is for the page, which has no values"),
        };
        message
            .with_context(|| format!("the message {name} is missing"))?
            .pieces
            .iter()
            .map(text)
            .collect()
    }
}
