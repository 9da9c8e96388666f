//! Real sizes and positions.

use browser_tests::{Host, Launch, Page, Rect, scenes};

const SCREENS: [(u32, u32); 4] = [(320, 568), (375, 667), (390, 844), (1280, 720)];
const LANDMARKS: &str = "header, .setup button, #turn, #board, [data-cell], .message, .main";

fn bottom(page: &Page, selector: &str) -> f64 {
    let Rect { top, height, .. } = page.rects(selector)[0];
    top + height
}

fn assert_nothing_spills(page: &Page, scene: &str) {
    assert!(
        page.holds("document.documentElement.scrollWidth <= document.documentElement.clientWidth"),
        "{scene}"
    );
    let spilling = page.strings(
        "$$('header, .setup, .scores, #turn, .bar, .message, dialog[open], button:not([data-cell])')
            .filter((box) => box.scrollWidth > box.clientWidth + 1 || (!box.open && box.scrollHeight > box.clientHeight + 1))
            .map((box) => box.outerHTML.slice(0, 70))",
    );
    assert_eq!(spilling, [""; 0], "{scene}");
}

#[test]
fn cells_are_big_equal_squares_and_the_board_is_in_sight() {
    let page = Launch::from_disk().open();
    for theme in scenes::themes(&page) {
        scenes::choose_theme(&page, &theme);
        for side in [3, 5] {
            for (width, height) in SCREENS {
                let scene = format!("{theme}, {side}×{side} at {width}");
                page.emulate_screen(width, height, width < 500);
                let cells = page.rects("[role=gridcell]");
                let size = cells[0].width;
                assert!(
                    cells.iter().all(|c| (c.width - size).abs() + (c.height - size).abs() < 0.1),
                    "{scene}"
                );
                let least = if side == 5 {
                    44.0
                } else if width < 500 {
                    90.0
                } else {
                    120.0
                };
                assert!(size >= least, "{scene}: {size}");

                let board = page.rects("#board")[0];
                assert!(board.width <= 450.0 && board.left >= 16.0, "{scene}");
                assert!(
                    width != 390 || (board.width - 0.9 * f64::from(width)).abs() < 0.1,
                    "{scene}"
                );
                let lowest = if height >= 720 { ".main" } else { "#board" };
                assert!(height < 667 || bottom(&page, lowest) <= height.into(), "{scene}");
                let buttons = page.rects("#app > :not(#history) button:not([data-cell])");
                let target = if height >= 844 { 44.0 } else { 24.0 };
                assert!(
                    buttons.iter().all(|b| b.width == 0.0 || b.width.min(b.height) >= target),
                    "{scene}"
                );
                assert_nothing_spills(&page, &scene);
            }
            page.press("5×5 Mode");
        }
    }
}

#[test]
fn marks_are_at_least_64_px_on_the_smallest_phone() {
    let page = Launch::from_disk().phone(320, 568).link("#moves=a1b2").open();
    for theme in scenes::themes(&page) {
        scenes::choose_theme(&page, &theme);
        let sizes: Vec<f64> = serde_json::from_value(page.eval(
            "$$('[data-cell][data-mark] path').filter((path) => path.checkVisibility({ visibilityProperty: true }))
                .map((path) => (path.getBBox().width + parseFloat(getComputedStyle(path).strokeWidth)) * path.parentNode.clientWidth / path.parentNode.viewBox.baseVal.width)",
        ))
        .unwrap();
        assert!(sizes.len() == 2 && sizes.iter().all(|&size| size >= 64.0), "{theme}: {sizes:?}");
    }
}

#[test]
fn nothing_moves_or_spills_from_load_through_a_game_and_its_review() {
    for (width, height) in SCREENS {
        let page = Launch::from_disk().phone(width, height).open();
        page.emulate_media("prefers-reduced-motion", "reduce");
        page.press("Hard");
        for (opening, friends) in [("a1 b1", "a1 b2"), ("b1 a1", "b2 a1")] {
            let start = page.rects(LANDMARKS);
            let check = |scene: &str| {
                page.advance(0);
                // The pointer may still be pressing on a button.
                page.hover("h1");
                assert_eq!(page.rects(LANDMARKS), start, "{scene} at {width}");
                assert_nothing_spills(&page, &format!("{scene} at {width}"));
            };
            page.press("Coach");
            page.play(opening);
            check("coach");
            page.play_out();
            check("lost");
            for button in ["Review", "Show answer", "Retry", "Back to my game", "Coach", "2 Player"]
            {
                page.press(button);
                check(button);
            }
            page.mark(friends);
            page.advance(10_000);
            check("forfeit");
            page.press("Hard");
            page.press("5×5 Mode");
        }
    }
}

#[test]
fn the_browser_records_no_layout_shift_from_load_through_a_game() {
    for (width, height) in [(390, 1400), (1280, 1400)] {
        let page = Launch::from_disk().phone(width, height).open();
        page.play_out();
        page.wait_until_still();
        page.wait_for_frame();
        assert_eq!(page.strings("probe.shifts"), [""; 0], "at {width}");
    }
}

#[test]
fn a_half_read_page_is_not_drawn_and_so_cannot_shift() {
    // So much to read between two buttons of one row that the parser must pause there.
    let (host, button) = (Host::on_disk(), "<button id=mute");
    host.edit("index.html", button, &("<i hidden></i>".repeat(50_000) + button));
    let page = Launch::on(host).open();
    page.wait_for_frame();
    assert_eq!(page.strings("probe.shifts"), [""; 0]);
}

#[test]
fn what_was_asked_for_is_brought_into_sight_with_the_board() {
    for (width, height) in [(375, 667), (1280, 720)] {
        let page = Launch::from_disk().phone(width, height).open();
        let assert_in_sight = |selectors: &str| {
            let hidden = page.strings(&format!(
                "$$({selectors:?}).filter((node) => {{
                    const {{ top, bottom }} = node.getBoundingClientRect();
                    return top < 0 || bottom > innerHeight + 1;
                }}).map((node) => node.id)"
            ));
            assert_eq!(hidden, [""; 0], "at {width}");
            page.run("scrollTo(0, 0)");
        };
        page.play("b1");
        page.press("Hint");
        page.advance(0);
        assert_in_sight("#board, #coach");
        page.advance(10_000);
        assert_in_sight("#board, [data-do=timer-off]");
        page.press("Hard");
        page.play("a1 b1 a2");
        page.click("#history li button");
        page.advance(0);
        assert_in_sight("#strip, #board, #coach, [data-do=retry]");
    }
}

#[test]
fn a_short_window_with_a_scrollbar_or_a_zoomed_one_clips_nothing() {
    let page = Launch::from_disk().open();
    page.press("2 Player");
    // The last is 1280×720 at 200%.
    for (width, height) in [(336, 400), (500, 400), (516, 400), (640, 360)] {
        page.emulate_screen(width, height, false);
        assert!(page.holds("document.documentElement.clientWidth < innerWidth"));
        page.press("Settings");
        assert_nothing_spills(&page, &format!("{width}×{height}"));
        page.press("Done");
    }
}
