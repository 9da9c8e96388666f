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
        ("zh", "page-title = T\nwon = { who }", "in the message won: the part who is missing"),
        ("zh", "page-title = T\nwon = { won }", "the part won refers to itself"),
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

#[test]
fn packing_shortens_and_loses_nothing() {
    fn expand(table: &Table, symbol: usize) -> Vec<Unit> {
        match table.units.get(symbol - 1) {
            Some(unit) => vec![unit.clone()],
            None => {
                table.pairs[symbol - 1 - table.units.len()].map(|half| expand(table, half)).concat()
            }
        }
    }
    let lines = include_str!("tests.rs").lines();
    let messages: Vec<Vec<Unit>> =
        lines.map(|line| line.chars().map(Unit::Character).collect()).collect();
    let table = Table::pack(&messages);
    for (packed, message) in table.messages.iter().zip(&messages) {
        assert!(
            packed.iter().flat_map(|&symbol| expand(&table, symbol)).eq(message.iter().cloned())
        );
    }
    assert!(table.symbols() == 256 && table.messages.concat().len() < messages.concat().len() / 2);
}
