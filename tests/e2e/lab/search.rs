//! The search's page.

use browser_tests::{Page, keys, pupil};

use super::stars;

fn counts(page: &Page) -> [String; 2] {
    ["data-plain", "data-pruned"].map(|handle| page.attribute("#count", handle))
}

fn scores(page: &Page) -> String {
    page.string("$$('#tree b').map((score) => score.textContent).join(' ')")
}

#[test]
fn a_pupil_scores_the_tree_steps_through_it_and_is_told_what_is_skipped() {
    let page = pupil::from_disk("en/learn/search.html");
    assert_eq!(
        (scores(&page), counts(&page)),
        ("? ? ? 1 ? 0 ? −1 ? 0 1".into(), ["11", "9"].map(Into::into))
    );
    page.act("draw");
    assert_eq!(page.text("#feedback"), "Not quite.");
    assert!(page.spoken()[0].ends_with("Below, b3 scores 1."));
    for answer in ["x-wins", "draw", "draw", "draw", "o-wins", "x-wins"] {
        page.act(answer);
        assert_eq!(page.text("#feedback"), "Right!");
    }
    let whole = "1 0 1 1 0 0 −1 −1 0 0 1";
    assert_eq!((scores(&page), stars(&page)), (whole.into(), "*--".into()));

    assert_eq!(page.focused(), "Now watch the computer do it");
    page.type_keys(keys::ENTER);
    let mut lit = Vec::new();
    for _ in 0..6 {
        lit.push(page.number("$$('#code li').findIndex((line) => line.ariaCurrent)"));
        page.act("step");
    }
    assert_eq!(lit, [1.0, 1.0, 1.0, 0.0, 4.0, 2.0]);
    page.act("finish");
    assert_eq!((scores(&page), page.text("[data-do=step]")), (whole.into(), "Start again".into()));
    assert!(!page.holds("$('[data-do=step][data-repeats]')"), "a double press would start again");

    page.act("prune");
    assert_eq!((scores(&page), stars(&page)), ("0 0 1 1 0 0 −1 −1   ?".into(), "**-".into()));
    assert_eq!(["A", "B"].map(|tag| page.text(&format!("[data-tag={tag}]"))), ["0", "−1"]);
    assert!(page.text("#comment").starts_with("At A, X can already get 0. This way, O can get −1"));
    page.click("[data-state=skipped]");
    assert_eq!(stars(&page), "***");
}

#[test]
fn the_whole_game_is_a_small_tree_that_takes_keys_and_follows_the_board() {
    let page = pupil::from_disk("en/learn/search.html#moves=");
    assert_eq!(counts(&page), ["549946", "18297"]);
    page.tab_to("#tree [tabindex='0']");
    page.type_keys(&keys::RIGHT.repeat(18));
    assert_eq!(page.attribute("#tree :focus", "aria-level"), "8");
    assert_eq!(page.focused(), "X plays a3. Score 1.");
    assert_eq!(page.number("$$('#tree li').length"), 43.0);
    page.type_keys(&[keys::HOME, keys::LEFT].concat());
    assert_eq!(page.attribute("#tree li:only-child", "aria-expanded"), "false");
    assert_eq!(page.text("#comment"), "Press this board to see the boards below it.");

    page.mark("b2 a1 c3");
    page.act("back");
    let before = counts(&page);
    page.reload_course();
    assert_eq!((page.string("location.hash"), counts(&page)), ("#moves=b2a1".into(), before));
    page.go_to_link("moves=b2b2");
    assert!(page.text("#notice").ends_with("the cell of move 2 is already taken."));
    assert_eq!(page.board(), "O.. .X. ...");
    page.go_to_link("moves=a1a2b1b2c1");
    assert!(page.holds("$('#board[data-winner=x]:not([data-lost])')"));
}
