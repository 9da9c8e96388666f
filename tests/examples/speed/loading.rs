//! How soon the game is ready, against the same page with no script.

use std::fs;
use std::path::Path;

use browser_tests::Host;
use serde_json::json;

use crate::repeats;
use crate::tab::{visit, with_stopwatch};
use crate::table::{Row, percentile};

pub fn ready(build: &Path) -> Vec<Row> {
    let hosts = [("from disk", Host::copy_of(build)), ("over HTTP", Host::copy_of(build).served())];
    hosts.into_iter().flat_map(|(name, host)| first_visits(name, host)).collect()
}

fn first_visits(name: &str, host: Host) -> [Row; 3] {
    let html = fs::read_to_string(host.file("index.html")).unwrap();
    let scriptless =
        html.replace("<script", "<script type=none").replace("<html", "<html data-theme=classic");
    fs::write(host.folder().join("baseline.html"), scriptless).unwrap();
    let baseline_url = format!("{}baseline.html", host.url().trim_end_matches("index.html"));
    let page = with_stopwatch(host);
    page.devtools("Network.enable", json!({}));
    page.devtools("Network.setCacheDisabled", json!({ "cacheDisabled": true }));
    page.devtools("Network.setBypassServiceWorker", json!({ "bypass": true }));

    let (mut game, mut baseline) = (Vec::new(), Vec::new());
    for _ in 0..repeats(15) {
        visit(&page, page.host.url());
        game.push(page.number("stopwatch.ready"));
        visit(&page, &baseline_url);
        baseline.push(page.number("performance.getEntriesByType('navigation')[0].loadEventStart"));
    }
    let ratio = percentile(&game, 50) / percentile(&baseline, 50);
    [
        Row::of_times(name, &game, &[50]),
        Row::of_times(format!("{name}, with no script"), &baseline, &[50]),
        Row::new(format!("{name}, ratio (target 1.3)"), format!("{ratio:.2}")),
    ]
}
