//! The play area, in every shape of window and every state.

use browser_tests::scenes::{self, STATES, Scene};
use browser_tests::{FONTS, Host, Launch, Page, sweep};
use serde_json::json;

const WIDE_FONT: &str = FONTS[0];

type Window = (u32, u32);

/// Upright, sideways and wide.
const SMALLEST: [Window; 3] = [(320, 500), (480, 280), (900, 600)];

/// The scenes with the most to show, which stand for the rest where many windows are tried.
fn crowded() -> [Scene; 5] {
    ["friend-forfeited", "coach", "review", "not-quite", "solved"].map(Scene::named)
}

fn crowded_or_all() -> Vec<Scene> {
    if sweep(0, 1) == 0 { crowded().to_vec() } else { STATES.to_vec() }
}

fn faults_in(page: &Page, (width, height): Window, side: u8, scenes: &[Scene]) -> Vec<String> {
    page.emulate_screen(width, height, width.min(height) < 500);
    let mut faults = Vec::new();
    for scene in scenes {
        scene.enter(page, side);
        let place = format!("{width}×{height} {side} {}", scene.name);
        faults.extend(page.play_area_faults().iter().map(|fault| format!("{place}: {fault}")));
    }
    faults
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The quick run takes every scene in the smallest window, and a share of them in each other one.
fn assert_fits(smallest: Window, ordinary: &[Window]) {
    let page = Launch::from_disk().open();
    page.use_font(WIDE_FONT);
    let mut faults = faults_in(&page, smallest, 3, STATES);
    faults.extend(faults_in(&page, smallest, 5, &crowded_or_all()));
    for (index, &window) in ordinary.iter().enumerate() {
        page.use_font(FONTS[1 + index % 2]);
        let share: Vec<_> =
            STATES.iter().copied().skip(sweep(index, 0)).step_by(sweep(3, 1)).collect();
        for &side in &[[3, 5], [5, 3]][index % 2][..sweep(1, 2)] {
            faults.extend(faults_in(&page, window, side, &share));
        }
    }
    assert_none(&faults);
}

#[test]
fn it_is_in_view_and_still_in_an_upright_window() {
    assert_fits(SMALLEST[0], &[(375, 553), (390, 664), (360, 512)]);
}

mod thorough {
    use super::*;

    fn assert_translation_fits(code: &str) {
        let page = Launch::on(Host::in_language(code)).open();
        let mut faults = Vec::new();
        for font in FONTS {
            page.use_font(font);
            let scenes = if font == WIDE_FONT { crowded_or_all() } else { crowded().to_vec() };
            for window in SMALLEST.into_iter().chain([(375, 553)]) {
                let found = faults_in(&page, window, 5, &scenes);
                faults.extend(found.iter().map(|fault| format!("{font} {fault}")));
            }
        }
        assert_none(&faults);
    }

    #[test]
    fn spanish_fits_the_smallest_windows_in_every_font() {
        assert_translation_fits("es");
    }

    #[test]
    fn chinese_fits_the_smallest_windows_in_every_font() {
        assert_translation_fits("zh");
    }

    #[test]
    fn arabic_fits_the_smallest_windows_in_every_font() {
        assert_translation_fits("ar");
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
                    faults.extend(
                        page.overlap_faults().iter().map(|fault| format!("{place}: {fault}")),
                    );
                }
            }
        }
        assert_none(&faults);
        for text in ["#status", "#coach", "#score", "[data-do=main]"] {
            let size = page.number(&format!("parseFloat(getComputedStyle($({text:?})).fontSize)"));
            assert!(size >= 24.0, "{text} is {size} px");
        }
    }

    #[test]
    fn it_fits_the_windows_between() {
        // These lie on both sides of each size at which the layout changes.
        let widths = [320, 340, 360, 412, 479, 480, 540, 600, 700, 800, 899, 900, 1024, 1280, 1920];
        let heights = [280, 300, 320, 380, 440, 500, 553, 568, 599, 600, 640, 700, 768, 900, 1200];
        let windows = widths
            .into_iter()
            .flat_map(|width| heights.map(|height| (width, height)))
            .filter(|&(width, height)| height >= 500 || (width >= 480 && width > height));
        let page = Launch::from_disk().open();
        page.use_font(WIDE_FONT);
        let faults = windows
            .step_by(sweep(19, 1))
            .flat_map(|window| faults_in(&page, window, 5, &crowded()));
        assert_none(&faults.collect::<Vec<_>>());
    }

    #[test]
    fn it_is_in_view_and_still_in_a_sideways_window() {
        // The last is a projector at 200%.
        assert_fits(SMALLEST[1], &[(844, 340), (960, 540)]);
    }

    #[test]
    fn it_is_in_view_and_still_in_a_wide_window() {
        assert_fits(SMALLEST[2], &[(1366, 650), (1920, 1080)]);
    }

    #[test]
    fn the_longest_words_of_the_coach_move_nothing() {
        // The coach keeps under 150 characters in English, and a translation may take a sixth more.
        // In a puzzle it never tells of a better move, and so says a sentence less.
        let sentence = "O's c4 stopped you from making two threats. ";
        let page = Launch::from_disk().open();
        page.use_font(WIDE_FONT);
        for window in SMALLEST.into_iter().chain([(360, 512), (390, 664)]) {
            for (scene, sentences) in [("review", 4), ("not-quite", 3)] {
                assert_none(&faults_in(&page, window, 3, &[Scene::named(scene)]));
                page.run(&format!("$('#coach').textContent = {:?}", sentence.repeat(sentences)));
                assert_eq!(page.play_area_faults(), [""; 0], "{window:?} {scene}");
            }
        }
    }

    #[test]
    fn the_check_notices_a_costly_button_under_the_finger_and_a_second_bold_one() {
        let page = Launch::from_disk().open();
        assert_none(&faults_in(&page, (390, 664), 3, &[Scene::named("solved")]));
        Scene::named("puzzle").enter(&page, 3);
        let accent = page.style("#copy", "background-color");
        let faults = faults_with(&page, "#hint", &format!("grid-column: 3; background: {accent}"));
        assert_eq!(faults, ["hint takes the place of another", "hint has the wrong weight"]);
    }

    #[test]
    fn the_check_notices_each_kind_of_fault() {
        let page = Launch::from_disk().phone(390, 664).open();
        Scene::named("hint").enter(&page, 3);
        assert_eq!(page.play_area_faults(), [""; 0]);
        for (selector, style, fault) in [
            (":has(> #hint)", "margin-top: 300px", "main is out of view"),
            ("#board", "margin-top: 24px", "#board has moved"),
            ("#history", "position: fixed; inset: 0", "b2 is covered"),
            ("#hint", "margin-left: -20px", "redo overlaps hint"),
            ("#coach", "font-size: 13px", "the coach's words are small"),
            ("#board", "width: 260px", "the board is too small"),
            ("#status", "white-space: pre; letter-spacing: 3em; min-width: 0", "#status spills"),
        ] {
            let faults = faults_with(&page, selector, style);
            assert!(faults.iter().any(|found| found == fault), "{fault} in {faults:?}");
        }
        Scene::named("puzzle").enter(&page, 3);
        for (style, fault) in [
            ("font-size: 14px", "the task is small"),
            ("translate: 0 480px", "the task is under the board"),
        ] {
            assert!(faults_with(&page, "#coach", style).contains(&fault.to_owned()), "{fault}");
        }
        page.run("scrollTo(0, 9)");
        assert_eq!(page.play_area_faults()[0], "the page has scrolled");
    }

    #[test]
    fn a_review_from_far_down_the_history_brings_the_play_area_into_view() {
        let page = Launch::from_disk().open();
        page.run(&format!(
            "{} for (let round = 0; round < 10; round++) {{ lose(); press('main'); }}",
            Scene::named("empty").script(3)
        ));
        for (width, height) in [(320, 500), (390, 664), (480, 280), (844, 340), (1366, 650)] {
            page.emulate_screen(width, height, false);
            // The second is opened while the first is still on the board.
            for entry in [10, 9] {
                page.click(&format!("#history li:nth-child({entry}) button"));
                page.advance(0);
                let in_view =
                "$$('#review, #board, [data-do=main]').map((part) => part.getBoundingClientRect())
                .every(({ top, bottom }) => top >= -1 && bottom <= innerHeight + 1)";
                assert!(page.holds(in_view), "{width}×{height}");
            }
            page.click("[data-do=main]");
        }
    }
}

