//! Rounds against the AI, by mouse.

use browser_tests::Launch;

const GREEN: &str = "rgb(15, 116, 54)";
const RED: &str = "rgb(168, 18, 31)";

#[test]
fn a_whole_game_is_shown_counted_and_cleared() {
    for launch in [Launch::from_disk(), Launch::over_http()] {
        let page = launch.open();
        assert_eq!(page.status(), "Your turn");
        assert_eq!(page.text("#score"), "You: 0 — AI: 0 — Draws: 0");
        assert_eq!(page.buttons("[aria-pressed=true]"), ["Medium", "Timer"]);
        assert_eq!(
            page.buttons("[aria-pressed=false]"),
            ["Mute", "Easy", "Hard", "2 Player", "5×5 Mode", "Coach"]
        );

        page.press("Hard");
        page.play("a1 b1 a2");
        assert_eq!((page.board(), page.status()), ("XXO XO. O..".into(), "AI Wins!".into()));
        assert_eq!(page.cells("[data-won]"), "c1 b2 a3");
        assert_eq!(page.cells("[data-last]"), "a3");
        page.mark("c3");
        assert_eq!(page.board(), "XXO XO. O..");

        page.press("Play Again");
        page.advance(200);
        assert_eq!(
            (page.board(), page.text("[data-do=main]")),
            ("... ... ...".into(), "New Game".into())
        );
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
fn two_friends_have_their_own_labels_and_tally_and_a_win_on_the_last_cell_counts_once() {
    let page = Launch::from_disk().open();
    page.press("2 Player");
    assert_eq!(page.buttons("#game [aria-pressed=true]:not(#timer)"), ["2 Player"]);
    page.mark("a1");
    assert_eq!(
        (page.status(), page.attribute("#turn", "data-player")),
        ("Player 2 (O)'s turn".into(), "o".into())
    );
    page.mark("b1 c1 a2 b2 c2 b3 a3 c3");
    assert_eq!(page.status(), "Player 1 (X) Wins!");
    assert_eq!(page.text("#score"), "Player 1 (X): 1 — Player 2 (O): 0 — Draws: 0");
    page.restart();
    page.mark("a1 a2 b1 b2 c3 c2");
    assert_eq!(
        page.history(),
        ["#2 O won 2 Player · 3×3 · 6 moves", "#1 X won 2 Player · 3×3 · 9 moves"]
    );
    // Between friends nobody's win is a loss.
    let colours = ["#history li:first-child b", "#history li:last-child b"];
    assert!(colours.iter().all(|result| page.style(result, "color") != RED));
    page.press("Medium");
    assert_eq!(
        (page.status(), page.text("#score")),
        ("Your turn".into(), "You: 0 — AI: 0 — Draws: 0".into())
    );
}

#[test]
fn every_winning_line_is_highlighted_and_struck_in_the_winners_colour() {
    let page = Launch::from_disk().open();
    for (first, colour) in [("x", GREEN), ("o", RED)] {
        page.go_to_link(&format!("first={first}&moves=b1b2c1c2a2b3a3c3"));
        page.mark("a1");
        assert_eq!(page.cells("[data-won]"), "a1 b1 c1 a2 a3");
        assert_eq!(page.attribute("#strike", "d").matches('M').count(), 2);
        assert_eq!(page.style("#strike", "stroke"), colour);
    }
}

#[test]
fn undo_takes_back_both_marks_and_no_stale_reply_lands() {
    let page = Launch::from_disk().open();
    assert_eq!(page.buttons("#board ~ * [aria-disabled=true]"), ["Undo", "Redo"]);
    page.play("a1");
    let played = page.board();
    page.press("Undo");
    assert_eq!((page.board(), page.status()), ("... ... ...".into(), "Your turn".into()));
    page.press("Redo");
    assert_eq!(page.board(), played);
    page.restart();

    for button in ["New Game", "Undo", "Hard", "2 Player", "5×5 Mode"] {
        page.press("Easy");
        page.mark("a1");
        page.advance(300);
        page.press(button);
        page.advance(1_000);
        assert_eq!(page.cells("[data-mark]"), "", "{button}");
    }
}

#[test]
fn a_record_is_celebrated_and_an_assisted_win_says_why_it_is_not() {
    let page = Launch::from_disk().open();
    assert!(page.text("#history").contains("rounds will appear here"));
    page.resume_and_win(1);
    assert_eq!(
        (page.text("#streak"), page.text("#note")),
        ("Streak 1 · Best 1".into(), "New Record!".into())
    );
    assert_eq!(page.style("#note", "animation-name"), "flash");

    page.reload_with(&[("round", "moves=a1a2b1b2&vs=easy&number=0&id=2")]);
    page.press("Hint");
    page.mark("c1");
    assert_eq!(page.text("#streak"), "Streak 0 · Best 1");
    assert_eq!(page.text("#note"), "You had help, so your streak stays as it is.");
    assert_eq!(
        page.history(),
        ["#2 Win Easy · 3×3 · 5 moves · assisted", "#1 Win Easy · 3×3 · 5 moves"]
    );
    assert_eq!(page.style("#history b", "color"), GREEN);
    page.spoken();
    for button in ["Clear History", "Reset Scores"] {
        page.press(button);
        assert_eq!(page.spoken(), ["Cleared. Press again to restore."], "{button}");
    }
    assert_eq!(page.history(), [""; 0]);
}

#[test]
fn playing_as_o_the_words_colours_and_sounds_follow_the_person() {
    let page = Launch::from_disk().open();
    page.press("Settings");
    page.press("Fixed");
    page.click("[aria-label='You play'] [value=o]");
    page.press("Done");
    page.await_reply();
    assert_eq!(
        [page.board(), page.status(), page.attribute("#turn", "data-player")],
        ["... .X. ...", "Your turn", "o"]
    );
    let ending = || {
        let last_tone = page.tones().pop().unwrap();
        let colours = [page.style("#strike", "stroke"), page.style("#history b", "color")];
        assert_eq!(colours[0], colours[1]);
        [page.status(), page.attribute("#board", "data-winner"), colours[0].clone(), last_tone]
    };
    page.play("b1");
    page.play_out();
    assert_eq!(ending(), ["AI Wins!", "x", RED, "sine 262 120"]);
    assert_eq!(page.text("#score"), "You: 0 — AI: 1 — Draws: 0");

    page.reload_with(&[("round", "moves=a1a2b1b2&first=o&you=o&vs=easy&number=0&id=1")]);
    page.mark("c1");
    assert_eq!(ending(), ["You Win!", "o", GREEN, "sine 784 120"]);
    assert_eq!(
        [page.text("#score"), page.text("#streak")],
        ["You: 1 — AI: 0 — Draws: 0", "Streak 1 · Best 1"]
    );
    assert_eq!(page.strings("$$('#history b').map((b) => b.textContent)"), ["Win", "Loss"]);

    page.restart();
    page.press("Settings");
    page.click("[aria-label='First move'] [value=o]");
    page.press("Done");
    page.await_reply();
    assert_eq!([page.board(), page.status()], ["... ... ...", "Your turn"]);
}
