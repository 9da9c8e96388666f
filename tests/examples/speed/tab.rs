//! A tab with the stopwatch in it, driven so that none of the driver's own script is timed.

use std::path::Path;

use browser_tests::{Host, Launch, Page};
use serde_json::json;

/// The files as built, with the stopwatch put in by DevTools for every later visit.
pub fn with_stopwatch(host: Host) -> Page {
    let page = Launch::on(host).untouched().open();
    let script = json!({ "source": include_str!("stopwatch.js") });
    page.devtools("Page.addScriptToEvaluateOnNewDocument", script);
    page
}

pub fn open(build: &Path, fragment: &str) -> Page {
    let page = with_stopwatch(Host::copy_of(build));
    load(&page, fragment);
    page
}

pub fn visit(page: &Page, url: &str) {
    page.navigate("about:blank");
    page.navigate(url);
}

/// Loads the game afresh, so that the solver's table is cold.
pub fn load(page: &Page, fragment: &str) {
    visit(page, &format!("{}{fragment}", page.host.url()));
    page.wait_until_ready();
}

pub fn click(page: &Page, selector: &str) {
    let rect = page.rects(selector)[0];
    let (x, y) = (rect.left + rect.width / 2.0, rect.top + rect.height / 2.0);
    for kind in ["mousePressed", "mouseReleased"] {
        let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
        page.devtools("Input.dispatchMouseEvent", event);
    }
}

/// Without a real press first, the browser warns that a script's may start no sound.
pub fn allow_sound(page: &Page) {
    click(page, "#status");
}

pub fn play(page: &Page, selector: &str) {
    click(page, selector);
    page.run("return stopwatch.replied()");
}

/// Plays the first empty cell until the round ends.
pub fn play_out(page: &Page) {
    while !page.is_over() {
        play(page, "[data-cell]:not([data-mark])");
    }
}

pub fn slow_down(page: &Page, times: u8) {
    page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": times }));
}

/// Takes the times in one of the stopwatch's lists.
pub fn take_times(page: &Page, list: &str) -> Vec<f64> {
    serde_json::from_value(page.eval(&format!("stopwatch.{list}.splice(0)"))).unwrap()
}
