//! Progress through reloads, languages, tabs and bad storage, and the report that shows it.

use browser_tests::pupil::{self, Hands, KEY};
use browser_tests::{Page, course};

const NAME: &str = "<b>Zoë</b> 李";
const SAVED: &str = include_str!("../../../site/course/logic/tests/data/progress-v1.txt");

fn card(page: &Page) -> [String; 3] {
    [page.card_state(), page.board(), page.string("$('#steps').innerHTML")]
}

#[test]
fn a_card_and_its_tries_outlast_a_reload_and_a_change_of_language() {
    let page = pupil::from_disk("en/learn/make-a-fork.html");
    page.resume("en", "make-a-fork", "6,h,0,1,");
    page.press_wrong_cell();
    let left = card(&page);
    page.reload_course();
    assert_eq!(card(&page), left);

    page.click("#language summary");
    page.arrive_at("es/learn/make-a-fork", || page.follow("[hreflang=es]"));
    assert_eq!((card(&page), page.text("#main")), (left, "Otro intento".into()));
    assert_eq!(page.link_in_address(), "");
}

#[test]
fn the_contents_in_another_tab_follow_a_lesson() {
    let page = pupil::open(course::hosted(), "", "en/learn/index.html");
    assert_eq!(page.text("#go"), "Start");
    let [contents, _] = page.open_second_tab();
    page.resume("en", "finish-a-line", "10,cchcm,0,1,");
    page.finish_cards(Hands::Mouse);
    page.turn_to(&contents);
    page.wait_for("$('[data-lesson=finish-a-line][data-stars=\"2\"]')");
    assert_eq!(page.text("#go"), "Continue");
    assert_eq!(page.attribute("#go", "href"), "block.html");

    page.arrive_at("finish-a-line", || page.follow("[data-lesson] a"));
    assert_eq!(page.card_state(), "show", "a finished lesson opens at its start");
}

#[test]
fn the_name_stays_text_and_the_report_is_copied_cleared_and_restored() {
    let watch = "addEventListener('copy', ({ target }) => { probe.copied = target.value; });";
    let page = pupil::open(course::hosted(), watch, "en/learn/report.html");
    page.run(&format!("localStorage[{KEY:?}] = {:?}", SAVED.split("\nname=").next().unwrap()));
    page.reload_course();
    page.click("#name");
    page.type_keys(NAME);
    page.press("Copy");
    let copied = page.string("probe.copied");
    let start = format!("{NAME}\n\nFinish a line: ✅✅💡✅✅❌ ★★★\nBlock: ✅❌⬜⬜⬜⬜ ☆☆☆\n");
    assert!(
        copied.contains(&start) && copied.contains("The test: ❌⬜⬜⬜ Not passed"),
        "{copied}"
    );
    assert_eq!(page.text("#outcome"), "Copied.");

    page.press("Start over");
    page.reload_course();
    assert_eq!((page.stars(), page.string("$('#name').value")), ("0".repeat(8), String::new()));
    page.press("Restore");
    assert_eq!(
        (page.stars(), page.string("$('#pupil').textContent")),
        ("30000000".into(), NAME.into())
    );
    assert!(!page.holds("$('#report b')"));
    page.follow("[data-to=test]");
    assert!(!page.string("performance.getEntriesByType('navigation')[0].name").contains("Zo"));
}

mod thorough {
    use super::*;

    #[test]
    fn from_disk_start_over_and_restore_reach_the_contents() {
        let page = pupil::from_disk("en/learn/index.html");
        page.run(&format!("localStorage[{KEY:?}] = {SAVED:?}"));
        page.reload_course();
        for (button, stars) in [("#start-over", "00000000"), ("#restore", "30000000")] {
            page.follow("a[href^='report.html']");
            page.wait_for("$('main[data-ready]')");
            // Firefox goes to the contents and back, which leaves an entry ahead.
            let entries = page.number("history.length + navigator.userAgent.includes('Firefox')");
            page.click(button);
            page.wait_on_any_page(&format!("$('#report') && history.length === {entries}"));
            page.visit_course("en/learn/index.html");
            assert_eq!(page.stars(), stars);
        }
    }

