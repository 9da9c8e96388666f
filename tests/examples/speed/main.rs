//! Measures the built page in Chromium, each figure beside its baseline from the same run.

use std::fs;

use browser_tests::{Host, Launch, Page, endurance};
use serde_json::json;

const LOADS: usize = 41;
const REVIEWS: usize = 200;
/// The opening that costs the solver most.
const HARDEST: &str = "b1e3b5";
/// Of the openings with a forced win, the one whose line costs the solver most, and a longer one.
const HARDEST_WINS: [&str; 2] = ["c1b5", "c1a2e3"];
const LINES: usize = 11;
const PUZZLES: usize = 200;

fn main() {
    loading("from disk", Host::on_disk());
    loading("over HTTP", Host::over_http());
    input_and_stillness();
    longest_task();
    reviews();
    lines();
    puzzles();
    for (rounds, footprint) in [100, 1_000].iter().zip(endurance::footprints([100, 1_000])) {
        println!("after {rounds} rounds: {footprint:?}");
    }
}

fn percentile(figures: &[f64], percent: usize) -> f64 {
    let mut sorted = figures.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) * percent / 100]
}

/// The files as built, with the stopwatches put in by DevTools.
fn open(host: Host, fragment: &str) -> Page {
    let page = Launch::on(host).untouched().open();
    page.devtools(
        "Page.addScriptToEvaluateOnNewDocument",
        json!({ "source": include_str!("stopwatch.js") }),
    );
    visit(&page, &format!("{}{fragment}", page.host.url()));
    page.wait_until_ready();
    page
}

fn visit(page: &Page, url: &str) {
    page.navigate("about:blank");
    page.navigate(url);
}

/// A mouse click with none of the driver's own script around it to be timed.
fn click_at(page: &Page, (x, y): (f64, f64)) {
    for kind in ["mousePressed", "mouseReleased"] {
        let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
        page.devtools("Input.dispatchMouseEvent", event);
    }
}

fn centre(page: &Page, selector: &str) -> (f64, f64) {
    let rect = page.rects(selector)[0];
    (rect.left + rect.width / 2.0, rect.top + rect.height / 2.0)
}

/// Plays the first empty cell until the round ends.
fn play_out(page: &Page) {
    while !page.is_over() {
        click_at(page, centre(page, "[data-cell]:not([data-mark])"));
        page.run("return stopwatch.until(() => !$('#status').textContent.startsWith(`AI's`))");
    }
}

fn loading(name: &str, host: Host) {
    let html = fs::read_to_string(host.file("index.html")).unwrap();
    let scriptless =
        html.replace("<script", "<script type=none").replace("<html", "<html data-theme=classic");
    fs::write(host.folder().join("baseline.html"), scriptless).unwrap();
    let baseline_url = format!("{}baseline.html", host.url().trim_end_matches("index.html"));
    let page = open(host, "");
    // Every load is a first visit.
    page.devtools("Network.enable", json!({}));
    page.devtools("Network.setCacheDisabled", json!({ "cacheDisabled": true }));
    page.devtools("Network.setBypassServiceWorker", json!({ "bypass": true }));

    let (mut game, mut baseline) = (Vec::new(), Vec::new());
    for _ in 0..LOADS {
        visit(&page, page.host.url());
        game.push(page.number("stopwatch.ready"));
        visit(&page, &baseline_url);
        baseline.push(page.number("performance.getEntriesByType('navigation')[0].loadEventStart"));
    }
    let (game, baseline) = (percentile(&game, 50), percentile(&baseline, 50));
    println!("ready {name}, median of {LOADS}: {game:.1} ms; with no script: {baseline:.1} ms");
}

fn input_and_stillness() {
    let page = open(Host::on_disk(), "#size=5&vs=hard");
    for _ in 0..4 {
        play_out(&page);
        page.run(
            "location.hash += '&again'; return stopwatch.until(() => !$('[data-cell][data-mark]'))",
        );
    }
    for (name, series) in
        [("input to the mark in the DOM", "toMark"), ("  to a bare listener", "toListener")]
    {
        let times: Vec<f64> =
            serde_json::from_value(page.eval(&format!("stopwatch.{series}"))).unwrap();
        let (median, worst) = (percentile(&times, 50), percentile(&times, 100));
        println!("{name}, {} clicks: median {median:.1} ms, worst {worst:.1} ms", times.len());
    }

    let page = open(Host::on_disk(), "");
    play_out(&page);
    page.wait_until_still();
    println!("layout shift, from load through a game: {}", page.number("stopwatch.shift"));
    println!("idle for two seconds after it: {}", page.eval("stopwatch.activityIn(2000)"));
}

fn longest_task() {
    let page = open(Host::on_disk(), "#size=5&vs=hard&coach=1");
    let long_tasks =
        || page.eval("stopwatch.activityIn(1000).then(() => stopwatch.longTasks.splice(0))");
    long_tasks();
    page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    println!("tasks of 50 ms or more, with the CPU slowed 4×:");
    click_at(&page, centre(&page, "[data-cell=b1]"));
    page.run("return stopwatch.until(() => $('[data-cell][data-mark=o]'))");
    play_out(&page);
    page.run(&format!(
        "location.hash = 'size=5&vs=hard&coach=1&moves={HARDEST}';
         return stopwatch.until(() => $$('[data-cell][data-mark]').length === 4 && $('[data-value]'))"
    ));
    play_out(&page);
    println!("  two 5×5 games on Hard with the coach on, from the first press: {}", long_tasks());
    click_at(&page, centre(&page, "h1"));
    println!("  a press that does nothing: {}", long_tasks());
}

fn reviews() {
    let page = open(Host::on_disk(), "");
    let review = |opening: &str, seed: usize| {
        let moves = page.string(&format!("stopwatch.randomGame({opening:?}, {seed})"));
        visit(&page, &format!("{}#size=5&moves={moves}", page.host.url()));
        page.number("stopwatch.review()")
    };
    let times: Vec<f64> = (1..=REVIEWS).map(|seed| review("", seed)).collect();
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&times, percent));
    println!(
        "5×5 review, cold, {REVIEWS} games: median {median:.0} ms, p99 {p99:.0} ms, worst {worst:.0} ms"
    );
    println!("  one that opens {HARDEST}: {:.0} ms", review(HARDEST, 1));
}

/// From the link's being ready to the last numbered mark, so the hint's cold search is included.
fn lines() {
    let page = open(Host::on_disk(), "");
    println!("a shown line, cold, median and worst of {LINES}:");
    for opening in HARDEST_WINS {
        let line = |_| {
            visit(&page, &format!("{}#size=5&moves={opening}", page.host.url()));
            // Without a real press first, the browser warns that the script's may start no sound.
            click_at(&page, centre(&page, "h1"));
            page.number("stopwatch.line()")
        };
        let times: Vec<f64> = (0..LINES).map(line).collect();
        let (plies, [median, worst]) = (
            page.number("$$('[data-step]').length"),
            [50, 100].map(|percent| percentile(&times, percent)),
        );
        println!("  {opening}, {plies} plies: {median:.0} and {worst:.0} ms");
    }
}

fn puzzles() {
    let page = open(Host::on_disk(), "");
    page.press("Puzzles");
    println!("the next puzzle on the board, median, p99 and worst of {PUZZLES}:");
    for rung in 1..=8 {
        let times: Vec<f64> = (0..PUZZLES).map(|_| page.number("stopwatch.puzzle()")).collect();
        let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&times, percent));
        println!("  rung {rung}: {median:.0}, {p99:.0} and {worst:.0} ms");
        page.press("Harder");
    }
}
