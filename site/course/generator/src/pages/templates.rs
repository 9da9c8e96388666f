//! The templates, set up for one language. They escape all that is not marked as HTML.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use fluent_bundle::FluentValue;
use minijinja::value::Kwargs;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value as Data};
use regex_lite::Regex;

use crate::source::Sources;
use crate::words::Words;

pub struct Templates<'a>(Environment<'a>);

impl<'a> Templates<'a> {
    pub fn new(
        sources: &'a Sources,
        words: &Arc<Words>,
        english: &Arc<Words>,
        language: Data,
        languages: Data,
    ) -> Result<Self> {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        environment.set_trim_blocks(true);
        environment.set_lstrip_blocks(true);
        // A template goes by its file's name, in whatever folder of the course it lies.
        for file in sources.ending_in(".html") {
            let name = file.path.rsplit('/').next().unwrap_or_default();
            ensure!(environment.get_template(name).is_err(), "two templates are named {name}");
            environment.add_template(name, file.text)?;
        }
        environment.add_global("language", language);
        environment.add_global("languages", languages);
        environment.add_global("policy", Data::from_safe_string(policy(sources)?));
        environment.add_global("board_parts", Data::from_safe_string(board_parts(sources)?));
        let own = Arc::clone(words);
        environment.add_function("say", move |name: &str, values: Kwargs| {
            say(&own, name, &values).map_err(in_template)
        });
        let (own, english) = (Arc::clone(words), Arc::clone(english));
        environment.add_function("messages", move |prefix: &str| {
            own.for_core(prefix, &english).map(Data::from_serialize).map_err(in_template)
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

fn in_template(why: anyhow::Error) -> Error {
    Error::new(ErrorKind::InvalidOperation, format!("{why:#}"))
}

/// What goes inside a board that is played on, without its comments.
fn board_parts(sources: &Sources) -> Result<String> {
    let markup = sources.get("site/common/board.html")?.text;
    Ok(Regex::new("(?s)<!--.*?-->")?.replace_all(markup, "").into_owned())
}

/// The game's own Content Security Policy.
fn policy(sources: &Sources) -> Result<String> {
    let page = sources.get("site/game/web/index.html")?;
    let rest = page.text.split_once(r#"Content-Security-Policy" content=""#);
    let policy = rest.and_then(|(_, rest)| rest.split('"').next());
    let policy = policy.with_context(|| format!("{} has no policy", page.path))?;
    Ok(policy.split_whitespace().collect::<Vec<_>>().join(" "))
}
