//! The values that a message may name, and the Rust type of each.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// Each key of a choice, beside its Rust value.
pub type Keys = &'static [(&'static str, &'static str)];
/// A language's plural forms by their names in Fluent, each with a bit for each count that takes it.
pub type PluralForms = BTreeMap<String, u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A variant of the named type, to choose a wording by.
    Choice(&'static str, Keys),
    Cell,
    /// A letter and a digit that may name no cell.
    Name,
    Cells,
    /// Under 32, so that the plural forms are a set of bits.
    Count,
    Number,
}

const PLAYER: Kind = Kind::Choice(
    "Player",
    &[
        ("you", "Player::You"),
        ("ai", "Player::Ai"),
        ("x", "Player::X"),
        ("o", "Player::O"),
        ("friend", "Player::Friend"),
    ],
);
const MARK: Kind = Kind::Choice("Mark", &[("x", "Mark::X"), ("o", "Mark::O")]);
const SIZE: Kind = Kind::Choice("Size", &[("three", "Size::Three"), ("five", "Size::Five")]);
const LEVEL: Kind = Kind::Choice(
    "Level",
    &[("easy", "Level::Easy"), ("medium", "Level::Medium"), ("hard", "Level::Hard")],
);
const KEY: Kind = Kind::Choice(
    "Key",
    &[
        ("size", "Key::Size"),
        ("first", "Key::First"),
        ("you", "Key::You"),
        ("vs", "Key::Vs"),
        ("coach", "Key::Coach"),
        ("puzzle", "Key::Puzzle"),
        ("marks", "Key::Marks"),
        ("moves", "Key::Moves"),
        ("day", "Key::Day"),
        ("step", "Key::Step"),
        ("set", "Key::Set"),
    ],
);
const YES_OR_NO: Kind = Kind::Choice("bool", &[("yes", "true"), ("no", "false")]);

/// In the order in which a message's method takes them. `docs/languages.md` says what each means.
const VALUES: &[(&str, Kind)] = &[
    ("player", PLAYER),
    ("opponent", PLAYER),
    ("mark", MARK),
    ("size", SIZE),
    ("level", LEVEL),
    ("key", KEY),
    ("friends", YES_OR_NO),
    ("cell", Kind::Cell),
    ("other", Kind::Cell),
    ("name", Kind::Name),
    ("cells", Kind::Cells),
    ("moves", Kind::Count),
    ("count", Kind::Count),
    ("step", Kind::Number),
    ("set", Kind::Number),
    ("number", Kind::Number),
    ("total", Kind::Number),
    ("best", Kind::Number),
    ("solved", Kind::Number),
    ("draws", Kind::Number),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value {
    order: usize,
    pub name: &'static str,
    pub kind: Kind,
}

impl Value {
    pub fn named(wanted: &str) -> Result<Self> {
        let found = VALUES.iter().enumerate().find(|(_, (name, _))| *name == wanted);
        let (order, &(name, kind)) =
            found.with_context(|| format!("${wanted} is an unknown value"))?;
        Ok(Self { order, name, kind })
    }

    pub fn rust_type(self) -> &'static str {
        match self.kind {
            Kind::Choice(name, _) => name,
            Kind::Cell => "Cell",
            Kind::Name => "[u8; 2]",
            Kind::Cells => "Cells",
            Kind::Count => "u8",
            Kind::Number => "u32",
        }
    }
}

pub fn plural_forms(code: &str) -> Result<PluralForms> {
    let id: LanguageIdentifier =
        code.parse().with_context(|| format!("{code} is no language code"))?;
    let language = LanguageIdentifier::from_parts(id.language, None, None, &[]);
    // A region may have rules of its own, as Portugal has.
    let rules = PluralRules::create(id, PluralRuleType::CARDINAL)
        .or_else(|_| PluralRules::create(language, PluralRuleType::CARDINAL))
        .map_err(|_| anyhow!("the plural rules of {code} are not known"))?;
    let mut forms = BTreeMap::new();
    for count in 0..u32::BITS {
        let form = rules.select(count).map_err(|error| anyhow!(error))?;
        *forms.entry(format!("{form:?}").to_lowercase()).or_default() |= 1 << count;
    }
    Ok(forms)
}
