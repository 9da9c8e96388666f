//! The page starts wherever it is put, and says so in words when it cannot.

use std::fs;

use browser_tests::{Host, Launch, Page};

#[test]
fn the_files_as_built_play_from_disk_and_from_a_sub_path() {
    for host in [Host::shipped(), Host::shipped().served()] {
        let page = Launch::on(host).untouched().open();
        page.play_out();
        assert!(page.buttons("button").contains(&"Play Again".to_owned()));
    }
}

#[test]
fn focus_that_comes_before_the_first_frame_logs_nothing() {
    let quick =
        "addEventListener('DOMContentLoaded', () => document.querySelector('#mute').focus());";
    let page = Launch::from_disk().before_load(quick).open();
    page.wait_for_frame();
    assert_eq!((page.focused(), page.problems()), ("Mute".into(), vec![]));
}

#[test]
fn a_console_error_or_a_policy_violation_is_noticed() {
    let page = Launch::from_disk().before_load("console.error('planted');").open();
    let mut problems = page.problems();
    // Chromium's own log has it a second time.
    problems.dedup_by(|logged, noted| logged != noted && logged.contains(noted.as_str()));
    assert_eq!(problems, ["planted"]);
    page.run("document.body.insertAdjacentHTML('beforeend', '<style>p { top: 0 }</style>')");
    page.wait_for("probe.problems.length");
    assert!(page.problems()[0].starts_with("style-src"));
}

fn assert_fails_saying(page: &Page, words: &str) {
    page.wait_for(&format!("document.body.innerText.includes({words:?})"));
    assert!(page.holds("!$('#board').offsetHeight && !$('[data-ready]')"));
    // The cause belongs in the console too, for whoever hosts the page.
    page.problems();
}

#[test]
fn the_page_copied_alone_blames_the_missing_files() {
    let host = Host::on_disk();
    host.upload(&host.files().into_iter().filter(|(name, _)| name == "index.html").collect());
    let page = Launch::on(host).untouched().navigate();
    let words = page.text("body");
    assert!(
        words.starts_with("The game's other files did not load") && !words.contains("JavaScript"),
        "{words}"
    );
    page.problems();
}

#[test]
fn a_browser_without_webassembly_or_too_old_gets_a_message() {
    let chrome_96 = "delete Array.prototype.findLast;
        WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError());";
    for browser in ["delete window.WebAssembly;", "delete window.DecompressionStream;", chrome_96] {
        let page = Launch::from_disk().before_load(browser).navigate();
        assert_fails_saying(&page, "needs WebAssembly and a browser from");
    }
}

#[test]
fn a_panic_gets_a_message() {
    let page = Launch::from_disk().open();
    page.run("$('[data-cell=c3]').remove()");
    page.mark("a1");
    assert_fails_saying(&page, "stopped because of an error");
}

#[test]
fn the_bundle_plays_alone_in_an_empty_folder() {
    let page = Launch::on(Host::bundle()).untouched().open();
    assert_eq!(page.style("[data-do=main]", "background-color"), "rgb(214, 228, 255)");
    page.play_out();
    let policy = page.attribute("meta[http-equiv]", "content");
    assert!(policy.starts_with("default-src 'none'") && policy.contains("'sha256-"), "{policy}");
    assert!(!policy.contains("unsafe-inline") && !policy.contains("'self'"), "{policy}");
}

mod thorough {
    use super::*;

    #[test]
    fn a_missing_or_cut_file_gets_a_message() {
        for (file, kept, words) in [
            ("core.", None, "missing or damaged"),
            ("core.", Some(9_000), "missing or damaged"),
            ("glue.", None, "did not load"),
            ("glue.", Some(900), "did not load"),
        ] {
            let host = Host::on_disk();
            match kept {
                None => fs::remove_file(host.file(file)).unwrap(),
                Some(bytes) => {
                    let start = &fs::read_to_string(host.file(file)).unwrap()[..bytes];
                    fs::write(host.file(file), format!("{start}\"")).unwrap();
                }
            }
            assert_fails_saying(&Launch::on(host).navigate(), words);
        }
    }
}
