//! The ways between languages, and the link from the game to the course.

use std::fs;

use browser_tests::hosting::GAME;
use browser_tests::{Page, course, dist, sweep};

fn assert_door_leads_to(page: &Page, code: &str) {
    page.visit("index.html");
    page.wait_on_any_page(GAME);
    assert_eq!(page.attribute("html", "lang"), code);
}

#[test]
fn a_choice_of_language_keeps_the_place_and_the_door_remembers_it() {
    for host in [course::hosted, course::on_disk].into_iter().take(sweep(1, 2)) {
        let page = course::open(host());
        page.open_link("#moves=b2a1", "o...x....");
        page.mark("c3");
        page.choose_language("es");
        page.wait_until_ready();
        assert_eq!(page.marks(), "o...x...x");
        assert_door_leads_to(&page, "es");

        page.visit("es/learn/teachers.html#embed");
        page.choose_language("ar");
        assert_eq!(page.string("location.href"), page.address_of("ar/learn/teachers.html#embed"));
        assert_door_leads_to(&page, "ar");
    }
}

#[test]
fn the_same_language_leaves_no_place_behind_and_another_keeps_a_link_after_a_question_mark() {
    let page = course::open(course::hosted());
    page.open_link("#moves=b2", "....x....");
    page.choose_language("en");
    page.visit("es/index.html#moves=a1");
    page.wait_until_ready();
    assert_eq!(page.marks(), "x........");

    page.visit_course("en/learn/robot.html?rules=win,block");
    page.choose_language("es");
    page.wait_for("$$('#rules li').length === 2");
}

#[test]
fn the_game_alone_has_nothing_of_the_sites() {
    for file in fs::read_dir(dist()).unwrap().map(|file| file.unwrap().path()) {
        let text = fs::read_to_string(&file).unwrap();
        assert!(!text.contains("#learn") && !text.contains("learn/"), "{file:?}");
        assert!(!text.contains("hreflang"), "{file:?}");
    }
}

mod devtools {
    use browser_tests::Rect;
    use serde_json::json;

    use super::*;

    #[test]
    fn the_door_looks_up_the_browsers_languages_and_keeps_the_link() {
        const LINK: &str = "#marks=3&size=5&first=o&coach=1&moves=c3b2d4";
        let host = course::on_disk();
        // As if the site had a second kind of Chinese.
        let door = host.folder().join("index.html");
        let page = fs::read_to_string(&door).unwrap();
        fs::write(door, page.replace(r#"data-languages=""#, r#"data-languages="zh-Hant "#))
            .unwrap();
        host.add_folder("zh-Hant", &dist());
        let page = course::open(host);
        for (wanted, code) in [
            ("es-MX", "es"),
            ("fr,ar-EG,en", "ar"),
            ("zh-TW,en", "zh"),
            ("zh-hant-TW,en", "zh-Hant"),
            ("est,fr", "en"),
        ] {
            let browser = json!({ "userAgent": "", "acceptLanguage": wanted });
            page.devtools("Emulation.setUserAgentOverride", browser);
            page.visit(&format!("index.html{LINK}"));
            page.wait_on_any_page(GAME);
            let address = page.address_of(&format!("{code}/index.html{LINK}"));
            assert_eq!(page.string("location.href"), address);
            assert_eq!(page.board(), "..... .X... ..O.. ...O. .....");
        }
    }

    #[test]
    fn learn_is_in_view_at_load_and_covers_nothing_in_any_window() {
        let upright = [(320, 500), (320, 600), (360, 512), (360, 640), (390, 664)];
        let windows = [&upright[..], &[(480, 280), (844, 340), (900, 600), (1920, 1080)]].concat();
        let page = course::open(course::on_disk());
        // Spanish has the longest words.
        for code in ["es", "ar", "en", "zh"].into_iter().take(sweep(1, 4)) {
            page.visit(&format!("{code}/index.html"));
            page.wait_until_ready();
            for &(width, height) in &windows {
                page.emulate_screen(width, height, false);
                let Rect { left, top, width: wide, height: high } = page.rects("#learn")[0];
                let (right, bottom, place) = (left + wide, top + high, format!("{code} {width}"));
                assert!(left.min(top) >= 0.0 && wide.min(high) >= 24.0, "{place}");
                assert!(right <= width.into() && bottom <= height.into(), "{place}");
                let is_under = |other: &Rect| {
                    (other.left < right - 0.5 && left + 0.5 < other.left + other.width)
                        && (other.top < bottom - 0.5 && top + 0.5 < other.top + other.height)
                };
                assert!(
                    !page.rects("#game :is(button, h1, #rule, #board)").iter().any(is_under),
                    "{place}"
                );
            }
        }
    }

    mod thorough {
        use super::*;

        #[test]
        fn without_script_the_door_is_a_list_and_the_menu_still_works() {
            let page = course::open(course::on_disk());
            page.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
            page.visit("index.html");
            let names = page.strings("$$('h2').map((name) => name.textContent)");
            assert_eq!(names, ["English", "العربية", "Español", "简体中文"]);
            page.follow("[lang=es] a[href*=learn]");
            assert_eq!(page.style("#set-code", "display"), "none");
            page.click("#language summary");
            page.follow("a[hreflang=zh]");
            assert_eq!(page.attribute("html", "lang"), "zh");
        }
    }
}
