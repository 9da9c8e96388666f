//! Gives the shortest names to what only the styles know: custom properties and classes.
//! No script or core may name one of these.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use regex_lite::{Captures, Regex};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Each new name, by the old one.
pub type Names = BTreeMap<String, String>;

/// Takes minified texts, and returns the new names of the custom properties.
pub fn shorten(style: &mut String, page: &mut String) -> Result<Names> {
    let property = Regex::new(r"([^\w-]--)([\w-]+)")?;
    let properties = by_use(&property, style);
    *style = rename(&property, style, &properties);

    // A selector is what comes before a `{`. No value here has a brace in it.
    let (selector, class) = (Regex::new(r"[^{};]*\{")?, Regex::new(r"(\.)([a-z][\w-]*)")?);
    let selectors = String::from_iter(selector.find_iter(style).map(|found| found.as_str()));
    let classes = by_use(&class, &selectors);
    let in_selector = |found: &Captures| rename(&class, &found[0], &classes);
    *style = selector.replace_all(style, in_selector).into_owned();
    let listed = Regex::new(r#"([" ])([\w-]+)"#)?;
    let in_list = |found: &Captures| format!(" class={}", rename(&listed, &found[1], &classes));
    *page = Regex::new(r#" class=("[^"]*")"#)?.replace_all(page, in_list).into_owned();

    Ok(properties.into_iter().map(|(old, new)| (format!("--{old}"), format!("--{new}"))).collect())
}

/// In these patterns, the first group is what stands before a name, and the second is the name.
fn by_use(pattern: &Regex, text: &str) -> Names {
    shortest(pattern.captures_iter(text).map(|found| found[2].to_owned()), Case::Matters)
}

#[derive(Clone, Copy)]
pub enum Case {
    Matters,
    IsIgnored,
}

/// The name that is mentioned most gets the first of the new ones.
pub fn shortest(mentions: impl IntoIterator<Item = String>, case: Case) -> Names {
    let mut uses = BTreeMap::<String, usize>::new();
    for name in mentions {
        *uses.entry(name).or_default() += 1;
    }
    let mut most_used = Vec::from_iter(uses);
    most_used.sort_by_key(|&(_, count)| Reverse(count));
    let ranked = most_used.into_iter().enumerate();
    ranked.map(|(rank, (name, _))| (name, letters(rank, case))).collect()
}

fn rename(pattern: &Regex, text: &str, names: &Names) -> String {
    let renamed = |found: &Captures| match names.get(&found[2]) {
        Some(new) => format!("{}{new}", &found[1]),
        None => found[0].to_owned(),
    };
    pattern.replace_all(text, renamed).into_owned()
}

fn letters(rank: usize, case: Case) -> String {
    let alphabet = match case {
        Case::Matters => LETTERS,
        Case::IsIgnored => &LETTERS[..LETTERS.len() / 2],
    };
    let last = char::from(alphabet[rank % alphabet.len()]);
    match rank / alphabet.len() {
        0 => last.into(),
        rest => format!("{}{last}", letters(rest - 1, case)),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn shortened(style: &str, page: &str) -> (String, String, Names) {
        let (mut style, mut page) = (style.to_owned(), page.to_owned());
        let names = shorten(&mut style, &mut page).unwrap();
        (style, page, names)
    }

    #[test]
    fn the_most_used_property_gets_the_first_name() {
        let long = "#x--y{--a:0;--ink:red;--ink-2:var(--ink,var(--page));color:var(--ink)}";
        let (short, _, names) = shortened(long, "");
        assert_eq!(short, "#x--y{--b:0;--a:red;--c:var(--a,var(--d));color:var(--a)}");
        assert_eq!(names["--ink"], "--a");
    }

    #[test]
    fn classes_are_renamed_and_the_same_words_elsewhere_are_not() {
        let (style, page, _) = shortened(
            "@media (width:1.5em){.row p.wide{flex-flow:row;mask:url(a.row)}}",
            r#"<p class="wide row" role="row">row</p>"#,
        );
        assert_eq!(style, "@media (width:1.5em){.a p.b{flex-flow:row;mask:url(a.row)}}");
        assert_eq!(page, r#"<p class="b a" role="row">row</p>"#);
    }

    #[test]
    fn no_two_ranks_share_a_name() {
        let exact = (0..5_000).map(|rank| letters(rank, Case::Matters));
        let folded = (0..5_000).map(|rank| letters(rank, Case::IsIgnored).to_lowercase());
        assert_eq!(
            [BTreeSet::from_iter(exact).len(), BTreeSet::from_iter(folded).len()],
            [5_000; 2]
        );
    }
}
