//! The templates, set up for one language. They escape all that is not marked as HTML.

use std::sync::Arc;

use anyhow::{Context, Result};
use fluent_bundle::FluentValue;
use minijinja::value::Kwargs;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value as Data};

use crate::source::Sources;
use crate::words::Words;

const FOLDER: &str = "site/learn/templates";

pub struct Templates<'a>(Environment<'a>);

impl<'a> Templates<'a> {
    pub fn new(
        sources: &'a Sources,
        words: &Arc<Words>,
        language: Data,
        languages: Data,
    ) -> Result<Self> {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        environment.set_trim_blocks(true);
        environment.set_lstrip_blocks(true);
        for name in sources.list(FOLDER) {
            environment.add_template(name, sources.get(&format!("{FOLDER}/{name}"))?.text)?;
        }
        environment.add_global("language", language);
        environment.add_global("languages", languages);
        environment.add_global("policy", Data::from_safe_string(policy(sources)?));
        let words = Arc::clone(words);
        environment.add_function("say", move |name: &str, values: Kwargs| {
            let said = say(&words, name, &values);
            said.map_err(|why| Error::new(ErrorKind::InvalidOperation, format!("{why:#}")))
        });
        Ok(Self(environment))
    }

    pub fn render(&self, name: &str, data: Data) -> Result<String> {
        let page = self.0.get_template(&format!("{name}.html"))?.render(data)?;
        // Indentation is for those who read the templates.
        let lines = page.lines().map(str::trim).filter(|line| !line.is_empty());
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }
}

fn say(words: &Words, name: &str, values: &Kwargs) -> Result<String> {
    let mut given = Vec::new();
    for key in values.args() {
        let value: Data = values.get(key)?;
        given.push((
            key,
            value.as_i64().map_or_else(|| value.to_string().into(), FluentValue::from),
        ));
    }
    words.say(name, &given)
}

/// The game's own Content Security Policy.
fn policy(sources: &Sources) -> Result<String> {
    let page = sources.get("site/web/index.html")?;
    let rest = page.text.split_once(r#"Content-Security-Policy" content=""#);
    let policy = rest.and_then(|(_, rest)| rest.split('"').next());
    let policy = policy.with_context(|| format!("{} has no policy", page.path))?;
    Ok(policy.split_whitespace().collect::<Vec<_>>().join(" "))
}
