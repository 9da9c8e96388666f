//! The board as a keyboard grid.

use browser_tests::Launch;
use browser_tests::keys::*;

const TAB_STOP: &str = "[data-cell][tabindex='0']";

#[test]
fn a_whole_game_by_keyboard() {
    for launch in [Launch::from_disk(), Launch::over_http()] {
        let page = launch.open();
        page.tab_to("[value=hard]");
        page.type_keys(ENTER);
        page.tab_to(TAB_STOP);
        for keys in [&[ENTER][..], &[RIGHT, " "], &[DOWN, LEFT, ENTER]] {
            page.type_keys(&keys.concat());
            page.await_reply();
        }
        assert_eq!((page.board(), page.status()), ("XXO XO. O..".into(), "AI Wins!".into()));
        assert_eq!(page.focused(), "a2");
    }
}

#[test]
fn the_cursor_stops_at_the_edges_and_is_the_only_tab_stop() {
    let page = Launch::from_disk().open();
    page.press("5×5 Mode");
    page.tab_to(TAB_STOP);
    for (keys, cell) in [
        (&[LEFT][..], "a1"),
        (&[UP], "a1"),
        (&[DOWN], "a2"),
        (&[END], "e2"),
        (&[RIGHT], "e2"),
        (&[LEFT], "d2"),
        (&[HOME], "a2"),
        (&[CONTROL, END], "e5"),
        (&[DOWN], "e5"),
        (&[UP], "e4"),
        (&[CONTROL, HOME], "a1"),
    ] {
        page.chord(keys);
        assert_eq!((page.focused(), page.cells(TAB_STOP)), (cell.into(), cell.into()));
    }
}
