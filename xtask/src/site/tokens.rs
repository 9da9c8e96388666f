//! Gives the stylesheet's custom properties the shortest names.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use regex_lite::{Captures, Regex};

use crate::project;

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

/// Also writes each new name to `target/token-names.json`, for the tests that read tokens.
pub fn shorten(stylesheet: &str) -> Result<String> {
    let (short, names) = rename(stylesheet)?;
    fs::write(project::scratch("token-names.json"), serde_json::to_string_pretty(&names)?)?;
    Ok(short)
}

fn rename(stylesheet: &str) -> Result<(String, BTreeMap<String, String>)> {
    let property = Regex::new(r"([^\w-])(--[\w-]+)")?;
    let mut uses = BTreeMap::<String, usize>::new();
    for found in property.captures_iter(stylesheet) {
        *uses.entry(found[2].to_owned()).or_default() += 1;
    }
    let mut most_used: Vec<&String> = uses.keys().collect();
    most_used.sort_by_key(|&name| Reverse(uses[name]));
    let new_name = |(rank, name): (usize, &String)| (name.clone(), format!("--{}", letters(rank)));
    let names: BTreeMap<_, _> = most_used.into_iter().enumerate().map(new_name).collect();
    let renamed = |found: &Captures| format!("{}{}", &found[1], names[&found[2]]);
    Ok((property.replace_all(stylesheet, renamed).into_owned(), names))
}

fn letters(rank: usize) -> String {
    let last = char::from(LETTERS[rank % LETTERS.len()]);
    match rank / LETTERS.len() {
        0 => last.into(),
        rest => format!("{}{last}", letters(rest - 1)),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_use_is_renamed_but_not_a_kept_name_or_a_class() {
        let long = ".x--y{--a:0;--ink:red;--ink-2:var(--ink,var(--page));color:var(--ink)}";
        let (short, names) = rename(long).unwrap();
        assert_eq!(short, ".x--y{--b:0;--a:red;--c:var(--a,var(--d));color:var(--a)}");
        assert_eq!(names["--ink"], "--a");
    }

    #[test]
    fn no_two_ranks_share_a_name() {
        assert_eq!((0..5_000).map(letters).collect::<BTreeSet<_>>().len(), 5_000);
    }
}
