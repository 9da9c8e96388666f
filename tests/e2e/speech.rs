//! The exact words of the live region.

use browser_tests::Launch;
use browser_tests::keys::{DOWN, ENTER, RIGHT, UP};

const TIMER: &str = "You have 10 seconds a move. Timer, before the board, turns that off.";

#[test]
fn a_game_is_spoken_move_by_move_with_its_result_and_line() {
    let page = Launch::from_disk().open();
    assert_eq!((page.spoken().len(), page.number("$$('[aria-live]').length")), (0, 1.0));
    page.type_keys(RIGHT);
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
            TIMER,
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
fn the_timer_is_explained_once_before_the_first_timed_turn_and_again_at_a_forfeit() {
    let page = Launch::from_disk().open();
    page.type_keys(RIGHT);
    assert_eq!(page.spoken(), [TIMER]);
    page.type_keys("5");
    page.await_reply();
    // A digit leaves the focus alone, so no cell's description comes before the reply.
    assert_eq!((page.spoken().len(), page.focused()), (2, "b1".into()));
    page.advance(10_000);
    let forfeit = "AI Wins!\nTime ran out. Each move has 10 seconds. Turn timer off is just after the board, or press N to play again.";
    assert_eq!(page.spoken(), ["3 seconds left.", forfeit]);

    page.reload();
    page.run("$('#hint').focus()");
    page.type_keys("5");
    assert_eq!(page.spoken(), [format!("You played b2. {TIMER}")]);
}

#[test]
fn a_dialog_empties_the_region_and_only_what_happened_behind_it_is_said_afterwards() {
    let page = Launch::from_disk().open();
    page.press("Hard");
    page.play("a1 b1 a2");
    page.restart();
    page.mark("a1");
    page.spoken();
    page.press("Settings");
    page.await_reply();
    assert_eq!((page.spoken(), page.string("$('#live').textContent")), (vec![], String::new()));
    page.press("Done");
    assert_eq!(
        [page.spoken().join("|"), page.string("$('#live').textContent")],
        ["AI played b2."; 2]
    );
}

#[test]
fn share_says_that_it_has_copied_and_a_links_fault_once() {
    let page = Launch::from_disk().open();
    page.press("Share");
    page.spoken();
    page.press("Copy");
    page.advance(10_000);
    assert_eq!(page.text("#share [role=status]"), "Copied");
    page.press("Open");
    assert!(page.text("#share [role=status]").contains("holds no position"));
    page.press("Close");
    assert_eq!(page.spoken(), ["Closed."]);
}

#[test]
fn the_question_before_an_erase_has_the_focus_and_no_alert_repeats_it() {
    let page = Launch::from_disk().open();
    page.press("Settings");
    page.press("Erase saved data");
    assert!(page.holds("!$('#erase [role=alert], #erase [aria-describedby]')"));
    // Not `:focus`, which matches nothing while another test's window is the active one.
    let question = page.string(r"document.activeElement.innerText.replace(/\s+/g, ' ').trim()");
    assert!(question.starts_with("Erase saved data? Your settings,"), "{question}");
}

#[test]
fn the_coach_speaks_once_of_both_moves_and_offers_show_me_once() {
    let page = Launch::from_disk().link("#moves=a1b1&vs=hard&coach=1").open();
    page.spoken();
    page.play("b2 a3");
    let first = "b2 made a threat at c3. O's c3 blocked you. You can now win in 2, starting with a3. Show me, after the board, plays it out.";
    let heard = page.spoken();
    assert_eq!(heard[..4], ["You played b2.", "AI played c3.", first, "You played a3."]);
    assert!(heard.len() == 6 && !heard[5].contains("Show me"), "{heard:?}");
}

#[test]
fn a_review_says_each_step_once() {
    let page = Launch::from_disk().link("#moves=a1b2b1c1a2a3&vs=hard").open();
    page.spoken();
    page.tab_to("[data-do=review]");
    page.type_keys(ENTER);
    page.advance(0);
    // The slider has the focus, and names the step itself.
    assert_eq!(
        page.string("document.activeElement.getAttribute('aria-valuetext')"),
        "Move 5 of 6: a2"
    );
    let mistake = "a2 let O win at once. Can you find a better move? Play another cell to try again. Show me, after the board, plays it out.";
    assert_eq!(page.spoken(), ["Review.", mistake]);
    let block = "O's c1 blocked you. You must block at a3.";
    page.type_keys(&[UP, DOWN, DOWN].concat());
    assert_eq!((page.spoken().pop().unwrap(), page.number("scrollY")), (block.into(), 0.0));
    page.press("Previous move");
    assert_eq!(page.spoken(), ["Move 3 of 6: b1. b1 made a threat at c1. O must block at c1."]);
}

#[test]
fn the_caret_is_in_the_title_before_the_page_has_loaded() {
    // It listens from the document, so as to come after the page's own listener on the window.
    let note = "document.addEventListener('DOMContentLoaded', () => addEventListener('DOMContentLoaded',
        () => probe.caret = `${getSelection().anchorNode?.nodeValue} ${getSelection().anchorOffset}`))";
    assert_eq!(Launch::from_disk().before_load(note).open().string("probe.caret"), "Tic-Tac-Toe 1");
}
