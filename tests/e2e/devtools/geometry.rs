//! Real sizes and positions.

use browser_tests::{Host, Launch, Page, Rect, scenes};

const SCREENS: [(u32, u32); 4] = [(320, 553), (375, 667), (390, 844), (1280, 720)];

fn bottom(page: &Page, selector: &str) -> f64 {
    let Rect { top, height, .. } = page.rects(selector)[0];
    top + height
}

fn assert_nothing_spills(page: &Page, scene: &str) {
    assert_eq!(page.overlap_faults(), [""; 0], "{scene}");
}

#[test]
fn marks_are_at_least_64_px_on_the_smallest_phone() {
    let page = Launch::from_disk().phone(320, 553).link("#moves=a1b2").open();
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
fn a_half_read_page_is_not_drawn_and_so_cannot_shift() {
    // So much to read between two buttons of one row that the parser must pause there.
    let (host, button) = (Host::on_disk(), "<button id=mute");
    host.edit("index.html", button, &("<i hidden></i>".repeat(50_000) + button));
    let page = Launch::on(host).open();
    page.wait_for_frame();
    assert_eq!(page.strings("probe.shifts"), [""; 0]);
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

mod thorough {
    use super::*;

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
                        cells
                            .iter()
                            .all(|c| (c.width - size).abs() + (c.height - size).abs() < 0.1),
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
                    assert!(bottom(&page, "[data-do=main]") <= height.into(), "{scene}");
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
    fn the_browser_records_no_layout_shift_from_load_through_a_game() {
        for (width, height) in [(390, 1400), (1280, 1400)] {
            let launch = Launch::from_disk().before_load("probe.keepsMotion = true;");
            let page = launch.phone(width, height).open();
            page.play_out();
            page.wait_until_still();
            page.wait_for_frame();
            assert_eq!(page.strings("probe.shifts"), [""; 0], "at {width}");
        }
    }
}
