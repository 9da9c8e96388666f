//! The lab on a phone: a finger's drag, and each look of each page in each language.

use browser_tests::{Page, course, pupil};

fn rules(page: &Page) -> String {
    page.string("location.hash")
}

/// Drags a card by its picture, so far down.
fn drag(page: &Page, card: &str, down: f64) {
    let picture = format!("{card} .small");
    page.touch("touchStart", &picture, 0.0);
    // The card follows the finger, so each move is measured from where it then is.
    for _ in 0..2 {
        page.touch("touchMove", &picture, down / 2.0);
        page.wait_for_frame();
    }
    assert!(page.holds("$('[data-held]')"));
    page.lift_finger();
    page.wait_for("!$('[data-held], [data-target]')");
}

#[test]
fn a_finger_drags_a_card_in_along_and_out() {
    let page = pupil::from_disk("en/learn/robot.html#rules=centre,edge");
    page.emulate_phone(320, 900);
    let top = |selector: &str| page.rects(selector)[0].top;
    let (win, edge) = ("#tray [data-card=win]", "#rules [data-card=edge]");
    drag(&page, win, top(edge) - top(win) - 20.0);
    assert_eq!(rules(&page), "#rules=centre,win,edge");
    drag(&page, "#rules [data-card=centre]", 70.0);
    assert_eq!(rules(&page), "#rules=win,centre,edge");
    drag(&page, edge, top(win) - top(edge));
    assert_eq!(rules(&page), "#rules=win,centre");
    page.tap("#tray [data-card=block]");
    assert_eq!(rules(&page), "#rules=win,centre,block");
}

mod thorough {
    use super::*;

    /// What is wrong with the page as it stands.
    const FAULTS: &str = "[
        ...(document.documentElement.scrollWidth > innerWidth ? ['it scrolls sideways'] : []),
        ...$$('#lab *').filter((it) => it.offsetParent).flatMap((it) => {
            const text = [...it.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data).join('').trim();
            const box = it.getBoundingClientRect();
            return [
                text && parseFloat(getComputedStyle(it).fontSize) < 12 && `small: ${text}`,
                /[{}]/.test(text + it.ariaLabel) && `unfilled: ${text} ${it.ariaLabel}`,
                it.matches('button') && it.scrollWidth > it.clientWidth + 8 && `spills: ${it.textContent}`,
                it.matches('button, [role=treeitem]') && Math.min(box.width, box.height) < 24 && `tiny: ${nameOf(it)}`,
                it.matches('#status, #comment, #reasons span, #boxes span') && !text && `silent: ${it.outerHTML}`,
            ].filter(Boolean);
        }),
    ]";

    #[test]
    fn every_look_fits_a_small_phone_and_a_projector_in_every_language() {
        let page = pupil::from_disk("en/learn/robot.html");
        let mut faults = Vec::new();
        for code in course::languages() {
            for (width, height) in [(320, 500), (1024, 700)] {
                page.emulate_screen(width, height, false);
                page.tour_the_lab(&code, |look| {
                    let found = page.strings(FAULTS).into_iter().chain(page.problems());
                    faults.extend(found.map(|fault| format!("{code} {width} {look}: {fault}")));
                });
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
