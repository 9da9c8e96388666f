//! The ladder of puzzles, and a teacher's exercises.

use browser_tests::keys::ENTER;
use browser_tests::{Launch, Page};

/// The empty cells in which X would complete a line on 3×3, and those in which it would not.
fn winning_and_other_cells(page: &Page) -> (Vec<String>, Vec<String>) {
    const LINES: [&str; 8] =
        ["a1b1c1", "a2b2c2", "a3b3c3", "a1a2a3", "b1b2b3", "c1c2c3", "a1b2c3", "c1b2a3"];
    let (crosses, empty) =
        (page.cells("[data-cell][data-mark=x]"), page.cells("[data-cell]:not([data-mark])"));
    let wins = |cell: &String| {
        LINES.iter().any(|line| {
            line.contains(cell)
                && crosses.split(' ').filter(|cross| line.contains(cross)).count() == 2
        })
    };
    empty.split(' ').map(str::to_owned).partition(wins)
}

fn press(page: &Page, button: &str) {
    page.press(button);
    page.advance(0);
}

#[test]
fn a_child_fails_tries_again_climbs_a_rung_and_finds_it_after_a_reload() {
    let page = Launch::from_disk().open();
    page.play("a1");
    let real = (page.board(), page.text("#score"));
    press(&page, "Puzzles");
    assert_eq!([page.status(), page.text("#ladder")], ["Win in 1", "Step 1 of 8 · Solved: 0"]);
    assert!(page.text("#practice").starts_with("Today's puzzle"));

    let (start, (right, wrong)) = (page.board(), winning_and_other_cells(&page));
    page.play(&wrong[0]);
    assert_eq!(
        (page.status(), page.buttons("[data-next]")),
        ("Not quite".into(), vec!["Try again".into()])
    );
    assert!(
        page.text("#coach").contains("missed a win")
            && !page.attribute("#threats-x", "d").is_empty()
    );
    press(&page, "Try again");
    assert_eq!((page.board(), right.len()), (start, 1));

    // The second try does not count towards the three.
    for stars in ["0", "1", "2", "3"] {
        page.tones();
        page.play(&winning_and_other_cells(&page).0[0]);
        assert_eq!([page.status(), page.attribute("#ladder", "data-run")], ["Solved!", stars]);
        assert!(page.holds("$('[data-joy]')") && page.tones().contains(&"sine 784 120".to_owned()));
        assert_eq!(page.text("#practice").starts_with("Three stars!"), stars == "3");
        press(&page, "Next puzzle");
    }
    assert_eq!(page.status(), "Win in 2");
    press(&page, "Back to my game");
    assert_eq!(((page.board(), page.text("#score")), page.history().len()), (real, 0));

    page.reload();
    press(&page, "Puzzles");
    assert_eq!([page.status(), page.text("#ladder")], ["Win in 2", "Step 2 of 8 · Solved: 4"]);
    assert!(page.text("#practice").ends_with("clears the stars."));
}

#[test]
fn the_hardest_rung_is_reached_and_solved_by_keyboard_and_ear() {
    let page = Launch::from_disk().open();
    for (button, times) in [("puzzles", 1), ("harder", 8)] {
        page.tab_to(&format!("[data-do={button}]"));
        page.type_keys(&ENTER.repeat(times));
    }
    page.spoken();
    page.advance(0);
    let heard = page.spoken().join(" ");
    assert!(
        heard.contains("Row 5") && heard.contains("You play X. Find the way to win in 6 moves."),
        "{heard}"
    );

    page.tab_to("[data-cell][tabindex='0']");
    for left in (1..=6).rev() {
        assert_eq!(page.status(), format!("Win in {left}"));
        page.type_keys("h");
        page.advance(0);
        let hint = page.spoken().pop().unwrap();
        page.run(&format!("$('[data-cell={}]').focus()", &hint.split_once("Try ").unwrap().1[..2]));
        page.type_keys(ENTER);
        page.await_reply();
    }
    assert!(page.spoken().join(" ").contains("Solved!"));
}

#[test]
fn a_teachers_link_sets_o_a_win_to_find() {
    let page = Launch::from_disk().link("#first=o&moves=a1b1&puzzle=1").open();
    page.advance(0);
    assert_eq!([page.status(), page.attribute("#turn", "data-player")], ["Win in 3", "o"]);
    assert_eq!(page.buttons(".ladder button"), [""; 0]);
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
        page.press(button);
    }
    page.run("$('#paste').value = $('#link').value");
    press(&page, "Open");
    assert_eq!(
        [page.status(), page.text("#coach")],
        ["Find the draw", "You play O. Find a move that does not lose."]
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
}
