//! What the site stores: all of a language, only ever whole, and in place of what was there before.

use std::fs;
use std::io::{Write, read_to_string};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use browser_tests::hosting::{GAME, MOUNTS, NETLIFY};
use browser_tests::{Host, Launch, Page, course, dist, integrity, sweep, translation};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

/// A visitor who has seen one page of the site, and no other.
fn after_one_visit(path: &str) -> Page {
    let host = NETLIFY.serve(course::on_disk(), MOUNTS[1]);
    let page = Launch::on(host).untouched().link(path).navigate();
    page.wait_until_stored(&path[..2]);
    page
}

fn caches(page: &Page) -> Vec<String> {
    page.strings("caches.keys()")
}

/// The site's English pack, and that pack in a build whose every page has "New" in its title.
fn packs(site: &Path) -> (std::path::PathBuf, [String; 2]) {
    let mut files = fs::read_dir(site.join("en/learn")).unwrap().map(|file| file.unwrap().path());
    let path = files.find(|path| path.to_string_lossy().contains("offline.")).unwrap();
    let old = fs::read_to_string(&path).unwrap();
    let deflated = BASE64_STANDARD.decode(old.trim_matches('"')).unwrap();
    let files = read_to_string(ZlibDecoder::new(&deflated[..])).unwrap();
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(files.replace("<title>", "<title>New ").as_bytes()).unwrap();
    (path, [old, format!("\"{}\"", BASE64_STANDARD.encode(encoder.finish().unwrap()))])
}

/// Whether the game, a lesson and a sheet are each of the new build.
fn are_new(page: &Page) -> [bool; 3] {
    ["en/", "en/learn/block.html", "en/learn/sheets/block.html"].map(|path| {
        page.visit(path);
        page.string("document.title").starts_with("New ")
    })
}

mod thorough {
    use super::*;

    #[test]
    fn after_one_visit_every_file_of_that_language_is_stored() {
        let mut page = after_one_visit("zh/learn/sheets/step-1-set-1.html");
        page.host.stop();
        let list = fs::read_to_string(page.host.folder().join("generated-files.txt")).unwrap();
        let pages = list.lines().filter(|path| path.starts_with("zh/") && path.ends_with(".html"));
        // A file that failed to load would be in the console.
        let visited = pages.inspect(|path| {
            page.visit(path);
            assert_eq!(page.attribute("html", "lang"), "zh", "{path}");
        });
        assert!(visited.count() > 45);
    }

    #[test]
    fn with_no_network_a_language_that_is_not_stored_gives_way_to_one_that_is() {
        let mut page = after_one_visit("es/learn/openings.html");
        page.host.stop();
        page.visit("#moves=b2");
        page.wait_on_any_page(&format!("{GAME} && $('html').lang === 'es'"));
        assert_eq!(page.marks(), "....x....");
        page.visit("ar/learn/block.html");
        assert!(page.string("location.href").ends_with("/es/learn/block.html"));
    }

    #[test]
    fn a_lost_cache_is_filled_again_by_the_next_visit() {
        let mut page = after_one_visit("en/learn/openings.html");
        page.run(&format!("return caches.delete({:?})", caches(&page)[0]));
        page.visit("en/learn/solving.html");
        page.wait_for(&format!("caches.match({:?})", page.address_of("en")));
        page.host.stop();
        page.visit("");
        page.wait_on_any_page(&format!("{GAME} && $('link[rel=manifest]')"));
    }

    /// A player of the game at `folder`, which is stored with its own worker, has a round going.
    /// Then the site is uploaded over it, and they come back once.
    fn replace_game(game: &Path, folder: &str) -> Page {
        let host = Host::copy_of(tempfile::tempdir().unwrap().path()).served();
        host.add_folder(folder, game);
        let page = Launch::on(host).untouched().link(folder).open();
        page.wait_for(
            "navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated')",
        );
        page.mark("b2");
        let old = caches(&page).remove(0);
        page.host.add_folder("", &course::built());
        page.reload();
        page.wait_for(&format!("caches.has({old:?}).then((has) => !has)"));
        page
    }

    fn assert_has_site_and_round(page: &Page, path: &str, code: &str) {
        page.visit(&format!("{path}?again"));
        page.wait_on_any_page(&format!("{GAME} && $('#learn') && $('html').lang === '{code}'"));
        assert_eq!(page.attribute("[data-cell=b2]", "data-mark"), "x");
        page.leave_by("#learn", "$('#set-code')");
        // One of the two workers is new to this browser, which logs that it cannot fetch it yet.
        let problems = page.problems();
        assert!(problems.iter().all(|line| line.contains("fetching the script")), "{problems:?}");
    }

    #[test]
    fn the_site_takes_over_from_the_game_alone_with_no_more_network() {
        let mut page = replace_game(&translation("es"), "");
        page.host.stop();
        assert_has_site_and_round(&page, "", "es");
    }

    /// That site had the game, with its own worker, in each language's folder.
    #[test]
    fn the_site_takes_over_from_the_released_site_with_no_more_network() {
        let mut page = replace_game(&dist(), "en/");
        page.host.stop();
        assert_has_site_and_round(&page, "en/", "en");
    }

    #[test]
    fn through_a_half_upload_the_old_build_stays_until_the_new_one_is_whole() {
        let mut page = after_one_visit("en/learn/openings.html");
        let (kept, (pack, [old, new])) = (caches(&page), packs(page.host.folder()));
        for worker in ["sw.js", "en/sw.js"].map(|name| page.host.folder().join(name)) {
            let text = fs::read_to_string(&worker).unwrap();
            fs::write(worker, text.replace(&integrity(&old), &integrity(&new))).unwrap();
        }
        let faults = [Some(&new[..new.len() / 2]), Some(&old[..]), None];
        for unfinished in faults.into_iter().take(sweep(1, faults.len())) {
            unfinished
                .map_or_else(|| fs::remove_file(&pack), |text| fs::write(&pack, text))
                .unwrap();
            page.visit("en/learn/solving.html");
            page.wait_until_stored("en");
            assert_eq!(caches(&page), kept);
        }
        assert_eq!(are_new(&page), [false; 3]);

        fs::write(&pack, new).unwrap();
        let has_replaced = format!("caches.has({:?}).then((has) => !has)", kept[0]);
        // An update that is under way may have met the broken pack.
        browser_tests::wait_until("the new build", || {
            page.visit("en/learn/solving.html");
            page.wait_until_stored("en");
            page.holds(&has_replaced)
        });
        page.host.stop();
        assert_eq!((are_new(&page), caches(&page).len()), ([true; 3], 1));
    }
}