#[test]
fn on_an_ordinary_phone_the_board_is_as_wide_as_the_controls() {
    let page = Launch::from_disk().open();
    for (width, height) in [(375, 667), (390, 664), (393, 659), (390, 844), (412, 780)] {
        page.emulate_screen(width, height, true);
        let [board, bar] = ["#board", ":has(> #hint)"].map(|part| page.rects(part)[0].width);
        assert!(board == bar && board > 330.0, "{width}×{height}: {board}, {bar}");
    }
}

fn faults_with(page: &Page, selector: &str, style: &str) -> Vec<String> {
    page.run(&format!("$({selector:?}).style.cssText = {style:?}"));
    let faults = page.play_area_faults();
    page.run(&format!("$({selector:?}).style.cssText = ''"));
    faults
}

#[test]
fn no_line_of_the_score_starts_or_ends_with_a_dash() {
    let page = Launch::from_disk().open();
    page.use_font(WIDE_FONT);
    for (width, height) in [(320, 500), (480, 280), (553, 320), (900, 600)] {
        page.emulate_screen(width, height, false);
        for scene in ["forfeited", "friend-forfeited"] {
            Scene::named(scene).enter(&page, 3);
            let [wins, losses, dash, draws] = page.rects("#score > *")[..] else { panic!() };
            assert_eq!(wins.top, losses.top, "{width}×{height}");
            assert!(draws.top == wins.top || dash.height == 0.0, "{width}×{height}");
        }
    }
}

#[test]
fn on_an_ordinary_phone_the_rule_stays_on_show_and_clear_of_the_levels() {
    let page = Launch::from_disk().phone(390, 664).link("#size=5&coach=1&moves=c3b2").open();
    page.advance(0);
    page.wait_for("$('#coach').textContent");
    let [rule, easy] = ["#rule", "[value=easy]"].map(|part| page.rects(part)[0]);
    assert!(rule.height > 0.0 && easy.top - rule.top - rule.height >= 6.0, "{rule:?} {easy:?}");
}
