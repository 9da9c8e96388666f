//! The course in each window, in the game's colours, without script, and on paper.

use base64::prelude::{BASE64_STANDARD, Engine};
use browser_tests::course::{self, KINDS, articles, languages, sheets};
use browser_tests::{FONTS, Page, pupil, sweep};
use serde_json::json;

#[test]
fn the_pages_wear_the_games_theme_and_arabic_mirrors_all_but_the_boards() {
    let page = course::open(course::on_disk());
    let mut seen = Vec::new();
    for (scheme, chosen) in [("light", ""), ("dark", ""), ("dark", "chalk")] {
        page.emulate_media("prefers-color-scheme", scheme);
        page.run("localStorage['tic-tac-toe:version'] ??= 2");
        page.run(&format!("localStorage['tic-tac-toe:theme'] = {chosen:?}"));
        let colours = ["index.html", "learn/block.html", "learn/solving.html"].map(|path| {
            page.visit(&format!("ar/{path}"));
            page.style("body", "background-color")
        });
        assert!(colours.iter().all(|colour| *colour == colours[0]), "{colours:?}");
        assert!(!seen.contains(&colours));
        seen.push(colours);
    }
    let figures = page.rects("figure");
    let is_in_order =
        "$('.rulers text').getExtentOfChar(0).x < $('.rulers text').getExtentOfChar(1).x";
    assert!(figures[0].left > figures[1].left && page.holds(is_in_order));
}

/// Whether each of these is on show.
fn shown<const N: usize>(page: &Page, selectors: [&str; N]) -> [bool; N] {
    selectors.map(|selector| page.holds(&format!("$({selector:?}).checkVisibility()")))
}

#[test]
fn without_script_and_in_print_a_lesson_is_an_article_with_its_answers() {
    let page = pupil::from_disk("en/learn/block.html");
    let parts = ["h1", "#main", "figure", "#answers"];
    assert_eq!(shown(&page, parts), [true, true, false, false]);
    page.devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    assert_eq!(shown(&page, parts), [true, false, true, true]);

    page.devtools("Emulation.setEmulatedMedia", json!({ "media": "" }));
    page.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    page.visit("en/learn/block.html?again");
    assert_eq!(shown(&page, parts), [true, false, true, true]);
    assert_eq!(page.number("$$('figure').length"), 11.0);
    let answers = page.text("#answers");
    assert!(answers.starts_with("b1 That is a block.") && answers.ends_with("a3 c3"), "{answers}");
}

mod thorough {
    use super::*;

    const WINDOWS: [(u32, u32); 6] =
        [(320, 500), (480, 280), (390, 664), (844, 340), (1366, 650), (1920, 1080)];

    #[test]
    fn on_every_card_the_words_board_and_buttons_are_in_view_and_stay_put() {
        let page = pupil::from_disk("en/learn/index.html");
        let mut names = pupil::lessons(&page);
        names.push("test".to_owned());
        // Spanish has the longest words.
        let codes = ["es", "ar", "en", "zh"].into_iter().take(sweep(1, usize::MAX));
        let mut faults = Vec::new();
        for (code, font) in codes.zip(FONTS.iter().cycle()) {
            for name in &names {
                page.visit_course(&format!("{code}/learn/{name}.html"));
                page.run(&format!(
                    "localStorage['tic-tac-toe:mute'] = 1; $('body').style.setProperty('--font', {font:?})"
                ));
                for (width, height) in WINDOWS.into_iter().take(sweep(2, usize::MAX)) {
                    page.emulate_screen(width, height, false);
                    let found = page.strings("pupil.stumbleThrough()").into_iter();
                    faults.extend(found.map(|it| format!("{code}/{name} {width}×{height}: {it}")));
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn the_report_and_the_certificate_each_print_on_one_page() {
        let page = pupil::from_disk("en/learn/index.html");
        for code in languages() {
            page.resume(&code, "test", &format!("5,cccc,0,1,\\nname={}", "Zoë 李 ".repeat(16)));
            for name in ["test", "report"] {
                page.visit_course(&format!("{code}/learn/{name}.html"));
                // A4 and Letter, in inches.
                for (width, height) in [(8.27, 11.69), (8.5, 11.0)] {
                    let paper = json!({ "paperWidth": width, "paperHeight": height });
                    let pdf = page.devtools("Page.printToPDF", paper);
                    let pdf = BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap();
                    let pages = String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count();
                    assert_eq!(pages, 1, "{code}/{name} at {width} inches");
                }
            }
        }
    }

    #[test]
    fn a_lesson_whose_core_is_missing_says_so_and_is_an_article() {
        let page = course::open(course::on_disk());
        for file in std::fs::read_dir(page.host.folder().join("assets")).unwrap().flatten() {
            if file.file_name().to_string_lossy().starts_with("course-core") {
                std::fs::write(file.path(), "").unwrap();
            }
        }
        page.visit("en/learn/block.html");
        page.wait_for("$('[data-failed]')");
        assert_eq!(shown(&page, ["#notice", "#main", "#answers"]), [true, false, true]);
        assert_eq!(page.problems().len(), 1);
    }

    #[test]
    fn nothing_scrolls_sideways_on_the_smallest_phone() {
        let page = course::open(course::on_disk());
        page.emulate_screen(320, 568, false);
        let paths = KINDS.map(str::to_owned).into_iter().chain(articles()).chain(sheets());
        for path in paths.take(sweep(KINDS.len(), usize::MAX)) {
            // After English come Arabic, which is mirrored, and Spanish, whose words are longest.
            for code in languages().into_iter().skip(sweep(1, 0)).take(sweep(2, usize::MAX)) {
                page.visit(&format!("{code}/learn/{path}"));
                let spill = page.run(
                    "for (const answer of $$('details')) answer.open = true;
                 return $('html').scrollWidth - $('html').clientWidth;",
                );
                assert_eq!(spill, 0, "{code}/learn/{path}");
            }
        }
    }
}
