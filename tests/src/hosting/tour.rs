//! The tour: the root, the game, a lesson, a sheet and a download, as a visitor reaches them.

use std::fs;

use crate::{Host, Page, course};

/// Holds once the game takes input.
pub const GAME: &str = "$('#app[data-ready]')";

/// `host` serves the site, from the folder `site` of its files.
pub fn tour_online_then_offline(host: Host, site: &str) {
    // With its workers blank, every page must come from the host.
    let workers = ["", "en", "es"].map(|folder| {
        let path = host.folder().join(site).join(folder).join("sw.js");
        let text = fs::read(&path).unwrap();
        fs::write(&path, "").unwrap();
        (path, text)
    });
    let mut page = course::open(host);
    tour(&page, "en");
    page.navigate(page.host.url().trim_end_matches('/'));
    page.wait_on_any_page(GAME);
    page.visit("en/learn/block.html");
    page.wait_for("$('main[data-ready]')");

    for (path, text) in workers {
        fs::write(path, text).unwrap();
    }
    // Nothing else of Spanish is ever asked of the host.
    page.choose_language("es");
    page.wait_until_stored("es");
    page.host.stop();
    tour(&page, "es");
}

fn tour(page: &Page, code: &str) {
    let is_in_language = format!("$('html').lang === '{code}'");
    page.visit("#moves=b2");
    page.wait_on_any_page(&format!("{GAME} && {is_in_language}"));
    assert_eq!(page.marks(), "....x....");

    page.leave_by("#learn", "$('#set-code')");
    page.leave_by("a[href*=block]", "$('main[data-ready] #card')");
    // As people type them.
    page.visit(code);
    page.wait_until_ready();
    page.visit(&format!("{code}/learn"));
    page.leave_by("a[href*=teachers]", "$('#downloads')");
    let download = page.string("$('#game-file').href");
    page.leave_by("a[href*='sheets/block']", "$('#key')");
    assert_eq!(page.style("#sheet ol", "display"), "grid");
    assert!(page.holds(&is_in_language));

    page.navigate(&download);
    page.wait_for(&format!("{GAME} && !$('#learn') && {is_in_language}"));
    page.mark("a3");
    assert_eq!(page.attribute("[data-cell=a3]", "data-mark"), "x");
}
