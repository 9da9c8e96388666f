//! Reads one Fluent file into flat messages.
//!
//! A message that another names is copied into it. Whatever Fluent has and this file does not give
//! Fluent's meaning is refused.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::values::{Kind, PluralForms, Value, plural_forms};
use crate::variants::{self, Set};

pub type Messages = BTreeMap<String, Message>;

#[derive(Default)]
pub struct Message {
    pub pieces: Vec<Piece>,
    /// Those that it uses, and any that its comment offers to translations: `Also: $player`.
    pub values: BTreeSet<Value>,
    /// Those whose plural forms it tells apart.
    pub counted: BTreeSet<Value>,
    /// Whether its comment is `# Part`: the game never says it alone.
    pub is_part: bool,
    /// Whether another message names it.
    pub is_named: bool,
}

pub enum Piece {
    Text(String),
    Value(Value),
    /// Up to the matching `End` is said only if the value is in the set.
    When(Value, Set),
    End,
}

struct Reader<'a> {
    patterns: BTreeMap<&'a str, &'a ast::Pattern<&'a str>>,
    plural_forms: PluralForms,
    named: BTreeSet<&'a str>,
    /// The messages being copied just now.
    open: Vec<&'a str>,
    /// Whether the wording so far may have said the list of cells, which uses it up.
    has_listed: bool,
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
        named: BTreeSet::new(),
        has_listed: false,
        open: Vec::new(),
        message: Message::default(),
    };
    let mut entries = Vec::new();
    for entry in &resource.body {
        if let Entry::Term(term) = entry {
            bail!("the term -{} is not supported: make it a message", term.id.name);
        }
        if let Entry::Message(message) = entry {
            let name = message.id.name;
            if let Some(attribute) = message.attributes.first() {
                bail!("the attribute {name}.{} is not supported", attribute.id.name);
            }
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
        reader.has_listed = false;
        let read = reader.pattern(pattern).and_then(|()| reader.comment(comment));
        read.with_context(|| format!("in the message {name}"))?;
        messages.insert(name.to_owned(), std::mem::take(&mut reader.message));
    }
    for (name, message) in &mut messages {
        message.is_named = reader.named.contains(name.as_str());
    }
    Ok(messages)
}

impl<'a> Reader<'a> {
    fn comment(&mut self, comment: &Option<ast::Comment<&str>>) -> Result<()> {
        let lines = comment.iter().flat_map(|comment| &comment.content);
        self.message.is_part = lines.clone().any(|line| line.trim() == "Part");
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
                PatternElement::Placeable { expression } => self.expression(expression)?,
            }
        }
        Ok(())
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) -> Result<()> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => self.select(selector, variants),
        }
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
                if value.kind == Kind::Cells {
                    ensure!(!self.has_listed, "${} can be said only once", id.name);
                    self.has_listed = true;
                }
                Piece::Value(value)
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                let named = *self
                    .patterns
                    .get(id.name)
                    .with_context(|| format!("the message {} is missing", id.name))?;
                ensure!(!self.open.contains(&id.name), "the message {} refers to itself", id.name);
                self.named.insert(id.name);
                self.open.push(id.name);
                self.pattern(named)?;
                self.open.pop();
                return Ok(());
            }
            InlineExpression::Placeable { expression } => return self.expression(expression),
            other => bail!("{} is not supported", describe(other)),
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
            bail!("{} cannot choose a wording", describe(selector))
        };
        let value = self.value(id.name)?;
        let sets = match value.kind {
            Kind::Choice(_, keys) => variants::of_choice(value, keys, variants)?,
            Kind::Count => {
                self.message.counted.extend(variants::are_plural(variants).then_some(value));
                variants::of_count(value, &self.plural_forms, variants)?
            }
            _ => bail!("${} cannot choose a wording", value.name),
        };
        let (listed_before, mut any_lists) = (self.has_listed, false);
        for (variant, set) in variants.iter().zip(sets) {
            self.has_listed = listed_before;
            self.message.pieces.push(Piece::When(value, set));
            self.pattern(&variant.value)?;
            self.message.pieces.push(Piece::End);
            any_lists |= self.has_listed;
        }
        self.has_listed = any_lists;
        Ok(())
    }
}

fn describe(inline: &InlineExpression<&str>) -> String {
    match inline {
        InlineExpression::StringLiteral { value } => format!("the text \"{value}\""),
        InlineExpression::NumberLiteral { value } => format!("the number {value} in braces"),
        InlineExpression::FunctionReference { id, .. } => format!("the function {}", id.name),
        InlineExpression::TermReference { id, .. } => format!("the term -{}", id.name),
        InlineExpression::MessageReference { id, attribute: Some(attribute) } => {
            format!("the attribute {}.{}", id.name, attribute.name)
        }
        InlineExpression::MessageReference { id, .. } => format!("the message {}", id.name),
        InlineExpression::VariableReference { id } => format!("${}", id.name),
        InlineExpression::Placeable { .. } => "an expression in braces".to_owned(),
    }
}
