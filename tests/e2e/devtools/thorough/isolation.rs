//! What DevTools changed, and the browser itself, must not outlive the tests.

use std::env;
use std::path::Path;
use std::process::Command;

use browser_tests::Launch;
use serde_json::json;

#[test]
fn a_cleaned_browser_has_no_emulation_script_or_tab_of_the_last_test() {
    let page = Launch::from_disk().open();
    let state = "[innerWidth, matchMedia('(forced-colors)').matches, window.injected ?? 0]";
    let fresh = page.eval(state);
    page.open_second_tab();
    page.emulate_screen(320, 568, true);
    page.emulate_media("forced-colors", "active");
    page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": "injected = 1" }));

    page.clean_browser();
    page.navigate(page.host.url());
    assert_eq!(page.eval(state), fresh);
    browser_tests::wait_until("one tab to be left", || {
        let targets = page.devtools("Target.getTargets", json!({}))["targetInfos"].take();
        targets.as_array().unwrap().iter().filter(|target| target["type"] == "page").count() == 1
    });
}

/// Runs itself as a second program, which ends with one browser idle and fails with another in use.
#[test]
fn a_test_program_leaves_no_browser_or_profile_behind() {
    if env::var_os("INNER_TEST").is_some() {
        let [idle, _in_use] = [(); 2].map(|()| {
            let page = Launch::from_disk().open();
            let line = page.devtools("Browser.getBrowserCommandLine", json!({}));
            let mut words = line["arguments"].as_array().unwrap().iter();
            let profile = words.find_map(|word| word.as_str()?.strip_prefix("--user-data-dir="));
            assert!(Path::new(profile.unwrap()).exists());
            println!("\nprofile {}", profile.unwrap());
            page
        });
        drop(idle);
        panic!("a planted failure");
    }
    let mut inner = Command::new(env::current_exe().unwrap());
    inner.args(["leaves_no_browser_or_profile_behind", "--nocapture"]).env("INNER_TEST", "1");
    // Its `run_driver` programs share its error output, so this waits for them too.
    let printed = String::from_utf8(inner.output().unwrap().stdout).unwrap();
    let profiles: Vec<_> =
        printed.lines().filter_map(|line| line.strip_prefix("profile ")).collect();
    assert_eq!(profiles.len(), 2, "{printed}");
    for profile in profiles {
        assert!(!Path::new(profile).exists(), "{profile}");
        browser_tests::wait_until("the browser to end", || {
            let processes = Command::new("ps").args(["-Aww", "-o", "args"]).output().unwrap();
            !String::from_utf8_lossy(&processes.stdout).contains(profile)
        });
    }
}
