//! Which values choose each wording. As in Fluent, the first key that matches wins, and the default
//! also takes whatever no key matches.

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::ast::{Variant, VariantKey};

use crate::values::{Keys, PluralForms, Value};

#[derive(Clone, PartialEq)]
pub enum Set {
    /// A bit for each count.
    Counts(u32),
    /// Some of a choice's keys.
    Keys(Vec<(&'static str, &'static str)>),
}

pub fn of_choice(value: Value, keys: Keys, variants: &[Variant<&str>]) -> Result<Vec<Set>> {
    let matches = |variant: &Variant<&str>| match keys.iter().position(|it| it.0 == key(variant)) {
        Some(place) => Ok(1 << place),
        None if variant.default && key(variant) == "other" => Ok(0),
        None => bail!("${} is never [{}]", value.name, key(variant)),
    };
    let members = |bits: u32| keys.iter().zip(0..).filter(move |(_, place)| bits >> place & 1 == 1);
    let set = |bits| Set::Keys(members(bits).map(|(key, _)| *key).collect());
    Ok(share_out(variants, matches)?.into_iter().map(set).collect())
}

pub fn of_count(value: Value, forms: &PluralForms, variants: &[Variant<&str>]) -> Result<Vec<Set>> {
    let matches = |variant: &Variant<&str>| match key(variant) {
        key if is_number(variant) => {
            let count = key.parse().ok().and_then(|count| 1_u32.checked_shl(count));
            count.with_context(|| format!("[{key}] is no whole number from 0 to 31"))
        }
        key => {
            let counts = forms.get(key).copied().or((key == "other").then_some(0));
            counts.with_context(|| format!("[{key}] is no plural form of this language"))
        }
    };
    let sets = share_out(variants, matches)?;
    if are_plural(variants) {
        // Fluent would fall back on the default, which is seldom good grammar.
        let covered = variants.iter().flat_map(matches).fold(0, |all, counts| all | counts);
        for (form, counts) in forms {
            ensure!(
                counts & !covered == 0,
                "the plural form [{form}] of ${} is missing",
                value.name
            );
        }
    }
    Ok(sets.into_iter().map(Set::Counts).collect())
}

/// A choice between exact numbers and all the rest is no matter of plural forms.
pub fn are_plural(variants: &[Variant<&str>]) -> bool {
    !variants.iter().any(is_number) || variants.iter().any(|it| !it.default && !is_number(it))
}

/// The bits that choose each variant, given those that its key `matches`.
fn share_out(
    variants: &[Variant<&str>],
    matches: impl Fn(&Variant<&str>) -> Result<u32>,
) -> Result<Vec<u32>> {
    let (mut left, mut sets) = (u32::MAX, Vec::new());
    for (place, variant) in variants.iter().enumerate() {
        let name = key(variant);
        ensure!(variants[..place].iter().all(|it| key(it) != name), "the key [{name}] comes twice");
        let set = matches(variant)? & left;
        ensure!(
            set != 0 || !is_number(variant),
            "[{name}] is never chosen: an earlier key takes it"
        );
        left &= !set;
        sets.push(set);
    }
    let with_rest =
        |(set, variant): (u32, &Variant<_>)| if variant.default { set | left } else { set };
    Ok(sets.into_iter().zip(variants).map(with_rest).collect())
}

fn key<'a>(variant: &Variant<&'a str>) -> &'a str {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

fn is_number(variant: &Variant<&str>) -> bool {
    matches!(variant.key, VariantKey::NumberLiteral { .. })
}
