//! The sheets and their keys in print, and words that must stay whole and in order.

use browser_tests::course::{self, languages, sheets};
use browser_tests::{Rect, sweep};

#[test]
fn each_sheet_and_each_key_prints_on_one_page() {
    // The longest tasks, and the longest lines.
    let sample = [("es", 2), ("ar", 8)]
        .map(|(code, step)| format!("{code}/learn/sheets/step-{step}-set-1.html"));
    let in_language = |code| sheets().into_iter().map(move |sheet| format!("{code}/learn/{sheet}"));
    let all = sample.into_iter().chain(languages().into_iter().flat_map(in_language));
    let paths = Vec::from_iter(all.take(sweep(2, usize::MAX)));
    let sides = course::open(course::on_disk()).printed_sides(&paths);
    let wrong = Vec::from_iter(paths.iter().zip(sides).filter(|(_, sides)| *sides != [2, 2]));
    assert!(wrong.is_empty(), "sides of A4 and of Letter: {wrong:?}");
}

mod thorough {
    use super::*;

    #[test]
    fn in_arabic_a_keys_cells_run_from_the_right_and_no_short_value_is_stretched() {
        let page = course::open(course::on_disk());
        page.visit("ar/learn/sheets/step-3-set-1.html");
        let lists = (1..=6).map(|n| page.rects(&format!("#key li:nth-child({n}) strong bdi")));
        let pairs: Vec<[Rect; 2]> =
            lists.filter_map(|cells| cells.first_chunk().copied()).collect();
        assert!(!pairs.is_empty() && pairs.iter().all(|[first, next]| first.left > next.left));

        page.visit("ar/learn/openings.html");
        assert!(page.holds("$('.side-5 .in-words text') && !$('[textLength]')"));
    }

    mod devtools {
        use serde_json::json;

        use super::*;

        #[test]
        fn a_sheet_prints_in_black_and_white_whatever_the_theme() {
            let page = course::open(course::on_disk());
            page.run("localStorage['tic-tac-toe:theme'] = 'neon'");
            page.visit("en/learn/sheets/step-4-set-1.html");
            assert_eq!(page.attribute("html", "data-theme"), "neon");
            page.devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
            assert_eq!(page.style("#key", "break-before"), "page");
            let colours = page.strings(
                "[...new Set($$('body, .paper, .paper *').map((node) => getComputedStyle(node))
                    .flatMap(({ color, fill, stroke, backgroundColor }) => [color, fill, stroke, backgroundColor]))].sort()",
            );
            assert_eq!(colours, ["none", "rgb(0, 0, 0)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"]);
        }

        #[test]
        fn on_the_smallest_phone_a_long_number_breaks_only_between_its_groups() {
            let page = course::open(course::on_disk());
            page.emulate_screen(320, 500, false);
            for code in languages() {
                page.visit(&format!("{code}/learn/solving.html"));
                let rows_of_each_group = page.strings(
                    "[...$('bdi:has(wbr)').childNodes].filter((node) => node.data).map((node) => {
                        const range = new Range();
                        range.selectNode(node);
                        return String(new Set([...range.getClientRects()].map(({ top }) => top)).size);
                    })",
                );
                assert_eq!(rows_of_each_group, ["1"; 9], "{code}");
                assert!(page.holds("$('html').scrollWidth <= 320"), "{code}");
            }
        }
    }
}
