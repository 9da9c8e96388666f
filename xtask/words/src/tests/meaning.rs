//! The packed table must say what `fluent-bundle` says, for every message and every value.

use std::fs;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::compile::{Compiled, ISOLATES, slots};
use crate::page::is_for_page;
use crate::table::Unit;
use crate::values::{Kind, Value};
use crate::variants::Set;
use crate::{ENGLISH, Language, languages};

/// A value's name and text. Numbers are kept as text too.
type Argument = (Value, String);

/// The code and the Fluent source of each of the game's languages.
pub fn sources() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../site/game/words");
    let read = |code: &str| fs::read_to_string(folder.join(format!("{code}.ftl"))).unwrap();
    languages(&folder).unwrap().into_iter().map(|code| (code.clone(), read(&code))).collect()
}

pub fn english_source() -> String {
    sources().into_iter().find(|(code, _)| code == ENGLISH).unwrap().1
}

/// Every mix of choices and counts. Other values differ from each other, so that a swap shows.
fn every_case(values: impl Iterator<Item = Value>) -> Vec<Vec<Argument>> {
    let mut cases = vec![Vec::new()];
    for (place, value) in values.enumerate() {
        let texts: Vec<String> = match value.kind {
            Kind::Choice(_, keys) => keys.iter().map(|(key, _)| (*key).to_owned()).collect(),
            Kind::Count => (0..u32::BITS).map(|count| count.to_string()).collect(),
            Kind::Number => vec![(12_345 + place).to_string()],
            Kind::Cell | Kind::Name | Kind::Cells => vec![format!("a{place}")],
        };
        let with =
            |case: &Vec<Argument>, text: &String| [&case[..], &[(value, text.clone())]].concat();
        cases =
            cases.iter().flat_map(|case| texts.iter().map(move |text| with(case, text))).collect();
    }
    cases
}

fn by_fluent(bundle: &FluentBundle<FluentResource>, name: &str, case: &[Argument]) -> String {
    let arguments = case.iter().map(|(value, text)| (value.name, FluentValue::try_number(text)));
    let (pattern, mut errors) = (bundle.get_message(name).unwrap().value().unwrap(), Vec::new());
    let arguments = FluentArgs::from_iter(arguments);
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    assert_eq!(errors, [], "{name}");
    text
}

/// Follows the symbols as `site/game/src/words/text.rs` does.
fn by_table(compiled: &Compiled, name: &str, case: &[Argument]) -> String {
    let &(_, original, start) = compiled.starts.iter().find(|start| start.0 == name).unwrap();
    let argument = |slot| {
        let value = slots(original).nth(slot).unwrap();
        case.iter().find(|argument| argument.0 == value).unwrap()
    };
    let is_in = |set: &Set, text: &str| match set {
        Set::Counts(bits) => bits >> text.parse::<u32>().unwrap() & 1 == 1,
        Set::Keys(keys) => keys.iter().any(|(key, _)| *key == text),
    };
    let (mut said, mut skipping) = (String::new(), 0_u32);
    let symbols = compiled.symbols[start..].iter().take_while(|&&symbol| symbol != 0);
    for unit in symbols.flat_map(|&symbol| super::expand(&compiled.table, symbol)) {
        match unit {
            Unit::When { set, slot } => {
                skipping +=
                    u32::from(skipping > 0 || !is_in(&compiled.sets[set], &argument(slot).1));
            }
            Unit::End => skipping = skipping.saturating_sub(1),
            _ if skipping > 0 => {}
            Unit::Character(character) => said.push(character),
            Unit::Number { slot } => said += &argument(slot).1.parse::<u32>().unwrap().to_string(),
            Unit::Cell { slot } | Unit::Name { slot } => said += &argument(slot).1[..2],
            Unit::List => said += &case.iter().find(|it| it.0.kind == Kind::Cells).unwrap().1,
        }
    }
    said
}

/// Returns how many wordings were compared.
fn assert_same_meaning(code: &str, english: &str, source: &str) -> usize {
    let language = Language::new(code, english, source).unwrap();
    let compiled = language.compile().unwrap();
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(source.to_owned()).unwrap()).unwrap();
    // The two isolate values with different marks, and Fluent does so in every language.
    bundle.set_use_isolating(false);
    let mut compared = 0;
    for (name, original) in &language.english {
        for case in every_case(original.values.iter().copied()) {
            let ours = match is_for_page(name) {
                true => language.fill(&format!("{{{{{name}}}}}"), str::to_owned).unwrap(),
                false => by_table(&compiled, name, &case),
            };
            let [ours, fluents] =
                [ours, by_fluent(&bundle, name, &case)].map(|text| text.replace(ISOLATES, ""));
            assert_eq!(ours, fluents, "{code}: {name} with {case:?}");
            compared += 1;
        }
    }
    compared
}

#[test]
fn every_message_of_every_language_says_what_fluent_says() {
    for (code, source) in sources() {
        assert!(assert_same_meaning(&code, &english_source(), &source) > 1_000);
    }
}

#[test]
fn so_do_the_constructs_that_the_game_does_not_use_yet() {
    let source = r#"
page-title = { "{" }T{ "\u00e9\U01F4A1\"\\" }
real = { page-again } { $cell }
page-again = again
names-a-real-one = { real }, { { $other } }
numeric-default = { $count ->
    [0] none
   *[1] one, or any other
    [02] two
  }
number-before-form = { $count ->
    [1] just one
   *[0] none
    [one] another one
    [other] more
  }
default-first = { $player ->
   *[ai] the rest { $cells }
    [you] { $moves ->
       *[one] once { $cells }
        [other] often
      }
  }
lines =
    first
      indented

    last{ " " }
"#;
    // Portugal's plural rules differ from Brazil's, and in Icelandic 21 counts as one.
    for code in ["en", "pt", "pt-PT", "is"] {
        assert_eq!(assert_same_meaning(code, source, source), 5 + 32 + 32 + 5 * 32);
    }
    assert_same_meaning("en", source, &source.replace('\n', "\r\n"));
}