    #[test]
    fn what_was_cleared_is_forgotten_once_it_cannot_be_restored() {
        let page = pupil::open(course::hosted(), "", "en/learn/report.html");
        page.click("#name");
        page.type_keys(NAME);
        page.press("Start over");
        assert!(page.string("JSON.stringify(sessionStorage)").contains(NAME));
        page.run("localStorage.clear(); dispatchEvent(new Event('storage'))");
        assert_eq!(
            [page.string("JSON.stringify(sessionStorage)"), page.text("#outcome")],
            ["{}", ""]
        );
    }

    #[test]
    fn a_link_is_filled_in_for_a_new_tab_too_and_a_theme_from_another_is_followed() {
        let page = pupil::from_disk("en/learn/index.html");
        page.run(&format!("localStorage[{KEY:?}] = {SAVED:?}"));
        page.run("$('[data-to=block]').dispatchEvent(new MouseEvent('contextmenu'))");
        assert!(page.attribute("[data-to=block]", "href").contains("&progress="));
        page.run("localStorage['tic-tac-toe:theme'] = 'neon'; dispatchEvent(new Event('storage'))");
        page.wait_for("$('html[data-theme=neon]')");
    }

    #[test]
    fn the_name_on_the_certificate_stays_text() {
        let page = pupil::from_disk("en/learn/test.html");
        page.resume("en", "test", "5,cccc,0,1,");
        page.click("#name");
        page.type_keys(NAME);
        page.reload_course();
        assert_eq!(page.strings("[$('#name').value, $('#pupil').textContent]"), [NAME; 2]);
        assert!(!page.holds("$('.certificate b')"));
    }

    #[test]
    fn a_copy_that_fails_says_so_and_shows_the_text() {
        let refuse = "document.execCommand = () => false;";
        let page = pupil::open(course::on_disk(), refuse, "en/learn/report.html");
        page.press("Copy");
        assert!(page.text("#outcome").starts_with("The browser would not copy it."));
        assert!(page.holds("$('#text').offsetParent && $('#text').value.includes('Block')"));
    }

    #[test]
    fn with_storage_full_a_lessons_stars_reach_the_contents() {
        let fill = "Storage.prototype.setItem = () => { throw Error('full'); };";
        let page = pupil::open(course::hosted(), fill, "en/learn/block.html");
        page.click("#main");
        assert!(page.text("#notice").starts_with("Your stars are not being saved"));
        page.finish_cards(Hands::Mouse);
        page.arrive_at("index", || page.follow(".home"));
        assert_eq!(page.stars(), "03000000");
        assert!(page.text("#notice").starts_with("Your stars are not being saved"));
    }

    #[test]
    fn with_storage_blocked_a_lesson_is_played_and_its_stars_reach_the_contents() {
        let block = "for (const name of ['localStorage', 'sessionStorage'])
            Object.defineProperty(window, name, { get() { throw Error('blocked'); } });";
        let page = pupil::open(course::hosted(), block, "en/learn/block.html");
        assert!(page.text("#notice").starts_with("Your stars are not being saved"));
        page.finish_cards(Hands::Mouse);
        page.arrive_at("index", || page.follow(".home"));
        assert_eq!(page.stars(), "03000000");
    }

    #[test]
    fn a_damaged_or_later_store_is_told_of_and_stops_no_lesson() {
        let page = pupil::from_disk("en/learn/block.html");
        for (text, notice) in [("{}", "damaged"), ("version=9", "newer version")] {
            page.run(&format!("localStorage[{KEY:?}] = {text:?}"));
            page.reload_course();
            assert!(page.text("#notice").contains(notice));
            page.finish_cards(Hands::Mouse);
            assert_eq!(page.stored()[KEY] == text, text == "version=9");
        }
    }

    #[test]
    fn hosted_a_link_cannot_change_the_progress() {
        let link = "en/learn/index.html#&progress=version=1;era=9;block,3,cccccc,1,0,,0,1,";
        let page = pupil::open(course::hosted(), "", link);
        assert_eq!(page.stars(), "0".repeat(8));
    }
}
