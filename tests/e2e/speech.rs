//! The exact words of the live region.

use browser_tests::Launch;

#[test]
fn a_game_is_spoken_move_by_move_with_its_result_and_line() {
    let page = Launch::from_disk().open();
    assert_eq!((page.spoken().len(), page.number("$$('[aria-live]').length")), (0, 1.0));
    page.press("Hard");
    page.play("a1 a1");
    page.tab_to("[data-cell=a1]");
    page.advance(7_000);
    page.type_keys("lb");
    page.play("b1 a2");
    for button in ["Undo", "Undo", "Back to my game", "Undo", "5×5 Mode"] {
        page.press(button);
    }
    assert_eq!(
        page.spoken(),
        [
            "New game, 3×3, Hard. Your turn.",
            "You played a1.",
            "AI played b2.",
            "a1 is taken.",
            "3 seconds left.",
            "AI played b2.",
            "Row 1: X, empty, empty. Row 2: empty, O, empty. Row 3: empty, empty, empty.",
            "You played b1.",
            "AI played c1.",
            "You played a2.",
            "AI played a3. AI Wins! Line: c1, b2 and a3. Why did you lose? Review shows the move that decided it.",
            "Practice, not counted, 3×3, Hard. Your turn.",
            "Move undone. Your turn.",
            "Back to your game, 3×3, Hard. AI Wins!",
            "Practice, not counted, 3×3, Hard. Your turn.",
            "New game, 5×5, Hard. Your turn.",
        ]
    );
}

#[test]
fn the_coachs_sentence_comes_together_with_the_reply() {
    let page = Launch::from_disk().link("#moves=a1b2&vs=hard&coach=1").open();
    page.spoken();
    page.play("b1");
    let reply = "That threatens to win at c1, so O must block. AI played c1.";
    assert_eq!(page.spoken(), ["You played b1.", reply]);
}

#[test]
fn a_review_says_each_step_and_who_stands_to_win() {
    let page = Launch::from_disk().link("#moves=a1b2b1c1a2a3&vs=hard").open();
    page.spoken();
    page.press("Review");
    page.advance(0);
    page.press("Previous move");
    assert_eq!(
        page.spoken(),
        [
            "Review.",
            "Move 5 of 6: a2. O stands to win. Playing a2 lets O win at once. Can you find a better move?",
            "Move 4 of 6: c1. Heading for a draw. O's move blocks you from winning at c1.",
        ]
    );
}
