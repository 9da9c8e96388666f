//! The ladder of puzzles, sets of six, and a teacher's exercises.

use browser_tests::{Launch, Page};

/// On step 1: the cell that finishes X's line or else blocks O's, and a cell that does not.
fn right_and_wrong_cell(page: &Page) -> [String; 2] {
    const LINES: [&str; 8] =
        ["a1b1c1", "a2b2c2", "a3b3c3", "a1a2a3", "b1b2b3", "c1c2c3", "a1b2c3", "c1b2a3"];
    let empty = page.cells("[data-cell]:not([data-mark])");
    let mark = if page.status() == "Win in 1" { "x" } else { "o" };
    let marks = page.cells(&format!("[data-cell][data-mark={mark}]"));
    let has_two = |line: &str| marks.split(' ').filter(|cell| line.contains(cell)).count() == 2;
    let (right, wrong): (Vec<_>, Vec<_>) = empty
        .split(' ')
        .partition(|cell| LINES.iter().any(|line| line.contains(cell) && has_two(line)));
    [right[0], wrong[0]].map(str::to_owned)
}

fn press(page: &Page, button: &str) {
    page.press(button);
    page.advance(0);
}

#[test]
fn a_child_fails_tries_again_climbs_a_step_and_finds_it_after_a_reload() {
    let page = Launch::from_disk().open();
    page.play("a1");
    let real = (page.board(), page.text("#score"));
    press(&page, "Puzzles");
    assert_eq!(
        [page.status(), page.text("#ladder"), page.text("#coach")],
        ["Win in 1", "Step 1 of 8 · Solved: 0", "You play X. Finish your line."]
    );
    assert_eq!(page.buttons("[data-next], [data-do=show]"), [""; 0]);

    let start = page.board();
    page.play(&right_and_wrong_cell(&page)[1]);
    assert_eq!(page.status(), "Not quite");
    assert_eq!(page.buttons("[data-next]"), ["Try again"]);
    assert!(
        page.text("#coach").contains("missed a win")
            && !page.attribute("#threats-x", "d").is_empty()
    );
    press(&page, "Try again");
    assert_eq!(page.board(), start);

    // The second try does not count towards the three.
    let mut tasks = Vec::new();
    for stars in ["0", "1", "2", "3"] {
        let climbs = stars == "3";
        tasks.push(page.status());
        page.play(&right_and_wrong_cell(&page)[0]);
        assert_eq!([page.status(), page.attribute("#ladder", "data-run")], ["Solved!", stars]);
        assert!(page.holds("$('[data-joy]')"));
        assert_eq!(
            page.tones().pop().unwrap(),
            if climbs { "sine 1568 120" } else { "sine 784 120" }
        );
        assert_eq!(page.text("#note") == "Three stars! You go up a step.", climbs);
        assert_eq!(
            page.spoken().join(" ").matches("You go up a step").count(),
            usize::from(climbs)
        );
        press(&page, "Next puzzle");
    }
    assert!(tasks.contains(&"Find the draw".to_owned()), "{tasks:?}");
    assert!(page.text("#coach").contains("fork"), "{}", page.text("#coach"));
    press(&page, "Back to my game");
    assert_eq!(((page.board(), page.text("#score")), page.history().len()), (real, 0));

    page.reload();
    press(&page, "Puzzles");
    assert_eq!(page.text("#ladder"), "Step 2 of 8 · Solved: 4");
}

#[test]
fn a_teachers_link_sets_o_a_win_to_find() {
    let page = Launch::from_disk().link("#first=o&moves=a1b1&puzzle=1").open();
    page.advance(0);
    assert_eq!([page.status(), page.attribute("#turn", "data-player")], ["Win in 3", "o"]);
    assert_eq!(page.buttons("[data-do=easier], [data-do=easier] ~ *"), [""; 0]);
    page.play("b2 a3");
    press(&page, "Share");
    assert_eq!(
        page.string("$('#link').value"),
        "#marks=2&first=o&you=o&vs=hard&puzzle=1&moves=a1b1"
    );
    press(&page, "Close");
    page.play(if page.cells("[data-mark=x]").contains("a2") { "c1" } else { "a2" });
    assert_eq!([page.status(), page.attribute("#board", "data-winner")], ["Solved!", "o"]);
}

