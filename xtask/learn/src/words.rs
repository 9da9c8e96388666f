//! One language's Fluent messages: everything on the pages that is not in a lesson.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::source::{Place, Source};

pub const ENGLISH: &str = "en";

pub struct Words {
    pub code: String,
    pub is_right_to_left: bool,
    bundle: FluentBundle<FluentResource>,
    /// Where each message starts.
    places: BTreeMap<String, Place>,
}

impl Words {
    pub fn read(code: &str, source: Source) -> Result<Self> {
        let language: LanguageIdentifier =
            code.parse().map_err(|_| source.line(1).error("its name is not a language's code"))?;
        let resource = FluentResource::try_new(source.text.to_owned())
            .map_err(|(_, errors)| source.line_at(errors[0].pos.start).error(&errors[0]))?;
        let mut places = BTreeMap::new();
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            // The parser keeps no positions, but each name is a slice of the resource's text.
            let place = source.line_at(name.as_ptr().addr() - resource.source().as_ptr().addr());
            if places.insert(name.to_owned(), place.clone()).is_some() {
                return Err(place.error(format!("there is already a message {name}")));
            }
        }
        let is_right_to_left = language.character_direction() == CharacterDirection::RTL;
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Isolation keeps `b2` in order among Arabic words. Elsewhere it would only add bytes.
        bundle.set_use_isolating(is_right_to_left);
        bundle.add_resource_overriding(resource);
        Ok(Self { code: code.to_owned(), is_right_to_left, bundle, places })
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
        let pattern = self.bundle.get_message(name).and_then(|message| message.value());
        let pattern = pattern.with_context(|| format!("{}.ftl has no {name}", self.code))?;
        let (values, mut errors) = (FluentArgs::from_iter(values.iter().cloned()), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        match errors.first() {
            Some(error) => Err(self.places[name].error(error)),
            None => Ok(text.into_owned()),
        }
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
