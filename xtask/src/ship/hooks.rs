//! Shortens the game's *hooks*: the private names by which its core, page and styles find each
//! other. They are ids, `data-*` attributes, and the actions that `data-do` names.
//!
//! Each must be written whole wherever it is used, and never put together from parts.

use std::collections::BTreeMap;

use anyhow::Result;
use regex_lite::{Captures, Regex};

use super::names::{Case, Names, shortest};

/// The handles of `docs/architecture.md`.
const KEPT_IDS: &str = "app coach history ladder link notice score status streak";
const KEPT_ATTRIBUTES: &str = "cell mark ready ring step theme value";

// In each pattern, the first group is what stands before a name, and the second is the name. An `=`
// after it makes it a key of a link, as in `#step=5`.
const ID: &str = r#"(#| (?:id|for|aria-describedby|aria-labelledby)=")([a-z][\w-]*=?)"#;
const ATTRIBUTE: &str = r"(\bdata-)([a-z][\w-]*)";
const ACTION: &str = r#"(\bdata-do="?)([\w-]+)"#;
const ROW_OF_ACTIONS: &str = r#"(")([\w-]+)(" => Action::)"#;

#[derive(Debug)]
pub struct Hooks {
    ids: Names,
    attributes: Names,
    actions: Names,
}

impl Hooks {
    /// `core` is its Rust source. A name that `scripts` has, in any form, is kept.
    pub fn of(page: &str, core: &str, scripts: &str) -> Result<Self> {
        let find = |pattern: &str, text: &str, kept: &str, script_forms: &[&str]| {
            let is_private = |name: &String| {
                let in_script = |form: &&str| scripts.contains(&form.replace("NAME", name));
                !kept.split(' ').any(|it| it == name) && !script_forms.iter().any(in_script)
            };
            let pattern = Regex::new(pattern)?;
            let names = pattern.captures_iter(text).map(|found| found[2].to_owned());
            anyhow::Ok(Vec::from_iter(names.filter(is_private)))
        };
        let ids = find(r#"( id=")([\w-]+)"#, page, KEPT_IDS, &["#NAME", r#"Id("NAME")"#])?;
        let attributes = find(ATTRIBUTE, core, KEPT_ATTRIBUTES, &["data-NAME", "dataset.NAME"])?;
        let actions = find(ACTION, page, "", &["data-do=NAME"])?;
        Ok(Self {
            ids: shortest(ids, Case::Matters),
            attributes: shortest(attributes, Case::IsIgnored),
            actions: shortest(actions, Case::Matters),
        })
    }

    /// For HTML, CSS and Rust alike.
    pub fn shorten(&self, source: &str) -> Result<String> {
        let mut text = source.to_owned();
        // Actions come first, while `data-do` still has its name.
        for (pattern, names) in [
            (ACTION, &self.actions),
            (ROW_OF_ACTIONS, &self.actions),
            (ID, &self.ids),
            (ATTRIBUTE, &self.attributes),
        ] {
            let renamed = |found: &Captures| {
                let name = names.get(&found[2]).map_or(&found[2], String::as_str);
                format!("{}{name}{}", &found[1], found.get(3).map_or("", |rest| rest.as_str()))
            };
            text = Regex::new(pattern)?.replace_all(&text, renamed).into_owned();
        }
        Ok(text)
    }

    pub fn by_kind(&self) -> BTreeMap<&str, &Names> {
        [("ids", &self.ids), ("attributes", &self.attributes), ("actions", &self.actions)].into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = r##"<p id="step" data-joy><label for="step" id="status"><i id="share">
        <button data-do="undo" value="#step" title="#step=5 step">"##;
    const CORE: &str = r##"at("#step [data-do=undo]").flag("data-joy").set("data-mark", "undo");
        "undo" => Action::Undo, "data-chosen""##;

    #[test]
    fn private_names_change_alike_in_every_source_and_others_stay() {
        let hooks = Hooks::of(PAGE, CORE, "find('#share').dataset.chosen").unwrap();
        assert_eq!(
            hooks.shorten(PAGE).unwrap(),
            r##"<p id="a" data-b><label for="a" id="status"><i id="share">
        <button data-a="a" value="#a" title="#step=5 step">"##
        );
        assert_eq!(
            hooks.shorten(CORE).unwrap(),
            r##"at("#a [data-a=a]").flag("data-b").set("data-mark", "undo");
        "a" => Action::Undo, "data-chosen""##
        );
        let style = hooks.shorten("#step[data-joy], #steps { color: #fff }").unwrap();
        assert_eq!(style, "#a[data-b], #steps { color: #fff }");
    }
}
