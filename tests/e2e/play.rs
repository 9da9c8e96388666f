//! Rounds against the AI, by mouse.

use browser_tests::Launch;

#[test]
fn a_whole_game_is_shown_counted_and_cleared() {
    for launch in [Launch::from_disk(), Launch::over_http()] {
        let page = launch.open();
        assert_eq!(page.status(), "Your turn");
        assert_eq!(page.text("#score"), "You: 0 — AI: 0 — Draws: 0");
        assert_eq!(page.buttons(".setup [aria-pressed=true]"), ["Medium"]);

        page.press("Hard");
        page.play("a1 b1 a2");
        assert_eq!((page.board(), page.status()), ("XXO XO. O..".into(), "AI Wins!".into()));
        assert_eq!(page.cells("[data-won]"), "c1 b2 a3");
        assert_eq!(page.cells("[data-last]"), "a3");
        page.mark("c3");
        assert_eq!(page.board(), "XXO XO. O..");

        page.press("Play Again");
        page.advance(200);
        assert_eq!((page.board(), page.text(".main")), ("... ... ...".into(), "New Game".into()));
        assert_eq!(page.text("#score"), "You: 0 — AI: 1 — Draws: 0");
        page.press("Reset Scores");
        assert_eq!(page.text("#score"), "You: 0 — AI: 0 — Draws: 0");
    }
}

#[test]
fn the_reply_comes_after_400_ms_and_the_board_waits_for_it() {
    let page = Launch::from_disk().open();
    page.mark("a1 c3");
    page.advance(399);
    assert_eq!((page.board(), page.status()), ("X.. ... ...".into(), "AI's turn".into()));
    page.advance(1);
    assert_eq!((page.board().matches('O').count(), page.status()), (1, "Your turn".into()));
}

#[test]
fn opposite_corners_do_not_beat_hard() {
    let page = Launch::from_disk().open();
    page.press("Hard");
    page.play("a1 c3");
    assert_eq!(page.cells("[data-mark=o]").replace("b2", "").trim().len(), 2);
    assert_eq!(page.cells("[data-cell=c1][data-mark], [data-cell=a3][data-mark]"), "");
}
