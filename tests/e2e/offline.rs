//! The service worker: play with the server gone, updates, and uploads that go wrong.

use std::collections::BTreeMap;

use browser_tests::{Host, Launch, Page, integrity, sweep};

/// Each file's text, by name.
type Build = BTreeMap<String, String>;

const HASHED: [&str; 4] = ["core.", "glue.", "icon.", "style."];

fn caches(page: &Page) -> Vec<String> {
    page.strings("caches.keys()")
}

fn wait_until_installed(page: &Page) {
    page.wait_for(
        "navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated')",
    );
}

fn installed(host: Host) -> Page {
    let page = Launch::on(host).untouched().open();
    wait_until_installed(&page);
    page
}

fn name_in(build: &Build, prefix: &str) -> String {
    build.keys().find(|name| name.starts_with(prefix)).unwrap().clone()
}

/// A build that differs from `first` in every file, and that [`running`] knows by its number.
fn later_build(first: &Build, number: usize) -> Build {
    let renamed = |text: &str| {
        let rename = |text: String, name: String| {
            text.replace(&name, &name.replacen('.', &format!(".{number}"), 1))
        };
        HASHED.map(|prefix| name_in(first, prefix)).into_iter().fold(text.to_owned(), rename)
    };
    let (mut build, mut worker) = (Build::new(), renamed(&first["sw.js"]));
    for (name, old) in first.iter().filter(|(name, _)| *name != "sw.js") {
        let ending = match name.ends_with(".css") {
            true => format!("html{{--build:{number}}}"),
            false => " ".repeat(number),
        };
        let new = renamed(old) + &ending;
        worker = worker.replace(&integrity(old), &integrity(&new));
        build.insert(renamed(name), new);
    }
    build.insert("sw.js".to_owned(), worker);
    build
}

/// The number of the build on screen: zero for the first.
fn running(page: &Page) -> usize {
    page.number("Number(getComputedStyle($('html')).getPropertyValue('--build'))") as usize
}

/// Has the browser look for a new worker, and waits until that has taken over or failed.
fn finish_update(page: &Page) {
    page.run(
        "return navigator.serviceWorker.ready.then((found) => found.update()).then(() => null, () => null)",
    );
    page.wait_for(
        "navigator.serviceWorker.getRegistration().then(({ installing, waiting, active }) =>
            !installing && !waiting && active.state === 'activated')",
    );
}

fn assert_plays_offline(page: &mut Page) {
    page.host.stop();
    page.reload();
    page.play("b2");
    assert_eq!(page.attribute("[data-cell=b2]", "data-mark"), "x");
}

#[test]
fn after_one_visit_it_loads_with_the_server_stopped() {
    let mut page = installed(Host::over_http());
    page.host.stop();
    page.reload();
    page.play_out();
    page.navigate(&format!("{}index.html?from=mail#size=5", page.host.url()));
    page.wait_for("$('[data-cell=e5]')");
}

