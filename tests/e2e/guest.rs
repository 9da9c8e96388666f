//! The game in a frame, far down somebody else's page.

use std::fs;

use browser_tests::{Host, Launch, Page};

/// Each is whether the frame shares its host's origin, and its attributes.
fn frames(page: &Page) -> Vec<(bool, String)> {
    let strictest = page.sandboxes().last().unwrap();
    vec![(true, String::new()), (false, String::new()), (false, format!("sandbox={strictest:?}"))]
}

/// The host's focus is on an `<input>` of this `kind`. Returns the other origin's server, which must
/// outlive the visit.
fn embed(page: &Page, frame: &(bool, String), link: &str, kind: &str) -> Host {
    let (is_same_origin, attributes) = frame;
    let other = Host::copy_of(tempfile::tempdir().unwrap().path()).served();
    let host = if *is_same_origin { &page.host } else { &other };
    let markup = format!(
        r#"<!doctype html><link rel="icon" href="data:,">
           <input id="notes" type="{kind}"><script>notes.focus({{ preventScroll: true }}); var entries = history.length</script>
           <div style="height: 2500px"></div>
           <iframe src="{}{link}" width="420" height="700" {attributes}></iframe>"#,
        page.host.url()
    );
    fs::write(host.folder().join("class.html"), markup).unwrap();
    page.navigate(&format!("{}class.html", host.url()));
    page.enter_frame();
    page.wait_on_any_page("$('#app[data-ready]')");
    other
}

#[test]
fn until_it_is_pressed_it_takes_no_focus_scroll_or_history_and_logs_nothing() {
    let page = Launch::over_http().real_clock().open();
    for frame in &frames(&page) {
        for link in ["", "#step=2&set=42"] {
            let _other = embed(&page, frame, link, "text");
            page.wait_on_any_page(
                "$('[data-cell][aria-disabled=false]') && !probe.problems.length",
            );
            page.leave_frame();
            let host = page.eval("[document.activeElement.id, scrollY, history.length - entries]");
            assert_eq!(host, serde_json::json!(["notes", 0, 0]), "{frame:?} {link}");
            assert_eq!(page.problems(), [""; 0], "{frame:?} {link}");
        }
    }
}

#[test]
fn once_pressed_it_takes_keys_and_still_leaves_the_history_alone() {
    let page = Launch::over_http().real_clock().open();
    for frame in &frames(&page) {
        // WebKit would keep scrolling back to a field's caret.
        let _other = embed(&page, frame, "#moves=a1", "button");
        // The player scrolls down to it, which only Chromium's driver would do by itself.
        page.leave_frame();
        page.run("$('iframe').scrollIntoView()");
        page.wait_for_frame();
        page.enter_frame();
        page.click_in_frame("#status");
        page.type_unchecked("5");
        page.wait_on_any_page("$('[data-cell=b2][data-mark=o]')");
        page.click_in_frame("[data-do=puzzles]");
        page.wait_on_any_page("$('#coach[data-task]') && !probe.problems.length");
        page.leave_frame();
        assert_eq!(page.number("history.length - entries"), 0.0, "{frame:?}");
    }
}
