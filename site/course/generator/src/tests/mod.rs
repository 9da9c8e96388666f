//! Spoils the real course in one way at a time, and checks what the build then says.

mod answers;
mod lessons;

use std::path::Path;

use anyhow::Result;

use crate::course::Course;
use crate::pages::{self, Output};
use crate::source::Sources;

const BOARDS: &str = "site/course/lessons/0-extra/boards.txt";
const ENGLISH: &str = "site/course/lessons/0-extra/en.md";
const SPANISH: &str = "site/course/lessons/0-extra/es.md";
const WORDS: &str = "site/course/words/es.ftl";

fn real_course() -> Sources {
    Sources::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()
}

/// The real course in two languages, with a new lesson before its own.
fn small_course() -> Sources {
    let mut sources = real_course();
    sources.0.retain(|path, _| {
        !path.ends_with(".ftl") || ["/en.ftl", "/es.ftl"].iter().any(|end| path.ends_with(end))
    });
    let boards = "skill: finish\ncover: one\n\
        task: c1 a1 c2 b3\ntask: b2 b1 a3 c2\ntask: b2 a1 c2 c3\n\
        task: a2 a1 a3 c3 b3\ntask: b1 c1 c2 a2 b3 c3\ntask: b1 a2 b2 b3 a3 c3\n\
        [one]\nmoves: a1 a2 b1 b2\nwins in 1: c1\n\
        [two]\nmoves: a1 a2 b1 c3\n";
    let text = "# Title\n\nSome words.\n\n![Play c1.](one)\n![Where?](two \"There.\")\n";
    for (path, text) in [(BOARDS, boards), (ENGLISH, text), (SPANISH, text)] {
        sources.0.insert(path.to_owned(), text.to_owned());
    }
    sources
}

fn edit(mut sources: Sources, paths: &[&str], from: &str, to: &str) -> Sources {
    for &path in paths {
        let text = sources.0.get_mut(path).unwrap();
        assert!(text.contains(from), "{path} lacks {from}");
        *text = text.replacen(from, to, 1);
    }
    sources
}

fn build(sources: &Sources) -> Result<Output> {
    pages::write(sources, &Course::read(sources)?)
}

#[track_caller]
fn check(sources: &Sources, path: &str, line: usize, complaint: &str) {
    let error = format!("{:#}", build(sources).err().expect("the build should fail"));
    assert!(error.contains(&format!("{path}:{line}: ")) && error.contains(complaint), "{error}");
}

fn line_of(path: &str, start: &str) -> usize {
    1 + real_course().0[path].lines().position(|line| line.starts_with(start)).unwrap()
}

#[test]
fn a_false_claim_of_any_kind_fails_at_its_line() {
    for (claim, truth) in [
        ("wins: c2", "false claim: c2 draws"),
        ("wins in 2: c1", "false claim: c1 wins in 1"),
        ("draws: c2 a3", "false claim: a3 loses in 1"),
        ("loses: the rest", "false claim: c1 wins in 1"),
        ("loses in 2: a3", "false claim: a3 loses in 1"),
        ("wins: a1", "a1 cannot be played"),
        ("X threatens: c2", "false claim: X threatens c1"),
        ("O threatens: none", "false claim: O threatens c2"),
        ("O threatens: c2 c3", "false claim: O threatens c2"),
        ("X forks at: c3", "false claim: X forks at none"),
        ("open lines through c3: 3", "false claim: c3 is on 2 open lines"),
        ("best play: c2", "false claim: c1 is better than c2"),
        ("best play:", "must go on to the end"),
        ("result: draw", "false claim: the result is \"X wins\""),
        ("looks good: c1", "not something that a diagram can claim"),
    ] {
        check(&edit(small_course(), &[BOARDS], "wins in 1: c1", claim), BOARDS, 11, truth);
    }
}

#[test]
fn an_illegal_move_fails_at_its_line() {
    for (moves, complaint) in [
        ("a1", "illegal move 4 (a1): the cell is already taken"),
        ("d4", "illegal move 4 (d4): the cell is off the board"),
        ("b2 c1 c2", "illegal move 6 (c2): the game is already over"),
    ] {
        check(
            &edit(small_course(), &[BOARDS], "b1 b2\n", &format!("b1 {moves}\n")),
            BOARDS,
            10,
            complaint,
        );
    }
}

