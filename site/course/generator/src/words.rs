//! One language's Fluent messages: everything on the pages that is not in a lesson.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::source::{Place, Source, Sources};

pub const ENGLISH: &str = "en";

pub struct Words {
    pub code: String,
    pub is_right_to_left: bool,
    bundle: FluentBundle<FluentResource>,
    /// Where each message starts.
    places: BTreeMap<String, Place>,
}

impl Words {
    /// Joins every `CODE.ftl` of the course, in whatever folder.
    pub fn read(code: &str, sources: &Sources) -> Result<Self> {
        let language: LanguageIdentifier =
            code.parse().map_err(|_| anyhow!("{code}.ftl: its name is not a language's code"))?;
        let is_right_to_left = language.character_direction() == CharacterDirection::RTL;
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Isolation keeps `b2` in order among Arabic words. Elsewhere it would only add bytes.
        bundle.set_use_isolating(is_right_to_left);
        let places = BTreeMap::new();
        let mut words = Self { code: code.to_owned(), is_right_to_left, bundle, places };
        for source in sources.ending_in(&format!("/{code}.ftl")) {
            words.add(source)?;
        }
        Ok(words)
    }

    fn add(&mut self, source: Source) -> Result<()> {
        let resource = FluentResource::try_new(source.text.to_owned())
            .map_err(|(_, errors)| source.line_at(errors[0].pos.start).error(&errors[0]))?;
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            // The parser keeps no positions, but each name is a slice of the resource's text.
            let place = source.line_at(name.as_ptr().addr() - resource.source().as_ptr().addr());
            if let Some(first) = self.places.insert(name.to_owned(), place.clone()) {
                return Err(place.error(format!("there is already a message {name}, at {first}")));
            }
        }
        self.bundle.add_resource_overriding(resource);
        Ok(())
    }

    /// Fails unless this language has just the messages that English has.
    pub fn compare(&self, english: &Self) -> Result<()> {
        for (has, lacks) in [(english, self), (self, english)] {
            let missing = has.places.iter().find(|(name, _)| !lacks.places.contains_key(*name));
            if let Some((name, place)) = missing {
                return Err(place.error(format!("{name} is missing from {}.ftl", lacks.code)));
            }
        }
        Ok(())
    }

    pub fn say(&self, name: &str, values: &[(&str, FluentValue)]) -> Result<String> {
        let pattern = self.pattern(name)?;
        let (values, mut errors) = (FluentArgs::from_iter(values.iter().cloned()), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        match errors.first() {
            Some(error) => Err(self.places[name].error(error)),
            None => Ok(text.into_owned()),
        }
    }

    /// The messages whose names start so, for a core to fill in: each `$value` is left as `{value}`.
    pub fn for_core(&self, prefix: &str, english: &Self) -> Result<Vec<(&str, String)>> {
        let mut messages = Vec::new();
        for (name, place) in self.places.iter().filter(|(name, _)| name.starts_with(prefix)) {
            let (text, values) = self.unfilled(name)?;
            let (_, wanted) = english.unfilled(name)?;
            if values != wanted {
                return Err(place.error(format!("{name} must have the same values as in English")));
            }
            messages.push((name.as_str(), text));
        }
        Ok(messages)
    }

    /// A message, and the values in it. Fluent writes a value that it is not given as `{$value}`.
    fn unfilled(&self, name: &str) -> Result<(String, BTreeSet<String>)> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.pattern(name)?, None, &mut errors);
        Ok((text.replace("{$", "{"), errors.iter().map(ToString::to_string).collect()))
    }

    fn pattern(&self, name: &str) -> Result<&Pattern<&str>> {
        let pattern = self.bundle.get_message(name).and_then(|message| message.value());
        pattern.with_context(|| format!("{}.ftl has no {name}", self.code))
    }

    /// `a1, b2, c3`.
    pub fn list(&self, items: impl IntoIterator<Item = impl ToString>) -> Result<String> {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        Ok(items.join(&self.say("list-comma", &[])?))
    }

    /// `255,168`.
    pub fn number(&self, number: u128) -> Result<String> {
        let (digits, separator) = (number.to_string(), self.say("thousands-separator", &[])?);
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        Ok(groups.collect::<Vec<_>>().join(&separator))
    }
}
