//! The ten-second ring.

use browser_tests::keys::{ESCAPE, LEFT};
use browser_tests::{Launch, Page};

fn timed() -> Page {
    let page = Launch::from_disk().open();
    page.play("a1");
    page
}

fn seconds(page: &Page) -> String {
    page.string("$('#seconds').textContent")
}

#[test]
fn the_ring_empties_then_the_round_is_forfeit_and_can_be_played_on_with_the_timer_off() {
    let page = timed();
    page.advance(3_000);
    assert_eq!(
        (seconds(&page), page.attribute("#ring", "stroke-dashoffset")),
        ("7".into(), "3".into())
    );
    page.advance(7_000);
    assert_eq!((page.status(), seconds(&page)), ("AI Wins! Time ran out.".into(), "–".into()));
    assert_eq!(page.history(), ["#1 Loss Medium · 3×3 · 2 moves · time ran out"]);

    let board = page.board();
    page.press("Turn timer off");
    assert_eq!(
        [page.board(), page.status(), page.text("#practice")],
        [board.as_str(), "Your turn", "Timer off. Practice: not counted"]
    );
    page.play_out();
    assert_eq!(page.history().len(), 1);

    page.press("Back to my game");
    assert_eq!(page.board(), "... ... ...");
    page.reload();
    page.play("a1");
    page.advance(19_000);
    assert_eq!((page.status(), seconds(&page)), ("Your turn".into(), "off".into()));
    page.press("Timer");
    page.advance(1_000);
    assert_eq!(seconds(&page), "9");
}

#[test]
fn a_page_that_loads_hidden_knows_it() {
    let page = Launch::from_disk().before_load("probe.setHidden(true);").open();
    page.play("a1");
    page.advance(15_000);
    assert_eq!((page.status(), seconds(&page)), ("Your turn".into(), "10".into()));
}

#[test]
fn it_waits_while_the_page_is_hidden_a_dialog_is_open_or_the_board_is_read() {
    let page = timed();
    let a_minute_passes = || (0..6).for_each(|_| page.advance(10_000));
    let a_second_leaves = |left| {
        page.wait_for("$('#timer[data-running]')");
        page.advance(1_000);
        assert_eq!(seconds(&page), left);
    };
    page.run("probe.setHidden(true)");
    a_minute_passes();
    page.run("probe.setHidden(false)");
    a_second_leaves("9");

    for (dialog, left) in [("Settings", "8"), ("Share", "7")] {
        page.press(dialog);
        a_minute_passes();
        page.type_keys(ESCAPE);
        a_second_leaves(left);
    }

    page.tab_to("[data-cell=a1]");
    page.type_keys("b");
    a_minute_passes();
    page.type_keys(LEFT);
    a_second_leaves("6");
}