#[test]
fn a_new_build_arrives_by_the_second_reload_and_only_the_old_cache_goes() {
    let page = installed(Host::over_http());
    let old_cache = caches(&page).remove(0);
    let neighbours = ["another app", "tic-tac-toe https://example.org/elsewhere/ 1"];
    page.run(&format!(
        "return Promise.all({neighbours:?}.map((name) => caches.open(name))).then(() => null)"
    ));
    page.play("a1");
    let board = page.board();

    page.host.upload(&later_build(&page.host.files(), 1));
    page.reload();
    page.run("window.undisturbed = true");
    page.wait_for(&format!("caches.has({old_cache:?}).then((has) => !has)"));
    assert!(page.holds("window.undisturbed") && running(&page) == 0);

    page.reload();
    assert_eq!((running(&page), page.board()), (1, board));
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

mod thorough {
    use super::*;

    #[test]
    fn whichever_file_is_cut_or_replaced_the_old_build_stays_until_the_new_one_is_whole() {
        let mut page = installed(Host::with_pretty_addresses());
        let first = page.host.files();
        let prefixes: Vec<&str> =
            first.keys().map(|name| name.split('.').next().unwrap()).collect();
        for (old, prefix) in prefixes.iter().enumerate() {
            let (previous, whole) = (page.host.files(), later_build(&first, old + 1));
            let (name, kept) = (name_in(&whole, prefix), caches(&page));
            let text = &whole[&name];
            let cut = text[..text.floor_char_boundary(text.len() / 2)].to_owned();
            // This host answers a missing file with its page.
            let faults = [Some(cut), None, Some(previous[&name_in(&previous, prefix)].clone())];
            for fault in faults.into_iter().cycle().skip(old).take(sweep(1, 3)) {
                let mut broken = whole.clone();
                broken.remove(&name);
                broken.extend(fault.map(|text| (name.clone(), text)));
                page.host.upload(&broken);
                finish_update(&page);
                assert_eq!(caches(&page), kept, "a build with a bad {name} was kept");
            }
            page.reload();
            assert_eq!(running(&page), old, "{name}");

            page.host.upload(&whole);
            // The update that the page itself began may have met the broken file.
            finish_update(&page);
            finish_update(&page);
            assert!(matches!(&caches(&page)[..], [new] if *new != kept[0]), "{name}");
        }
        assert_plays_offline(&mut page);
        assert_eq!(running(&page), prefixes.len());
    }

    #[test]
    fn a_player_stuck_on_a_broken_cache_from_the_released_worker_recovers() {
        // With a broken loader, only the browser itself looks for a new worker.
        for prefix in ["core.", "glue."] {
            let host = Host::over_http();
            let (whole, mut broken) = (host.files(), host.files());
            let assets = HASHED.map(|prefix| name_in(&whole, prefix));
            let source = include_str!("fixtures/released-sw.js");
            let worker = format!("const VERSION = 'released', ASSETS = {assets:?};\n{source}");
            broken.extend([("sw.js".to_owned(), worker), (name_in(&whole, prefix), String::new())]);
            host.upload(&broken);

            let mut page = Launch::on(host).untouched().navigate();
            page.run("return navigator.serviceWorker.register('sw.js').then(() => null)");
            wait_until_installed(&page);
            let released = caches(&page).remove(0);
            let size = format!(
                "caches.match({:?}).then((kept) => kept.text()).then((text) => text.length)",
                name_in(&whole, prefix)
            );
            assert!(released.ends_with("released") && page.number(&size) == 0.0);

            // The names are the same, so the HTTP cache holds the broken file too.
            page.host.upload(&whole);
            page.navigate(&format!("{}?again", page.host.url()));
            page.wait_for(&format!("caches.has({released:?}).then((has) => !has)"));
            // The broken build has logged why it could not start.
            page.problems();
            assert_plays_offline(&mut page);
        }
    }

    #[test]
    fn a_lost_cache_is_filled_again_by_the_next_visit() {
        let mut page = installed(Host::over_http());
        let cache = caches(&page).remove(0);
        page.run(&format!("return caches.delete({cache:?})"));
        page.reload();
        page.wait_for("caches.match('./')");
        let stored =
            format!("caches.open({cache:?}).then((c) => c.keys()).then((all) => all.length)");
        assert_eq!(
            page.number(&stored) as usize,
            page.host.files().len() - 1,
            "all but the worker"
        );
        assert_plays_offline(&mut page);
    }

    #[test]
    fn the_worker_in_the_hosting_page_takes_the_game_down() {
        let page = installed(Host::over_http());
        let manual = include_str!("../../docs/hosting.md");
        let worker = manual.split("```").find_map(|block| block.strip_prefix("js")).unwrap();
        page.host.upload(&Build::from([("sw.js".to_owned(), worker.to_owned())]));
        page.reload();
        page.wait_for("caches.keys().then((names) => !names.length)");
        // Chromium revives the registration if the page asks for it just as it goes, so this is the proof.
        page.host.upload(&Build::from([("index.html".to_owned(), "<p>Gone".to_owned())]));
        page.navigate(&format!("{}?again", page.host.url()));
        assert_eq!(page.text("body"), "Gone");
        // The last visit asked the host for files that it no longer has.
        page.problems();
    }
}
