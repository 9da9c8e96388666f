//! What the build asks of a lesson's cards and tasks, of its files, and of its diagrams' words.

use std::fs;

use super::*;

#[test]
fn a_task_that_is_not_of_its_lessons_skill_fails_at_its_line() {
    for (skill, moves, complaint) in [
        ("finish", "a1 b2", "X cannot finish a line"),
        ("finish", "a1 a2 b1 b2", "O has a threat"),
        ("finish", "a1 a2 b1 b2 c1", "the game is over"),
        ("block", "a1 a2 b1 b2", "best play is not a draw"),
        ("block", "b2", "O has no threat"),
        ("win-or-block", "c1 a1 c2 b3", "O has no threat"),
        ("fork", "c1 a1 c2 b3", "a fork is not X's quickest win"),
        ("stop-fork", "b2", "O has no fork to make"),
        ("stop-fork", "a2 c3 b2", "O has a threat"),
        ("opening", "b1 b2", "first or second move"),
        ("trap", "a1", "X has no trap to set"),
        ("four", "c1 a1 c2 b3", "not 5×5"),
        ("win", "b2", "X cannot force a win"),
        ("draw", "", "no move is wrong"),
        ("draw", "a1 a1", "the cell is already taken"),
    ] {
        let sources = edit(small_course(), &[BOARDS], "finish", skill);
        check(&edit(sources, &[BOARDS], "c1 a1 c2 b3", moves), BOARDS, 3, complaint);
    }
}

#[test]
fn a_task_that_repeats_another_or_is_missing_fails_at_a_line() {
    let third = |to| edit(small_course(), &[BOARDS], "task: b2 a1 c2 c3", to);
    check(
        &third("task: a1 c1 a2 b3"),
        BOARDS,
        5,
        "repeats site/course/lessons/0-extra/boards.txt:3",
    );
    check(&third(""), BOARDS, 1, "needs 6 tasks, not 5");
    check(&third("practice: step 1 set 1"), BOARDS, 5, "\"practice\" is none of");

    let boards = "site/course/lessons/3-win-before-you-block/boards.txt";
    let sources = edit(small_course(), &[boards], "b1 a3 b2 b3", "a2 a1 b2 b1");
    let sources = edit(sources, &[boards], "a1 a2 b2 c1 a3 c3", "c2 a1 b2 a2 b3");
    check(&sources, boards, 1, "some the block");
}

#[test]
fn a_card_that_would_bore_or_overflow_fails_at_its_line() {
    let both = |from, to: &str| edit(small_course(), &[ENGLISH, SPANISH], from, to);
    check(&both(" \"There.\"", ""), ENGLISH, 6, "the first card or the second must be an ask");
    check(
        &both(".\")\n", &format!(".\")\n{}", "![See.](one)\n".repeat(2))),
        ENGLISH,
        8,
        "too many",
    );
    check(&both("Where?", "Look. Think! Where?"), ENGLISH, 6, "at most 2 sentences");
    check(&edit(small_course(), &[SPANISH], "There.", &"格".repeat(49)), SPANISH, 6, "98 letters");
    check(&both("(two", "(one"), ENGLISH, 6, "O has a threat");
    let settings = edit(small_course(), &[BOARDS], "[two]", "[two]\nwatch: 1");
    check(&settings, BOARDS, 13, "cannot have \"watch: 1\"");
}

#[test]
fn asterisks_that_markdown_would_leave_fail_at_their_line() {
    for (from, line) in [("Some words.", 3), ("Where?", 6), ("There.", 6)] {
        let sources = edit(small_course(), &[SPANISH], from, "**我能赢吗？**能");
        check(&sources, SPANISH, line, "asterisks");
    }
    let sources = edit(small_course(), &[SPANISH], "There.", "问：**我能赢吗**？能");
    assert!(build(&sources).unwrap().files["es/learn/extra.html"].contains("<b>我能赢吗</b>"));
}

#[test]
fn files_as_windows_saves_them_give_the_same_site() {
    let (sources, folder) = (small_course(), tempfile::tempdir().unwrap());
    for (path, text) in &sources.0 {
        let path = folder.path().join(path);
        let is_written_by_authors = path
            .extension()
            .is_some_and(|end| ["md", "txt", "ftl"].iter().any(|known| end == *known));
        let text = match is_written_by_authors {
            true => format!("\u{feff}{}", text.replace('\n', "\r\n")),
            false => text.clone(),
        };
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path.with_file_name("Thumbs.db"), [0xd0, 0xcf, 0x11, 0xe0]).unwrap();
        fs::write(path, text).unwrap();
    }
    fs::write(folder.path().join("site/course/lessons/notes.txt"), "Ideas").unwrap();
    let saved = Sources::read(&folder.path().join("site")).unwrap();
    assert!(build(&saved).unwrap() == build(&sources).unwrap());
}

#[test]
fn a_diagrams_words_name_all_that_it_draws_and_nothing_else() {
    let claims = "X threatens: c1\nO threatens: c2\nwins in 1: c1\nresult: X wins";
    let sources = edit(small_course(), &[BOARDS], "wins in 1: c1", claims);
    let page = &build(&sources).unwrap().files["en/learn/extra.html"];
    let label = page.split("aria-label=\"A board").nth(1).and_then(|rest| rest.split('"').next());
    assert_eq!(
        label.unwrap(),
        " of 3 by 3. X at a1, b1. O at a2, b2. X to move. Last move: b2. \
         X threatens to win at c1. A line is drawn for X: a1, b1, c1. \
         O threatens to win at c2. A line is drawn for O: a2, b2, c2. Best, in a box: c1: win."
    );
}
