//! What a card shows, says and sounds, and the keys that it takes.

use browser_tests::{keys, pupil};

#[test]
fn a_wrong_move_is_punished_on_the_board_and_taken_back() {
    let page = pupil::from_disk("en/learn/block.html");
    page.resume("en", "block", "5,,0,1,");
    let task = "Task 1 of 6. Six tasks: solve them alone for stars! Stop O from winning. X at c3. O at a2, b2.";
    assert_eq!((page.spoken(), page.focused()), (vec![task.to_owned()], "b2".into()));
    assert_eq!(page.attribute("#card", "data-task"), "1");

    page.mark("a1");
    assert_eq!(page.attribute("#card", "data-state"), "busy");
    assert_eq!((page.card_state(), page.board()), ("wrong".into(), "X.. OOO ..X".into()));
    let answer =
        "O played c2. Line: a2, b2, c2. Oops, O finished a line. Fill O’s gap before O does!";
    assert_eq!(page.spoken(), ["X played a1.", answer]);
    assert_eq!(page.tones()[..3], ["sine 600 60", "sine 400 60", "sine 392 120"]);
    assert_eq!(page.focused(), "Try again");

    page.type_keys(keys::ENTER);
    page.press("Hint");
    assert!(page.holds("$('#threats-o[d]') && !$('[data-ring]')"));
    page.press("Hint");
    assert_eq!(page.cells("[data-ring=good]"), "c2");
    page.mark("c2");
    assert_eq!(page.card_state(), "right");
    assert_eq!(page.attribute("#steps .task", "data-grade"), "m");
}

#[test]
fn it_takes_the_games_keys_and_obeys_its_mute() {
    let page = pupil::from_disk("en/learn/block.html");
    page.run("localStorage['tic-tac-toe:mute'] = 1");
    page.type_keys("n");
    page.spoken();
    page.type_keys(&["5", "l", "n", keys::ENTER].concat());
    let heard =
        ["b2 is taken.", "O played c1.", "First press a cell on the board.", "c1 is taken."];
    assert_eq!(page.spoken(), heard);
    page.type_keys("b");
    assert!(
        page.spoken()[0].starts_with("X at b2, c3. O at a1, c1. Dotted line for O: a1, b1, c1.")
    );
    page.type_keys("h");
    assert_eq!(page.cells("[data-ring=good]"), "b1");
    page.type_keys("2");
    assert_eq!((page.card_state(), page.text("#says b")), ("right".into(), "block".into()));
    assert_eq!(page.tones(), [""; 0]);
}

#[test]
fn a_lost_round_shows_the_move_that_lost_it_and_leads_to_its_lesson() {
    let page = pupil::from_disk("en/learn/test.html");
    page.resume("en", "test", "3,cc,0,1,");
    page.mark("b1");
    while page.card_state() == "open" {
        page.press_right_cell();
    }
    assert_eq!((page.card_state(), page.board()), ("wrong".into(), ".X. .O. ...".into()));
    assert_eq!([page.cells("[data-last]"), page.cells("[data-ghost]")], ["b1", "a1"]);
    page.arrive_at("answer-the-opening", || page.follow(".buttons [data-skill]:not([hidden])"));
}
