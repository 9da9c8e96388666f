//! The play area, in every shape of window and every state.

use browser_tests::scenes::{self, STATES, Scene};
use browser_tests::{Launch, Page, sweep};
use serde_json::json;

/// The widest of the common system fonts, and all that some machines have.
const WIDE_FONT: &str = "DejaVu Sans, sans-serif";

type Window = (u32, u32);

/// Each shape of window is tried at its smallest and at ordinary sizes. The quick run takes the
/// smallest in the wide font, and the others on one board each.
fn assert_fits(smallest: &[Window], ordinary: &[Window]) {
    let page = Launch::from_disk().open();
    let mut faults = Vec::new();
    for (index, &(width, height)) in smallest.iter().chain(ordinary).enumerate() {
        let (fonts, sides) = match index < smallest.len() {
            true => ([WIDE_FONT, ""], &[3, 5][..]),
            false => (["", WIDE_FONT], &[[3, 5], [5, 3]][index % 2][..sweep(1, 2)]),
        };
        page.emulate_screen(width, height, width.min(height) < 500);
        for font in &fonts[..sweep(1, 2)] {
            page.use_font(font);
            for (&side, scene) in
                sides.iter().flat_map(|side| STATES.iter().map(move |scene| (side, scene)))
            {
                scene.enter(&page, side);
                let place = format!("{width}×{height} {font} {side} {}", scene.name);
                faults.extend(
                    page.play_area_faults().iter().map(|fault| format!("{place}: {fault}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn it_is_in_view_and_still_in_an_upright_window() {
    assert_fits(&[(360, 640)], &[(390, 664), (768, 1024)]);
}

#[test]
fn it_fits_a_small_upright_window() {
    assert_fits(&[(320, 568), (375, 553)], &[(360, 600)]);
}

#[test]
fn it_is_in_view_and_still_in_a_sideways_window() {
    // The last is a projector at 200%.
    assert_fits(&[(568, 320)], &[(844, 390), (960, 540)]);
}

#[test]
fn it_is_in_view_and_still_in_a_wide_window() {
    assert_fits(&[(900, 600)], &[(1366, 640), (1920, 1080)]);
}

#[test]
fn at_twice_the_font_size_text_grows_and_nothing_overlaps() {
    let page = Launch::from_disk().open();
    page.devtools("Page.setFontSizes", json!({ "fontSizes": { "standard": 32 } }));
    page.reload();
    page.use_font(WIDE_FONT);
    let mut faults = Vec::new();
    for side in &[3, 5][..sweep(1, 2)] {
        for scene in scenes::all() {
            scene.enter(&page, *side);
            for (width, height) in [(360, 640), (320, 568), (844, 390), (1366, 640)] {
                page.emulate_screen(width, height, false);
                let place = format!("{width}×{height} {side} {}", scene.name);
                faults
                    .extend(page.overlap_faults().iter().map(|fault| format!("{place}: {fault}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for text in ["#status", "#coach", "#score", ".main"] {
        let size = page.number(&format!("parseFloat(getComputedStyle($({text:?})).fontSize)"));
        assert!(size >= 24.0, "{text} is {size} px");
    }
}

fn faults_with(page: &Page, selector: &str, style: &str) -> Vec<String> {
    page.run(&format!("$({selector:?}).style.cssText = {style:?}"));
    let faults = page.play_area_faults();
    page.run(&format!("$({selector:?}).style.cssText = ''"));
    faults
}

#[test]
fn the_check_notices_each_kind_of_fault() {
    let page = Launch::from_disk().phone(390, 664).open();
    Scene::named("hint").enter(&page, 3);
    assert_eq!(page.play_area_faults(), [""; 0]);
    for (selector, style, fault) in [
        (".bar", "margin-top: 300px", "main is out of view"),
        ("header", "padding: 2px", "#board has moved"),
        ("#history", "position: fixed; inset: 0", "b2 is covered"),
        ("#hint", "margin-left: -20px", "redo overlaps hint"),
        ("#status", "white-space: pre; letter-spacing: 3em", "#status spills"),
    ] {
        let faults = faults_with(&page, selector, style);
        assert!(faults.iter().any(|found| found == fault), "{fault} in {faults:?}");
    }
    page.run("scrollTo(0, 9)");
    assert_eq!(page.play_area_faults(), ["the page has scrolled"]);
}

#[test]
fn a_review_from_far_down_the_history_brings_the_play_area_into_view() {
    let page = Launch::from_disk().open();
    page.run(&format!(
        "{} for (let round = 0; round < 10; round++) {{ lose(); press('main'); }}",
        Scene::named("empty").script(3)
    ));
    for (width, height) in [(320, 568), (375, 553), (390, 664), (844, 390), (1366, 640)] {
        page.emulate_screen(width, height, false);
        // The second is opened while the first is still on the board.
        for entry in [10, 9] {
            page.click(&format!("#history li:nth-child({entry}) button"));
            page.advance(0);
            let in_view = "$$('#review, #board, .main').map((part) => part.getBoundingClientRect())
                .every(({ top, bottom }) => top >= -1 && bottom <= innerHeight + 1)";
            assert!(page.holds(in_view), "{width}×{height}");
        }
        page.click(".main");
    }
}

#[test]
fn a_code_pasted_far_down_the_page_opens_in_view() {
    let page = Launch::from_disk().phone(390, 664).open();
    page.run("scrollTo(0, 999)");
    page.press("Share");
    assert!(page.number("scrollY") > 100.0);
    page.run("$('#paste').value = 'moves=a1b1'");
    page.press("Open");
    assert_eq!(page.play_area_faults(), [""; 0]);
}

#[test]
fn a_long_score_wraps_only_at_its_dashes() {
    let page = Launch::from_disk().phone(320, 568).open();
    page.use_font(WIDE_FONT);
    Scene::named("friend-forfeited").enter(&page, 3);
    page.run("$('#score').style.width = '200px'");
    let parts = page.rects("#score > *");
    assert!(parts[2].top > parts[0].top);
    assert!(parts.iter().all(|part| part.height == parts[2].height), "{parts:?}");
}
