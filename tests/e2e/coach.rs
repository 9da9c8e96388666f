//! Values, sentences, hints and review.

use browser_tests::Launch;

const VALUES: &str = "$$('[data-cell]').map((cell) => cell.dataset.value ?? '.').join(' ')";

#[test]
fn values_appear_when_known_and_never_for_an_old_position() {
    let page = Launch::from_disk().link("#size=5&moves=b2&coach=1").open();
    assert_eq!(page.cells("[data-value]"), "");
    page.advance(0);
    let known = "L10 L8 L8 L10 L8 L8 . L8 L8 L10 L8 L8 D L8 L8 L10 L8 L8 L8 L10 L8 L10 L8 L10 L10";
    assert_eq!(page.string(VALUES), known);
    assert_eq!(page.text("[data-cell=a1]"), "loss in 5");
    assert_eq!(page.attribute("[data-cell=a1]", "aria-label"), "a1, empty, loss in 5");
    assert_eq!(page.text("#board p"), "a b c d e");

    page.mark("a1");
    assert_eq!(page.cells("[data-value]"), "");
    page.advance(0);
    assert_eq!(
        (page.attribute("[data-cell=c3]", "data-value"), page.text("[data-cell=c3]")),
        ("W9".into(), "win in 5".into())
    );
}

#[test]
fn a_mistake_is_explained_its_fork_is_drawn_and_the_page_is_calm_without_the_coach() {
    let page = Launch::from_disk().link("#moves=a1b2c3&coach=1").open();
    page.play("c1");
    assert_eq!(
        page.text("#coach"),
        "O's c1 allowed a fork: 2 threats at once. b1 would have drawn. X can now win in 2, starting with a3."
    );
    assert_eq!(
        [
            page.cells("[data-ring=good]"),
            page.cells("[data-ring=bad]"),
            page.cells("[data-ghost=o]")
        ],
        ["a3", "", "b1"]
    );
    assert_eq!(page.attribute("#threats-o", "d"), "M125 25L25 125");
    page.play("a3");
    assert_eq!([page.cells("[data-ring=bad]"), page.attribute("#threats-o", "d")], ["a2 b3", ""]);
    assert_eq!(page.attribute("#threats-x", "d"), "M25 25L25 125M25 125L125 125");

    page.press("Coach");
    assert_eq!(
        (page.text("#coach"), page.cells("[data-ring], [data-value], [data-ghost]")),
        Default::default()
    );
    assert_eq!(
        [page.style("#board p", "display"), page.attribute("#threats-x", "d")],
        ["none", ""]
    );
}

#[test]
fn a_hint_points_without_playing_and_in_a_drawn_position_teaches_a_trap() {
    let page = Launch::from_disk().link("#moves=a1b2b1c1&vs=hard").open();
    page.press("Hint");
    page.advance(0);
    assert_eq!(
        page.text("#coach"),
        "Try a3: it blocks O from winning there. With best play, it is a draw."
    );
    assert_eq!((page.cells("[data-ring]"), page.board()), ("a3".into(), "XXO .O. ...".into()));
    assert_eq!(page.text("#board p + p"), "1 2 3");

    // Only the centre answers a corner.
    page.go_to_link("vs=hard");
    page.press("Hint");
    page.advance(0);
    let corner = page.cells("[data-ring=good]");
    assert!(["a1", "c1", "a3", "c3"].contains(&corner.as_str()), "{corner}");
    let trap = format!(
        "Try {corner}: it sets a trap. Only 1 of O's 8 replies is safe. With best play, it is a draw."
    );
    assert_eq!([page.text("#coach"), page.spoken().pop().unwrap()], [trap.as_str(); 2]);
}

#[test]
fn a_loss_is_reviewed_and_its_mistake_retried_before_the_answer_is_shown() {
    let page = Launch::over_http().open();
    page.press("Hard");
    page.play("a1 b1 a2");
    page.press("Review");
    page.press("Coach");
    page.advance(0);
    let strip = page.string("$$('#strip i').map((i) => (i.dataset.player ?? '-') + ('turns' in i.dataset ? '!' : '')).join('')");
    assert_eq!((strip.as_str(), page.board().as_str()), ("-----o!o", "XXO XO. ..."));
    assert_eq!(page.text("#coach"), "a2 let O win at once. Can you find a better move?");
    assert_eq!(
        [page.cells("[data-ring], [data-value]"), page.attribute("#threats-o", "d")],
        ["", ""]
    );

    page.press("Retry");
    assert_eq!(
        [page.board(), page.text("#coach"), page.cells("[data-ghost=x]")],
        ["XXO .O. ...", "Find a better move than a2.", "a2"]
    );
    page.play("c3");
    assert_eq!([page.status(), page.board()], ["Not quite", "XXO .O. ..X"]);
    page.press("Show answer");
    page.advance(0);
    // The ring, the values, the status's mark and a press all belong to X, before its mistake.
    assert_eq!(
        [page.board(), page.cells("[data-ring=good]"), page.cells("[data-value=D]")],
        ["XXO .O. ...", "a3", "a3"]
    );
    assert!(page.text("#coach").contains("a3"), "{}", page.text("#coach"));
    assert_eq!(page.attribute("#turn", "data-player"), "x");
    page.mark("a3");
    assert_eq!(page.board(), "XXO .O. X..");

    page.click("#strip :nth-child(2)");
    page.play("c3");
    assert_eq!([page.status(), page.board()], ["What if?", "X.. ... ..O"]);
    assert_eq!(
        page.text("#coach"),
        "O's c3 let you force a win in 3. b2 would have drawn. You can now win in 3, starting with c1."
    );
    page.press("Next move");
    assert_eq!(
        [page.attribute("#strip", "aria-valuetext"), page.board()],
        ["Move 2 of 6: b2", "X.. .O. ..."]
    );
    page.press("Back to my game");
    assert_eq!(
        (page.history().len(), page.text("#score")),
        (1, "You: 0 — AI: 1 — Draws: 0".into())
    );
}

#[test]
fn a_line_is_heard_in_full_and_then_step_by_step() {
    let page = Launch::from_disk().link("#moves=a1b1&vs=hard&coach=1").open();
    page.advance(0);
    page.spoken();
    page.press("Show me");
    page.advance(0);
    assert!(
        page.spoken()
            .join(" ")
            .contains("X b2. O c3. X a3. O c1. X a2. The numbers show best play")
    );
    assert_eq!(
        page.attribute("[data-cell=c3]", "aria-label"),
        "c3, empty, move 2 of the line, by O"
    );
    page.press("Next move");
    page.advance(0);
    assert!(page.spoken().join(" ").ends_with("b2 made a threat at c3. You can force a win in 2."));
}
