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
    assert_eq!(page.text(".letters"), "a b c d e");

    page.mark("a1");
    assert_eq!(page.cells("[data-value]"), "");
    page.advance(0);
    assert_eq!(
        (page.attribute("[data-cell=c3]", "data-value"), page.text("[data-cell=c3]")),
        ("W9".into(), "win in 5".into())
    );
}

#[test]
fn a_mistake_is_explained_with_its_cells_ringed_and_the_page_is_calm_without_the_coach() {
    let page = Launch::from_disk().link("#moves=a1b2c3&coach=1").open();
    page.mark("c1");
    page.advance(0);
    assert_eq!(
        page.text("#coach"),
        "That lets X play a3 and make two threats at once. O could have drawn with b1."
    );
    assert_eq!(
        (page.cells("[data-ring=good]"), page.cells("[data-ring=bad]")),
        ("b1".into(), "a2 a3 b3".into())
    );
    page.press("Coach");
    assert_eq!((page.text("#coach"), page.cells("[data-ring], [data-value]")), Default::default());
    assert_eq!(page.style(".letters", "display"), "none");
}

#[test]
fn a_hint_points_without_playing() {
    let page = Launch::from_disk().link("#moves=a1b2b1c1&vs=hard").open();
    page.press("Hint");
    page.advance(0);
    assert_eq!(page.text("#coach"), "Try a3. It blocks O from winning there.");
    assert_eq!((page.cells("[data-ring]"), page.board()), ("a3".into(), "XXO .O. ...".into()));
    assert_eq!(page.text(".digits"), "1 2 3");
}

#[test]
fn a_loss_is_reviewed_and_its_mistake_retried_before_the_answer_is_shown() {
    let page = Launch::over_http().open();
    page.press("Hard");
    page.play("a1 b1 a2");
    page.press("Review");
    page.advance(0);
    let strip = page.string("$$('#strip i').map((i) => (i.dataset.player ?? '-') + ('turns' in i.dataset ? '!' : '')).join('')");
    assert_eq!((strip.as_str(), page.board().as_str()), ("-----o!o", "XXO XO. ..."));
    assert!(!page.text("#coach").contains("a3") && page.cells("[data-ring]") == "a2");

    page.press("Retry");
    assert_eq!(
        (page.board(), page.text("#coach")),
        ("XXO .O. ...".into(), "Find a better move than a2.".into())
    );
    page.play("c3");
    assert_eq!(page.text("#coach"), "Playing c3 lets O win at once. Press Retry to look again.");
    page.press("Show answer");
    page.advance(0);
    assert_eq!(
        page.text("#coach"),
        "That misses a block, and lets O win at a3. You could have drawn with a3."
    );

    page.click("#strip :nth-child(2)");
    assert_eq!(page.board(), "X.. ... ...");
    page.press("Next move");
    assert_eq!(page.attribute("#strip", "aria-valuetext"), "Move 2 of 6: b2");
    page.press("Back to my game");
    assert_eq!(
        (page.history().len(), page.text("#score")),
        (1, "You: 0 — AI: 1 — Draws: 0".into())
    );
}