#[test]
fn a_teacher_shares_a_position_in_which_o_must_find_the_draw() {
    let page = Launch::from_disk().link("#moves=a1").open();
    for button in ["Share", "As a puzzle"] {
        press(&page, button);
    }
    assert_eq!(page.text("#task"), "The task for O: Find the draw");
    page.run("$('#paste').value = $('#link').value");
    press(&page, "Open");
    assert_eq!(
        [page.status(), page.text("#coach")],
        ["Find the draw", "You play O. Answer X's opening with a move that does not lose."]
    );
    page.play("b1");
    assert_eq!(page.text("#coach"), "b1 was a mistake. X can now win in 3, starting with b2.");
    press(&page, "Try again");
    page.play("b2");
    assert_eq!([page.status(), page.board()], ["Solved!", "X.. .O. ..."]);
}

#[test]
fn a_lost_position_says_that_it_is_no_puzzle() {
    let page = Launch::from_disk().link("#moves=a1b1b2&puzzle=1").open();
    page.advance(0);
    assert!(page.text("#notice").contains("already lost, so this is no puzzle"));
    assert_eq!(page.status(), "Player 2 (O)'s turn");

    // Its sender is told the same.
    for button in ["Share", "As a puzzle"] {
        press(&page, button);
    }
    assert_eq!(page.text("#task"), "The side to move has already lost, so this is no puzzle.");
}

mod thorough {
    use super::*;

    #[test]
    fn the_hardest_step_is_reached_and_solved_by_keyboard_and_ear() {
        let page = Launch::from_disk().open();
        page.enter("[data-do=puzzles]");
        for _ in 2..=8 {
            page.spoken();
            page.enter("[data-do=harder]");
        }
        let heard = page.spoken().join(" ");
        for words in ["Step 8 of 8", "Row 5", "You play X."] {
            assert_eq!(heard.matches(words).count(), 1, "{heard}");
        }
        while page.status() != "Solved!" {
            page.type_keys("h");
            page.advance(0);
            let hint = page.spoken().pop().unwrap();
            page.play_by_keys(&hint.split_once("Try ").unwrap().1[..2]);
        }
        assert!(page.spoken().join(" ").contains("Solved!"));
    }

    #[test]
    fn a_set_runs_from_its_first_puzzle_to_its_result_and_share_offers_another() {
        let page = Launch::from_disk().link("#step=1&set=1").open();
        page.advance(0);
        for place in 1..=6 {
            let label = format!("Set 1-1 · Puzzle {place} of 6");
            assert_eq!([page.text("#ladder"), page.link_in_address()], [&label, "#step=1&set=1"]);
            assert_eq!(page.spoken().join(" ").matches(&label).count(), 1);
            let [right, wrong] = right_and_wrong_cell(&page);
            if place == 2 {
                page.play(&wrong);
                press(&page, "Try again");
            }
            page.play(&right);
            if place < 6 {
                press(&page, "Next puzzle");
            }
        }
        let result = "5 of 6 at the first try";
        assert_eq!([page.status(), page.text("#note")], ["Solved!", result]);
        assert_eq!(page.spoken().join(" ").matches(result).count(), 1);
        press(&page, "Back to my game");
        press(&page, "Puzzles");
        assert_eq!([page.text("#ladder"), page.link_in_address()], ["Step 1 of 8 · Solved: 0", ""]);

        for button in ["Harder", "Share", "A set of six"] {
            press(&page, button);
        }
        let code = page.string("$('#link').value");
        let number =
            code.strip_prefix("#step=2&set=").and_then(|number| number.parse::<u16>().ok());
        press(&page, "Close");
        page.paste(&code);
        assert_eq!(page.text("#ladder"), format!("Set 2-{} · Puzzle 1 of 6", number.expect(&code)));
    }
}
