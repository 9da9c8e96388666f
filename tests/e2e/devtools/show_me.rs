//! Show me, from a mistake, a hint and a review, by touch and by keyboard.

use browser_tests::keys::{ENTER, RIGHT};
use browser_tests::{Launch, Page};

const SCREEN: &str =
    "[$$('[data-cell]').map((cell) => cell.outerHTML.replace(/tabindex=\\S*/, '')),
    ...$$('#status, #coach, #score, #history').map((part) => part.textContent)]";
const STEPS: &str = "$$('[data-step]').sort((a, b) => a.dataset.step - b.dataset.step)
    .map(({ dataset }) => dataset.ghost + dataset.cell).join(' ')";

/// A way to press what a selector names, and a way to step forward.
struct Hand {
    press: fn(&Page, &str),
    step: fn(&Page),
}

/// Taps on different buttons in one place would count as a double tap, so the title comes between.
const FINGER: Hand = Hand {
    press: |page, selector| ["h1", selector].iter().for_each(|target| page.tap(target)),
    step: |page| page.tap("[data-do=next]"),
};
const KEYBOARD: Hand = Hand {
    press: |page, selector| {
        page.tab_to(selector);
        page.type_keys(ENTER);
    },
    step: |page| page.type_keys(RIGHT),
};

/// Opens the line, steps to its end, and comes back.
fn watch(page: &Page, hand: &Hand, line: &str) {
    page.advance(0);
    let before = (page.eval(SCREEN), page.stored());
    (hand.press)(page, "[data-do=show]");
    page.advance(0);
    assert_eq!(page.string(STEPS), line);
    let winning_line = page.attribute("#board[data-preview] #strike", "d");
    for step in line.split(' ') {
        (hand.step)(page);
        page.advance(0);
        assert_eq!(page.attribute("[data-last]", "data-mark") + &page.cells("[data-last]"), step);
        assert!(page.text("#coach").contains(&step[1..]));
    }
    assert_eq!(page.attribute("#board:not([data-preview]) #strike", "d"), winning_line);
    page.advance(15_000);
    (hand.press)(page, "[data-do=main]");
    page.advance(0);
    assert_eq!((page.eval(SCREEN), page.stored()), before);
}

fn from_a_hint_a_mistake_and_a_review(hand: &Hand) {
    let page = Launch::from_disk().phone(360, 640).open();
    page.reload_with(&[("round", "moves=b2b1&first=o&vs=hard&number=0&id=1")]);
    page.advance(400);
    page.press("Hint");
    watch(&page, hand, "xc1 oa1 xc3 oa2");
    page.play_out();
    assert!(page.history()[0].ends_with("assisted"));

    page.press("Review");
    watch(&page, hand, "oa3 xc1 oa1 xc3 oa2");
    page.press("Back to my game");
    page.press("2 Player");
    page.press("Coach");
    page.play("a1 b2 c3 c1");
    watch(&page, hand, "xa3 oa2 xb3");
}

#[test]
fn by_keyboard() {
    from_a_hint_a_mistake_and_a_review(&KEYBOARD);
}

mod thorough {
    use super::*;

    #[test]
    fn by_touch() {
        from_a_hint_a_mistake_and_a_review(&FINGER);
    }
}
