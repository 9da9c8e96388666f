//! Where the focus goes after a click, and that it and the move stay in view.

use browser_tests::keys::{ENTER, ESCAPE};
use browser_tests::scenes::Scene;
use browser_tests::{Launch, Page};

fn assert_a_digit_plays(page: &Page, after: &str) {
    page.type_keys("5");
    assert_eq!(page.board(), "... .X. ...", "after {after}");
    page.type_keys("u");
}

#[test]
fn a_digit_plays_after_any_click() {
    let page = Launch::from_disk().open();
    for selector in ["#mute", "#timer", "#status", "h1", "[data-do=reset]", "#history h2"] {
        page.click(selector);
        assert_a_digit_plays(&page, selector);
    }
    page.press("Settings");
    page.press("Done");
    assert_a_digit_plays(&page, "Done");
    page.press("Share");
    page.type_keys(ESCAPE);
    assert_a_digit_plays(&page, "Escape");
    page.enter("[value='#settings']");
    page.press("Done");
    assert_a_digit_plays(&page, "a key opened what a click closed");
}

#[test]
fn a_key_leaves_the_focus_on_its_button_and_a_click_does_not_scroll_to_the_board() {
    let page = Launch::from_disk().open();
    page.enter("#mute");
    assert_eq!(page.focused(), "Mute");
    page.run("document.body.style.paddingBottom = '200vh'; $('#history').scrollIntoView()");
    let scrolled = page.number("scrollY");
    page.click("#history h2");
    assert_eq!((page.focused(), page.number("scrollY")), ("a1".into(), scrolled));
}

#[test]
fn a_move_by_key_brings_the_board_back_into_view() {
    let page = Launch::from_disk().link("#moves=c3").open();
    page.run("document.body.style.paddingBottom = '200vh'");
    for keys in ["5", ENTER] {
        page.run("scrollTo(0, innerHeight)");
        page.type_keys(keys);
        assert!(page.holds("$('[data-last]').getBoundingClientRect().top > -1"), "{keys:?}");
    }
    assert_eq!(page.board(), "X.. .O. ..X");
}

#[test]
fn a_review_takes_the_focus_only_once_it_is_at_the_step_that_it_opens_on() {
    let page = Launch::from_disk().link("#size=5&vs=hard&moves=c3b2d4c2b4d2e5e2").open();
    page.run(
        "$('#strip').onfocus = ({ target }) => probe.first = target.getAttribute('aria-valuetext')",
    );
    page.tab_to("[data-do=review]");
    page.run("$('#board').addEventListener('focusin', () => probe.wentByTheBoard = true)");
    page.enter("[data-do=review]");
    assert_eq!(page.string("probe.first"), page.status());
    assert!(!page.holds("probe.wentByTheBoard"));
    assert_ne!(page.status(), "Move 8 of 8: e2");
}

#[test]
fn space_on_the_strip_scrolls_nothing() {
    let page = Launch::from_disk().open();
    Scene::named("review").enter(&page, 3);
    page.run("addEventListener('keydown', (event) => probe.scrolls = !event.defaultPrevented)");
    page.type_keys(" ");
    assert_eq!((page.focused(), page.eval("probe.scrolls")), ("Moves".into(), false.into()));
}

#[test]
fn restore_history_stays_in_view_under_the_list_that_comes_back() {
    let page = Launch::from_disk().open();
    let steps = Scene::named("empty").script(3);
    page.run(&format!(
        "{steps} for (let round = 0; round < 10; round++) {{ lose(); press('main'); }}"
    ));
    page.click("[data-do=clear]");
    page.tab_to("[data-do=reset]");
    page.enter("[data-do=clear]");
    assert_eq!((page.history().len(), page.shows_focus()), (10, true));
}
