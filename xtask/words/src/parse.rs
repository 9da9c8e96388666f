//! Reads one Fluent file into flat messages.
//!
//! A message that others refer to is a *part*: it is copied into them, and is no message itself.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::values::{Kind, Value, plural_forms};

pub type Messages = BTreeMap<String, Message>;

#[derive(Default)]
pub struct Message {
    pub pieces: Vec<Piece>,
    /// Those that it uses, and any that its comment offers to translations: `Also: $player`.
    pub values: BTreeSet<Value>,
    /// Those whose plural forms it tells apart.
    pub counted: BTreeSet<Value>,
}

pub enum Piece {
    Text(String),
    Value(Value),
    /// Up to the matching `End` is said only if the value is in the set, a Rust expression for bits.
    When(Value, String),
    End,
}

struct Reader<'a> {
    patterns: BTreeMap<&'a str, &'a ast::Pattern<&'a str>>,
    plural_forms: BTreeMap<String, u32>,
    parts: BTreeSet<&'a str>,
    /// The parts being copied just now.
    open: Vec<&'a str>,
    message: Message,
}

pub fn parse(code: &str, source: &str) -> Result<Messages> {
    // Windows editors may start a file with a byte order mark.
    let source = source.trim_start_matches('\u{feff}');
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        anyhow!("line {line}: {}", errors[0])
    })?;
    let mut reader = Reader {
        patterns: BTreeMap::new(),
        plural_forms: plural_forms(code)?,
        parts: BTreeSet::new(),
        open: Vec::new(),
        message: Message::default(),
    };
    let mut entries = Vec::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let name = message.id.name;
            let pattern =
                message.value.as_ref().with_context(|| format!("the message {name} is empty"))?;
            ensure!(
                reader.patterns.insert(name, pattern).is_none(),
                "the message {name} comes twice"
            );
            entries.push((name, pattern, &message.comment));
        }
    }
    let mut messages = Messages::new();
    for (name, pattern, comment) in entries {
        let read = reader.pattern(pattern).and_then(|()| reader.offered_values(comment));
        read.with_context(|| format!("in the message {name}"))?;
        messages.insert(name.to_owned(), std::mem::take(&mut reader.message));
    }
    messages.retain(|name, _| !reader.parts.contains(name.as_str()));
    Ok(messages)
}

impl<'a> Reader<'a> {
    fn offered_values(&mut self, comment: &Option<ast::Comment<&str>>) -> Result<()> {
        let lines = comment.iter().flat_map(|comment| &comment.content);
        for name in
            lines.filter_map(|line| line.strip_prefix("Also:")).flat_map(str::split_whitespace)
        {
            self.value(name.trim_start_matches('$'))?;
        }
        Ok(())
    }

    fn value(&mut self, name: &str) -> Result<Value> {
        let value = Value::named(name)?;
        self.message.values.insert(value);
        Ok(value)
    }

    fn pattern(&mut self, pattern: &'a ast::Pattern<&'a str>) -> Result<()> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    self.message.pieces.push(Piece::Text((*value).to_owned()))
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.inline(inline)?
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.select(selector, variants)?;
                }
            }
        }
        Ok(())
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>) -> Result<()> {
        let piece = match inline {
            InlineExpression::StringLiteral { value } => {
                Piece::Text(unescape_unicode_to_string(value).into())
            }
            InlineExpression::VariableReference { id } => {
                let value = self.value(id.name)?;
                ensure!(
                    !matches!(value.kind, Kind::Choice(..)),
                    "${} can only choose a wording",
                    id.name
                );
                Piece::Value(value)
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                let part = *self
                    .patterns
                    .get(id.name)
                    .with_context(|| format!("the part {} is missing", id.name))?;
                ensure!(!self.open.contains(&id.name), "the part {} refers to itself", id.name);
                self.parts.insert(id.name);
                self.open.push(id.name);
                self.pattern(part)?;
                self.open.pop();
                return Ok(());
            }
            _ => bail!("only text, values, choices and other messages may stand in braces"),
        };
        self.message.pieces.push(piece);
        Ok(())
    }

    fn select(
        &mut self,
        selector: &InlineExpression<&str>,
        variants: &'a [ast::Variant<&'a str>],
    ) -> Result<()> {
        let InlineExpression::VariableReference { id } = selector else {
            bail!("only a value can choose a wording")
        };
        let value = self.value(id.name)?;
        let sets = match value.kind {
            Kind::Choice(_, keys) => choice_sets(value, keys, variants)?,
            Kind::Count if let Some(sets) = exact_sets(variants) => sets,
            Kind::Count => {
                self.message.counted.insert(value);
                self.plural_sets(value, variants)?
            }
            _ => bail!("${} cannot choose a wording", value.name),
        };
        for (variant, set) in variants.iter().zip(sets) {
            self.message.pieces.push(Piece::When(value, set));
            self.pattern(&variant.value)?;
            self.message.pieces.push(Piece::End);
        }
        Ok(())
    }

    /// An exact number comes before a form, and the default takes only the form `other`.
    fn plural_sets(&self, value: Value, variants: &[ast::Variant<&str>]) -> Result<Vec<String>> {
        let exact = variants.iter().filter_map(number).fold(0, |all, set| all | set);
        let mut sets = Vec::new();
        for variant in variants {
            let form = self
                .plural_forms
                .get(key(variant))
                .copied()
                .or((key(variant) == "other").then_some(0));
            let set = number(variant).or(form.map(|counts| counts & !exact));
            sets.push(set.with_context(|| {
                format!("[{}] is no plural form of this language", key(variant))
            })?);
        }
        let covered = sets.iter().fold(0, |all, set| all | set);
        for (form, counts) in &self.plural_forms {
            ensure!(
                counts & !covered == 0,
                "the plural form [{form}] of ${} is missing",
                value.name
            );
        }
        Ok(sets.iter().map(|set| format!("{set:#x}")).collect())
    }
}

fn key<'a>(variant: &ast::Variant<&'a str>) -> &'a str {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

/// The set that holds just the variant's key, if that is a number.
fn number(variant: &ast::Variant<&str>) -> Option<u32> {
    1_u32.checked_shl(key(variant).parse().ok()?)
}

/// For a choice between exact numbers and all the rest, which is no matter of plural forms.
fn exact_sets(variants: &[ast::Variant<&str>]) -> Option<Vec<String>> {
    let exact = variants.iter().filter_map(number).reduce(|all, set| all | set)?;
    let set =
        |variant: &ast::Variant<&str>| if variant.default { Some(!exact) } else { number(variant) };
    variants.iter().map(|variant| Some(format!("{:#x}", set(variant)?))).collect()
}

/// The default takes every key that no other variant names.
fn choice_sets(
    value: Value,
    keys: &[(&str, &str)],
    variants: &[ast::Variant<&str>],
) -> Result<Vec<String>> {
    let set = |variant: &ast::Variant<&str>| {
        let is_known = keys.iter().any(|(name, _)| *name == key(variant));
        ensure!(is_known || key(variant) == "other", "${} is never [{}]", value.name, key(variant));
        let is_left =
            |name: &str| variant.default && variants.iter().all(|other| key(other) != name);
        let taken = keys.iter().filter(|(name, _)| *name == key(variant) || is_left(name));
        Ok(taken.fold("0".to_owned(), |set, (_, rust)| format!("{set} | 1 << {rust} as u32")))
    };
    variants.iter().map(set).collect()
}
