//! What a teacher takes away: the one-file game, the zip, and the snippet to embed.

use std::fs::{self, File};

use browser_tests::hosting::GAME;
use browser_tests::{Host, Page, course, dist};
use zip::ZipArchive;

fn unpacked_zip() -> Host {
    let folder = tempfile::tempdir().unwrap();
    let zip = File::open(course::built().join("tic-tac-toe.zip")).unwrap();
    ZipArchive::new(zip).unwrap().extract(folder.path()).unwrap();
    Host::copy_of(folder.path())
}

/// Opens a class's page with `markup` on another origin, and turns to the frame in it.
fn open_class_page(page: &Page, markup: &str) -> Host {
    let class = Host::copy_of(tempfile::tempdir().unwrap().path()).served();
    let head = r#"<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">"#;
    fs::write(class.folder().join("index.html"), format!("{head}{markup}")).unwrap();
    page.navigate(class.url());
    page.enter_frame();
    class
}

fn play_in_frame(page: &Page) {
    page.wait_on_any_page(GAME);
    page.click_in_frame("[data-cell=b2]");
    page.wait_on_any_page("$('[data-cell=b2][data-mark=x]')");
}

#[test]
fn unpacked_the_zip_works_by_double_click_and_says_how_to_pass_it_on() {
    let page = course::open(unpacked_zip());
    page.leave_by("#learn", "$('#set-code')");
    page.leave_by("a[href*=teachers]", "$('#downloads')");
    assert!(page.holds("!$('#zip').href") && page.text("#zip").contains("copy the whole folder"));
    assert!(page.text("#game-file").contains("copy en/learn/tic-tac-toe.html"));
    assert!(page.text("#downloads").contains("iPhone or iPad does not run a saved page"));
    let download = fs::read(page.host.folder().join("en/learn/tic-tac-toe.html")).unwrap();
    assert!(download == fs::read(dist().join("../target/bundle.html")).unwrap());
}

mod thorough {
    use super::*;

    #[test]
    fn the_snippet_embeds_the_game_as_it_is_written() {
        let page = course::open(course::hosted());
        page.visit("es/learn/teachers.html");
        let _class = open_class_page(&page, &page.text("#snippet"));
        play_in_frame(&page);
        page.wait_on_any_page("$('html').lang === 'es' && $('[data-do=main]').getBoundingClientRect().bottom <= innerHeight");
        page.leave_frame();
    }

    #[test]
    fn served_the_zip_works_in_a_sandboxed_frame_on_another_origin() {
        let page = course::open(unpacked_zip().served());
        for sandbox in page.sandboxes() {
            let (site, size) = (page.host.url(), r#"width="800" height="700""#);
            let frame = format!(r#"<iframe src="{site}" sandbox="{sandbox}" {size}></iframe>"#);
            let _class = open_class_page(&page, &frame);
            play_in_frame(&page);
            page.leave_by("#learn", "$('#set-code')");
            page.leave_by("a[href*=block]", "$('main[data-ready] #card')");
            page.click_in_frame("#language summary");
            page.leave_by("a[hreflang=es]", "$('html').lang === 'es' && $('main[data-ready]')");
            page.leave_frame();
        }
    }

    mod devtools {
        use browser_tests::wait_until;
        use serde_json::json;

        use super::*;

        #[test]
        fn hosted_both_downloads_are_saved_and_the_game_with_no_network_too() {
            let (mut page, saved) = (course::open(course::hosted()), tempfile::tempdir().unwrap());
            let allow = json!({ "behavior": "allow", "downloadPath": saved.path() });
            page.devtools("Page.setDownloadBehavior", allow);
            let save = |page: &Page, link, path: &str| {
                page.click(link);
                let wanted = fs::read(course::built().join(path)).unwrap();
                let file = saved.path().join(path.rsplit('/').next().unwrap());
                wait_until(path, || fs::read(&file).is_ok_and(|bytes| bytes == wanted));
            };
            page.wait_until_stored("en");
            page.visit("en/learn/teachers.html");
            save(&page, "#zip", "tic-tac-toe.zip");
            page.host.stop();
            save(&page, "#game-file", "en/learn/tic-tac-toe.html");
            // The setting outlives this tab.
            page.devtools("Page.setDownloadBehavior", json!({ "behavior": "default" }));
        }
    }
}
