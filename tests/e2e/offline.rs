//! The service worker: play with the server gone, and updates.

use std::fs;

use browser_tests::{Launch, Page};

fn caches(page: &Page) -> Vec<String> {
    page.strings("caches.keys()")
}

fn installed() -> Page {
    let page = Launch::over_http().untouched().open();
    page.wait_for(
        "navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated')",
    );
    page
}

#[test]
fn after_one_visit_it_loads_with_the_server_stopped() {
    let mut page = installed();
    page.host.stop();
    page.reload();
    page.play_out();
    page.navigate(&format!("{}index.html?from=mail#size=5", page.host.url()));
    page.wait_for("$('[data-cell=e5]')");
}

#[test]
fn a_new_build_arrives_by_the_second_reload_and_only_the_old_cache_goes() {
    let page = installed();
    let old_cache = caches(&page).remove(0);
    let neighbours = ["another app", "tic-tac-toe https://example.org/elsewhere/ 1"];
    page.run(&format!(
        "return Promise.all({neighbours:?}.map((name) => caches.open(name))).then(() => null)"
    ));
    page.play("a1");
    let board = page.board();

    // Build B differs in its stylesheet, and the host keeps no file of build A.
    let old_style = page.host.file("style.");
    let (old_name, version) =
        (old_style.file_name().unwrap().to_str().unwrap(), &old_cache[old_cache.len() - 8..]);
    fs::write(
        page.host.folder().join("style.b.css"),
        fs::read_to_string(&old_style).unwrap() + "html{--build:B}",
    )
    .unwrap();
    fs::remove_file(&old_style).unwrap();
    page.host.edit("index.html", old_name, "style.b.css");
    page.host.edit("sw.js", old_name, "style.b.css");
    page.host.edit("sw.js", version, "b");

    page.reload();
    page.run("window.undisturbed = true");
    page.wait_for(&format!("caches.has({old_cache:?}).then((has) => !has)"));
    assert!(page.holds("window.undisturbed") && page.style("html", "--build").is_empty());

    page.reload();
    assert_eq!((page.style("html", "--build"), page.board()), ("B".into(), board));
    let left = caches(&page);
    assert!(
        left.len() == 3 && neighbours.iter().all(|name| left.contains(&name.to_string())),
        "{left:?}"
    );
}

#[test]
fn from_disk_neither_a_worker_nor_a_manifest_is_tried() {
    let spy = "if (navigator.serviceWorker) navigator.serviceWorker.register = () => console.error('tried');";
    let page = Launch::from_disk().before_load(spy).open();
    assert!(page.holds("document.readyState === 'complete' && !$('link[rel=manifest]')"));
}
