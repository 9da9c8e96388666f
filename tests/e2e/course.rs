//! The learning site, from disk and under a sub-path: its links, its diagrams, and offline play.

use std::fs;

use browser_tests::course::{self, articles, languages};
use browser_tests::{Page, dist, sweep};

const POLICY: &str = "meta[http-equiv=Content-Security-Policy]";

fn language(page: &Page) -> String {
    page.attribute("html", "lang")
}

#[test]
fn a_visitor_goes_from_the_game_through_a_lesson_and_back_in_another_language() {
    for host in [course::on_disk(), course::hosted()] {
        let page = course::open(host);
        let policy = page.attribute(POLICY, "content");
        assert_eq!(page.text("a[href='learn/index.html']"), "Learn");
        page.follow("a[href='learn/index.html']");
        page.follow(".lessons li:nth-child(2) a");
        assert_eq!((page.text("h1"), page.attribute(POLICY, "content")), ("Block".into(), policy));
        assert_eq!(page.number("document.scripts.length"), 0.0);

        assert_eq!(page.style(".question .claims", "visibility"), "hidden");
        page.click("summary");
        assert_eq!(page.style(".question .claims", "visibility"), "visible");
        assert_eq!(page.text("details"), "Show answer At b3.");

        page.follow("[hreflang=es]");
        assert_eq!(page.text("h1"), "Bloquea");
        let marks = page.attribute("figure [data-marks]", "data-marks");
        page.follow("figure a");
        page.wait_until_ready();
        assert_eq!((language(&page), page.marks()), ("es".into(), marks));
    }
}

#[test]
fn each_diagram_draws_its_marks_and_its_link_opens_that_position() {
    // Where each mark is drawn, written as `data-marks` is.
    let diagrams = "$$('figure').map((figure) => {
        const board = figure.querySelector('svg'), side = Math.sqrt(board.dataset.marks.length);
        const drawn = Array(side * side).fill('.');
        for (const mark of board.querySelectorAll(':scope > .x, :scope > .o')) {
            const { e: x, f: y } = mark.transform.baseVal[0].matrix;
            drawn[side * Math.floor(y / 100) + Math.floor(x / 100)] = mark.querySelector('circle') ? 'o' : 'x';
        }
        return [figure.querySelector('a').hash, board.dataset.marks, drawn.join(''), figure.className];
    })";
    let page = course::open(course::on_disk());
    for code in languages().iter().take(sweep(1, usize::MAX)) {
        let mut all = Vec::<[String; 4]>::new();
        for article in articles() {
            page.visit(&format!("{code}/learn/{article}"));
            all.extend(serde_json::from_value::<Vec<_>>(page.eval(diagrams)).unwrap());
        }
        assert!(all.len() > 80, "{}", all.len());
        page.visit(&format!("{code}/index.html"));
        page.wait_until_ready();
        for [link, marks, drawn, kind] in all.into_iter().step_by(sweep(5, 1)) {
            assert_eq!(drawn, marks);
            page.open_link(&link, &marks);
            assert_eq!(page.text("#notice"), "", "{link}");
            if kind == "question" && code == "en" {
                page.wait_for("/^(Win in \\d|Find the draw)$/.test($('#status').textContent)");
            }
        }
    }
}

#[test]
fn from_disk_each_languages_download_plays() {
    let page = course::open(course::on_disk());
    for code in languages() {
        page.visit(&format!("{code}/learn/index.html"));
        page.navigate(&page.string("$('a[download]').href"));
        page.wait_until_ready();
        page.mark("b2");
        assert_eq!(
            (language(&page), page.attribute("[data-cell=b2]", "data-mark")),
            (code, "x".into())
        );
    }
    let download = fs::read(page.host.folder().join("en/learn/tic-tac-toe.html")).unwrap();
    assert!(download == fs::read(dist().join("../target/bundle.html")).unwrap());
}

#[test]
fn the_game_alone_has_no_link_to_the_course() {
    assert!(!fs::read_to_string(dist().join("index.html")).unwrap().contains("learn"));
}

#[test]
fn each_languages_game_plays_offline_and_its_worker_leaves_the_course_alone() {
    let mut page = course::open(course::hosted());
    for code in languages() {
        page.visit(&format!("{code}/"));
        page.wait_for(
            "navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated')",
        );
        for path in ["", "index.html", "block.html", "sheets/step-1-set-1.html"] {
            page.visit(&format!("{code}/learn/{path}"));
            assert!(
                page.holds("navigator.serviceWorker.controller && $('.home') && !$('#app')"),
                "{path}"
            );
        }
        // A page that has been seen is fetched afresh. The query only gets past the HTTP cache.
        let lesson = page.host.folder().join(&code).join("learn/block.html");
        fs::write(&lesson, fs::read_to_string(&lesson).unwrap().replace("<h1>", "<h1>New "))
            .unwrap();
        page.visit(&format!("{code}/learn/block.html?again"));
        assert!(page.text("h1").starts_with("New "));
    }
    let kept = page.strings(
        "caches.keys().then((names) => Promise.all(names.map((name) => caches.open(name).then((cache) => cache.keys()))))
            .then((requests) => requests.flat().map(({ url }) => url))",
    );
    assert!(!kept.is_empty() && kept.iter().all(|url| !url.contains("learn")), "{kept:?}");

    page.host.stop();
    for code in languages() {
        page.visit(&format!("{code}/index.html?offline#moves=b2"));
        page.wait_until_ready();
        page.mark("a1");
        assert_eq!((language(&page), page.marks()), (code, "o...x....".into()));
    }
}
