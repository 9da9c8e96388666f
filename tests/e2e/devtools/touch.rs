//! Real touch events on a phone.

use browser_tests::{Launch, Page};

const CELL: &str = "[data-cell=b2]";

fn phone() -> Page {
    Launch::from_disk().phone(375, 667).open()
}

#[test]
fn a_touch_shows_at_once_and_a_tap_acts_once_and_sounds() {
    let page = phone();
    assert_eq!(page.style("html", "touch-action"), "manipulation");
    page.touch("touchStart", CELL, 0.0);
    page.wait_for("$('[data-pressed]')");
    assert_eq!(
        (page.cells("[data-pressed]"), page.cells("[data-mark]")),
        ("b2".into(), String::new())
    );
    page.lift_finger();
    page.wait_for("$('[data-cell][data-mark]') && probe.contexts[0].state === 'running'");
    assert_eq!((page.board(), page.cells("[data-pressed]")), ("... .X. ...".into(), String::new()));
    assert_eq!(page.tones(), ["sine 600 60"]);
}

#[test]
fn a_scroll_that_starts_on_a_cell_places_nothing() {
    let page = phone();
    page.touch("touchStart", CELL, 0.0);
    for step in 1..5 {
        page.touch("touchMove", CELL, -30.0 * f64::from(step));
    }
    page.lift_finger();
    page.wait_for("scrollY > 0");
    assert_eq!(page.cells("[data-mark], [data-pressed]"), "");
}

#[test]
fn no_cell_stays_enlarged_after_a_tap() {
    let page = phone();
    page.tap(CELL);
    page.run("$('[data-do=main]').click()");
    page.advance(200);
    page.wait_for("!$('[data-cell]:active')");
    page.wait_until_still();
    assert_eq!(page.style(CELL, "transform"), "none");
}