#[test]
fn a_text_cannot_speak_of_what_is_not_proved() {
    for (from, to, line, complaint) in [
        ("Some words", "Then c2 wins", 3, "only a caption may name a cell"),
        ("Play c1", "Play c2", 5, "its diagram claims nothing of it"),
        ("(one)", "(three)", 5, "has no diagram three"),
        ("Some words", "{guess} games", 3, "there is no figure guess"),
        ("Some words.", "See ![this](one).", 3, "a line to itself"),
    ] {
        check(&edit(small_course(), &[ENGLISH], from, to), ENGLISH, line, complaint);
    }
}

#[test]
fn a_missing_or_unfaithful_translation_fails_at_a_line() {
    let mut untranslated = small_course();
    untranslated.0.remove(SPANISH);
    check(&untranslated, ENGLISH, 1, "0-extra/es.md is missing");
    let spanish = |from, to| edit(small_course(), &[SPANISH], from, to);
    let last = "![Where?](two \"There.\")";
    check(&spanish(last, ""), ENGLISH, 6, "missing from site/course/lessons/0-extra/es.md");
    check(&spanish("Some words.", ""), SPANISH, 5, "en.md:3 has a paragraph");
    check(&spanish("c1", "c2"), SPANISH, 5, r#"naming ["c2"], but"#);

    let words = |from, to| edit(small_course(), &[WORDS], from, to);
    let english = "site/course/words/en.ftl";
    check(
        &words("\nplay =", "\n# play ="),
        english,
        line_of(english, "play ="),
        "missing from es.ftl",
    );
    check(&words("\nplay =", "\nplay"), WORDS, line_of(WORDS, "play ="), "Expected");
    check(&words("\nplay =", "\nplay = { $x }"), WORDS, line_of(WORDS, "play ="), "$x");
}

#[test]
fn a_broken_link_fails_at_its_line() {
    let link = "See [this](opening.html).";
    let sources = edit(small_course(), &[ENGLISH, SPANISH], "Some words.", link);
    check(&sources, ENGLISH, 3, "broken link: opening.html");
}

#[test]
fn a_token_that_the_game_has_dropped_fails_at_its_use() {
    let sources = edit(small_course(), &["site/common/css/tokens.css"], "--small:", "--tiny:");
    let sheet = "site/course/css/page.css";
    check(
        &sources,
        sheet,
        line_of(sheet, "  font-size: var(--small)"),
        "no stylesheet has --small",
    );
    // The themes and the printed sheets assign this one too.
    let sources = edit(small_course(), &["site/common/css/tokens.css"], "--gold:", "--brass:");
    assert!(format!("{:#}", build(&sources).err().unwrap()).contains("no stylesheet has --gold"));
}

#[test]
fn a_cell_in_a_title_or_a_lessons_setting_in_a_page_fails_at_its_line() {
    check(&edit(small_course(), &[ENGLISH], "# Title", "# Play b2"), ENGLISH, 1, "b2: only");
    let page = "site/course/pages/solving/boards.txt";
    let mut sources = small_course();
    sources.0.get_mut(page).unwrap().insert_str(0, "skill: fork\n");
    check(&sources, page, 1, "only a lesson has \"skill:\"");
}

#[test]
fn a_new_lesson_needs_no_code_and_its_words_stay_text() {
    let markup = "<script>alert(1)</script> & {{ 6 * 7 }}";
    let mut sources = edit(small_course(), &[WORDS], "\nlearn = ", "\nlearn = <u>\"");
    sources = edit(sources, &[WORDS], "\nboard-size = ", "\nboard-size = \"><u>");
    let text = format!("# <u>Title\n\n{markup}\n\n![<u>Where?](two \"<u>There.\")\n");
    sources.0.extend([ENGLISH, SPANISH].map(|path| (path.to_owned(), text.clone())));

    let output = build(&sources).unwrap();
    let (contents, page) =
        (&output.files["es/learn/index.html"], &output.files["es/learn/extra.html"]);
    assert!(contents.contains(r#"href="extra.html""#));
    assert!(page.contains("&lt;script&gt;alert(1)&lt;/script&gt; &amp; {{ 6 * 7 }}"), "{page}");
    assert_eq!(
        page.matches("&lt;u&gt;").count(),
        11,
        "two titles, seven boards, a question, its answer"
    );
    assert!(output.game_additions["es"][0].contains("&lt;u&gt;&quot;"));
    assert!(output.files.values().all(|text| !text.contains("<u>") && !text.contains("<script>")));
}

#[test]
fn two_builds_give_the_same_bytes() {
    assert!(build(&real_course()).unwrap() == build(&real_course()).unwrap());
}
