//! What the compiler refuses, and how it fills in the page and packs the table.

mod meaning;
mod translations;

use super::*;
use crate::table::{Table, Unit};

const ENGLISH_FILE: &str = "
page-title = A <game>
# Also: $player
won = Won at { $cell } in { $moves ->
    [one] one move
   *[other] { $moves } moves
  }.
";

fn error(code: &str, source: &str) -> String {
    format!("{:#}", Language::new(code, ENGLISH_FILE, source).err().expect("it should be refused"))
}

#[test]
fn each_fault_of_a_translation_is_named() {
    let plural =
        |forms: &str| format!("page-title = T\nwon = {{ $moves ->\n{forms}\n *[other] z\n}}");
    for (code, source, complaint) in [
        ("zh", "won = a", "the message page-title is missing"),
        ("zh", "page-title = T\nwon = a\nlost = b", "the message lost is unused"),
        ("zh", "page-title = T\nwon = a\nwon = b", "the message won comes twice"),
        (
            "zh",
            "page-title = T\nwon = { $colour }",
            "in the message won: $colour is an unknown value",
        ),
        (
            "zh",
            "page-title = T\nwon = { $other }",
            "the message won uses $other, which it is not given",
        ),
        ("zh", "page-title = T\nwon = { $player }", "$player can only choose a wording"),
        ("zh", "page-title = T\nwon = { $player ->\n *[me] a\n}", "$player is never [me]"),
        ("zh", "page-title = T\nwon = { who }", "in the message won: the message who is missing"),
        ("zh", "page-title = T\nwon = { won }", "the message won refers to itself"),
        ("zh", "page-title = T\nwon = {", "in zh.ftl: line 2"),
        ("zh", &plural(" [one] a"), "[one] is no plural form of this language"),
        (
            "es",
            "page-title = T\nwon = { $moves }",
            "the message won lacks the plural forms of $moves",
        ),
        ("ar", &plural(" [1] a"), "the message won lacks the plural forms of $moves"),
        ("es", &plural(""), "in the message won: the plural form [one] of $moves is missing"),
        (
            "ar",
            &plural(" [zero] a\n [one] b\n [few] c\n [many] d"),
            "the plural form [two] of $moves is missing",
        ),
    ] {
        let error = error(code, source);
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn what_does_not_get_fluents_meaning_is_refused_by_name() {
    let count = |keys: &str| format!("{{ $moves ->\n {}\n}}", keys.replace(']', "] a\n"));
    for (wording, complaint) in [
        ("a\n-brand = b", "the term -brand is not supported"),
        ("{ -brand }", "the term -brand is not supported"),
        ("a\n .label = b", "the attribute won.label is not supported"),
        ("{ page-title.label }", "the attribute page-title.label is not supported"),
        ("{ NUMBER($moves) }", "the function NUMBER is not supported"),
        ("{ NUMBER($moves) ->\n *[other] a\n}", "the function NUMBER cannot choose"),
        ("{ \"a\" ->\n *[a] a\n}", "the text \"a\" cannot choose"),
        ("{ 1.50 }", "the number 1.50 in braces is not supported"),
        ("{ $cell ->\n *[a1] a\n}", "$cell cannot choose"),
        ("{ $cells } { $cells }", "$cells can be said only once"),
        ("{ $player ->\n [you] a\n *[you] b\n}", "the key [you] comes twice"),
        ("{ $player ->\n [other] a\n *[you] b\n}", "$player is never [other]"),
        (&count("[one] [one] *[other]"), "the key [one] comes twice"),
        (&count("[1] [01] *[other]"), "[01] is never chosen"),
        (&count("[one] [1] *[other]"), "[1] is never chosen"),
        (&count("*[other] [0]"), "[0] is never chosen"),
        (&count("[0] *[some]"), "[some] is no plural form"),
        (&count("[32] *[other]"), "[32] is no whole number from 0 to 31"),
        (&count("[-1] *[other]"), "[-1] is no whole number"),
        (&count("[1.0] *[other]"), "[1.0] is no whole number"),
        ("💡", "the message won has 💡, which is beyond 16 bits"),
        ("a\n# Part\nspare = b", "the part spare of en.ftl is unused"),
    ] {
        let source = format!("page-title = T\nwon = {wording}\n");
        let compiled = Language::new("en", &source, &source).and_then(|language| language.rust());
        let error = format!("{:#}", compiled.expect_err(wording));
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn the_docs_state_the_version_of_the_plural_rules() {
    let version = format!("CLDR {}", intl_pluralrules::CLDR_VERSION);
    assert!(include_str!("../../../../docs/languages.md").contains(&version));
}

#[test]
fn a_translation_may_have_parts_use_offered_values_and_come_from_windows() {
    let source = "\u{feff}page-title = T\r\nwho = { $player ->\r\n [you] 你\r\n *[other] 他\r\n}\r\nwon = { who }{ $moves }\r\n";
    let rust = Language::new("zh", ENGLISH_FILE, source).unwrap().rust().unwrap();
    assert!(
        rust.contains("pub fn won(&mut self, player: Player, cell: Cell, moves: u8)"),
        "{rust}"
    );
    assert!(!rust.contains("fn who") && !rust.contains("fn page_title"), "{rust}");
}

#[test]
fn the_page_is_filled_in_and_a_missing_or_unused_message_is_named() {
    let english = Language::new("en", ENGLISH_FILE, ENGLISH_FILE).unwrap();
    let fill = |template| {
        english.fill(template, |text| text.replace('<', "&lt;")).map_err(|error| error.to_string())
    };
    assert_eq!(
        fill("{{language}} {{direction}}: {{page-title}}!").as_deref(),
        Ok("en ltr: A &lt;game>!")
    );
    assert_eq!(fill("{{page-tilte}}").unwrap_err(), "the message page-tilte is missing");
    english.check_all_used(&["", "{{page-title}}"]).unwrap();
    assert_eq!(
        english.check_all_used(&[""]).unwrap_err().to_string(),
        "the message page-title is unused"
    );
}

fn expand(table: &Table, symbol: usize) -> Vec<Unit> {
    match table.units.get(symbol - 1) {
        Some(unit) => vec![*unit],
        None => {
            table.pairs[symbol - 1 - table.units.len()].map(|half| expand(table, half)).concat()
        }
    }
}

#[test]
fn packing_shortens_and_loses_nothing() {
    let lines = include_str!("mod.rs").lines();
    let messages: Vec<Vec<Unit>> =
        lines.map(|line| line.chars().map(Unit::Character).collect()).collect();
    let table = Table::pack(&messages);
    for (packed, message) in table.messages.iter().zip(&messages) {
        assert!(
            packed.iter().flat_map(|&symbol| expand(&table, symbol)).eq(message.iter().copied())
        );
    }
    assert!(
        table.symbols() <= 1 << table.bits
            && table.messages.concat().len() < messages.concat().len() / 2
    );
}
