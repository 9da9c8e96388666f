//! The learning site in a browser of another language, without script, on a phone and on paper.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use browser_tests::course::{self, KINDS, articles, languages, sheets};
use browser_tests::{Page, Rect, sweep, wait_until};
use serde_json::json;
use url::Url;

/// Width and height, in inches.
const PAPERS: [(&str, f64, f64); 2] = [("A4", 8.27, 11.69), ("Letter", 8.5, 11.0)];

#[test]
fn a_visitor_reaches_their_language_with_their_link_intact() {
    const LINK: &str = "#marks=3&size=5&first=o&coach=1&moves=c3b2d4";
    for host in [course::on_disk(), course::hosted()] {
        let page = course::open(host);
        for (wanted, code) in
            [("es-MX", "es"), ("fr,ar-EG,en", "ar"), ("zh-Hans-CN", "zh"), ("fr", "en")]
        {
            let browser = json!({ "userAgent": "", "acceptLanguage": wanted });
            page.devtools("Emulation.setUserAgentOverride", browser);
            page.navigate(&format!("{}{LINK}", page.host.url()));
            page.wait_until_ready();
            assert_eq!(
                page.string("location.href"),
                page.address_of(&format!("{code}/index.html{LINK}"))
            );
            assert_eq!(page.attribute("html", "lang"), code);
            assert_eq!(page.board(), "..... .X... ..O.. ...O. .....");
        }
    }
}

#[test]
fn without_script_the_front_door_lists_the_languages_and_a_lesson_works() {
    let page = course::open(course::on_disk());
    page.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    page.visit("index.html");
    assert_eq!(
        page.strings("$$('h2').map((name) => name.textContent)"),
        ["English", "العربية", "Español", "简体中文"]
    );
    page.follow("[lang=es] a[href*=learn]");
    page.follow(".lessons a");
    page.click("summary");
    assert!(page.text("details").contains("b3"));
}

#[test]
fn hosted_the_download_is_saved_and_plays() {
    let (page, saved) = (course::open(course::hosted()), tempfile::tempdir().unwrap());
    page.wait_for("navigator.serviceWorker.ready");
    page.devtools(
        "Page.setDownloadBehavior",
        json!({ "behavior": "allow", "downloadPath": saved.path() }),
    );
    page.visit("en/learn/");
    page.click("a[download]");
    let file = saved.path().join("tic-tac-toe.html");
    wait_until("the download", || fs::metadata(&file).is_ok_and(|file| file.len() > 0));
    // The setting outlives this tab.
    page.devtools("Page.setDownloadBehavior", json!({ "behavior": "default" }));
    page.navigate(Url::from_file_path(&file).unwrap().as_str());
    page.wait_until_ready();
    page.mark("b2");
    assert_eq!(page.attribute("[data-cell=b2]", "data-mark"), "x");
}

#[test]
fn the_link_in_the_game_moves_and_covers_nothing_and_a_wide_window_shows_it() {
    let page = course::open(course::on_disk());
    for code in ["en", "ar"] {
        page.visit(&format!("{code}/index.html#moves=b2b1&coach=1"));
        page.wait_for("$('[data-value]')");
        for (width, height) in [(320, 553), (844, 390), (900, 600), (1920, 1080)] {
            page.emulate_screen(width, height, false);
            let link = page.rects("#learn")[0];
            let is_under = |other: &Rect| {
                (other.left < link.left + link.width && link.left < other.left + other.width)
                    && (other.top < link.top + link.height && link.top < other.top + other.height)
            };
            let parts = || page.rects(".game :is(button, h1, p, #board)");
            let with_link = parts();
            assert!(!with_link.iter().any(is_under), "{code} {width}");
            assert!(width < 900 || link.top + link.height < height.into(), "{code} {width}");
            page.run("$('#learn').hidden = true");
            assert_eq!(parts(), with_link, "{code} {width}");
            page.run("$('#learn').hidden = false");
        }
    }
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

#[test]
fn the_pages_wear_the_games_colours_and_arabic_mirrors_all_but_the_boards() {
    let page = course::open(course::on_disk());
    let mut seen = Vec::new();
    for scheme in ["light", "dark"] {
        page.emulate_media("prefers-color-scheme", scheme);
        page.visit("ar/index.html#moves=b2");
        page.wait_until_ready();
        let game = [page.style("body", "background-color"), page.style("[data-mark] .x", "stroke")];
        page.visit("ar/learn/block.html");
        assert_eq!(
            [page.style("body", "background-color"), page.style(".x .mark", "stroke")],
            game
        );
        seen.push(game);
    }
    assert_ne!(seen[0], seen[1]);
    let (figures, letters) = (page.rects("figure"), page.rects(".rulers text:nth-child(odd)"));
    assert!(figures[0].left > figures[1].left && letters[0].left < letters[1].left);
}

fn printed_pages(page: &Page, width: f64, height: f64) -> usize {
    let pdf =
        page.devtools("Page.printToPDF", json!({ "paperWidth": width, "paperHeight": height }));
    let pdf = BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap();
    String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
}

#[test]
fn a_worksheet_and_its_key_print_on_two_pages_in_black_and_white() {
    let page = course::open(course::on_disk());
    page.emulate_media("prefers-color-scheme", "dark");
    // The longest tasks, and the longest lines.
    let sample = [("es", 2), ("en", 8), ("ar", 8)]
        .map(|(code, step)| format!("{code}/learn/sheets/step-{step}-set-1.html"));
    let all = languages()
        .into_iter()
        .flat_map(|code| sheets().into_iter().map(move |sheet| format!("{code}/learn/{sheet}")));
    for path in sample.into_iter().chain(all).take(sweep(3, usize::MAX)) {
        page.visit(&path);
        for (paper, width, height) in PAPERS {
            assert_eq!(printed_pages(&page, width, height), 2, "{path} on {paper}");
        }
    }

    let dark_print = json!({ "media": "print", "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
    page.devtools("Emulation.setEmulatedMedia", dark_print);
    assert_eq!(page.style("#key", "break-before"), "page");
    let colours = page.strings(
        "[...new Set($$('body, .paper, .paper *').map((node) => getComputedStyle(node))
            .flatMap(({ color, fill, stroke, backgroundColor }) => [color, fill, stroke, backgroundColor]))].sort()",
    );
    assert_eq!(colours, ["none", "rgb(0, 0, 0)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"]);
}
