//! What a move costs: its mark, its redraw, Hard's reply, and the tasks that hold the page up.

use std::path::Path;

use browser_tests::Page;
use serde_json::json;

use crate::repeats;
use crate::searches::HARDEST;
use crate::tab::{click, load, open, play, play_out, slow_down, take_times};
use crate::table::Row;

/// Every first move on 5×5, up to symmetry.
const FIRST_MOVES: [&str; 6] = ["b1", "a1", "c1", "b2", "c2", "c3"];
/// A drawn game, so that every cell is pressed.
const WHOLE_BOARD: &str =
    "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";

/// A real round is saved in storage, and practice in the browser's history, which costs more.
const PLACES: [(&str, &str); 2] = [("in a round", ""), ("in practice", "#size=5")];

/// Two friends on 5×5, after these moves. Each is a real press, which also gives leave for sound.
fn after(build: &Path, link: &str, moves: impl Iterator<Item = &'static str>) -> Page {
    let page = open(build, link);
    if link.is_empty() {
        click(&page, "[data-do=friend]");
        click(&page, "[data-do=size]");
    }
    for cell in moves {
        click(&page, &format!("[data-cell={cell}]"));
        page.wait_for_frame();
    }
    page
}

pub fn to_the_mark(build: &Path) -> Vec<Row> {
    let measure = |(place, link)| {
        let mut times = Vec::new();
        for _ in 0..repeats(4) {
            let page = after(build, link, WHOLE_BOARD.split(' ').take(repeats(25)));
            times.extend(take_times(&page, "toMark"));
        }
        Row::of_times(format!("to the mark in the DOM, {place}"), &times, &[50, 100])
    };
    PLACES.map(measure).into()
}

pub fn redraw(build: &Path) -> Vec<Row> {
    let acts = [
        ("with nothing changed", "() => document.dispatchEvent(new Event('visibilitychange'))"),
        (
            "by Undo or Redo",
            "(count) => $(count % 2 ? '[data-do=redo]' : '[data-do=undo]').click()",
        ),
    ];
    let measure = |(place, link)| {
        let page = after(build, link, "c3 b2 d4 c2 b4".split(' '));
        acts.map(|(label, act)| {
            let mean = page.number(&format!("stopwatch.mean({}, {act})", repeats(200)));
            Row::new(format!("{label}, {place}"), format!("{mean:.2} ms"))
        })
    };
    PLACES.into_iter().flat_map(measure).collect()
}

pub fn stillness(build: &Path) -> Vec<Row> {
    let page = open(build, "");
    play_out(&page);
    // The last timer puts the sound to sleep, three seconds after the last tone.
    page.run("return stopwatch.activityIn(3200)");
    let idle = page.run("return Object.values(await stopwatch.activityIn(1000)).join(', ')");
    vec![
        Row::new("layout shift, from load on", page.number("stopwatch.shift")),
        Row::new("timers, frames and animations when idle", idle.as_str().unwrap()),
    ]
}

/// The first two replies cost most, since the table is cold and the board nearly empty.
pub fn hards_reply(build: &Path) -> Vec<Row> {
    let (page, mut times) = (open(build, ""), Vec::new());
    for cell in FIRST_MOVES.iter().take(repeats(6)) {
        load(&page, "#size=5&vs=hard");
        slow_down(&page, 4);
        play(&page, &format!("[data-cell={cell}]"));
        play(&page, "[data-cell]:not([data-mark])");
        times.extend(take_times(&page, "toReply"));
        slow_down(&page, 1);
    }
    vec![Row::of_times("click to reply, median, worst (target 417)", &times, &[50, 100])]
}

pub fn long_tasks(build: &Path) -> Vec<Row> {
    let page = open(build, "#size=5&vs=hard&coach=1");
    let take_tasks = |label: &str| {
        page.run("return stopwatch.activityIn(500)");
        let tasks = take_times(&page, "longTasks");
        let longest = tasks.iter().copied().reduce(f64::max);
        let longest = longest.map(|millis| format!(", the longest {millis:.0} ms"));
        Row::new(label, format!("{}{}", tasks.len(), longest.unwrap_or_default()))
    };
    page.run("return stopwatch.until(() => $('[data-value]'))");
    take_tasks("while loading");
    page.devtools("Performance.enable", json!({}));
    slow_down(&page, 6);
    play(&page, "[data-cell=b1]");
    play_out(&page);
    page.run(&format!(
        "location.hash = 'size=5&vs=hard&coach=1&moves={HARDEST}';
         return stopwatch.until(() => $$('[data-cell][data-mark]').length === 4 && $('[data-value]'))"
    ));
    play_out(&page);
    let mut rows = vec![take_tasks("tasks of 50 ms or more (target 0)")];
    rows.extend(shares_of_the_time(&page));
    click(&page, "#status");
    rows.push(take_tasks("the same for a press that does nothing"));
    slow_down(&page, 1);
    rows
}

/// Where the main thread's time has gone since `Performance.enable`.
fn shares_of_the_time(page: &Page) -> [Row; 4] {
    let metrics = page.devtools("Performance.getMetrics", json!({}))["metrics"].take();
    let [all, script, style, layout] = ["Task", "Script", "RecalcStyle", "Layout"].map(|part| {
        let name = format!("{part}Duration");
        let metric = metrics.as_array().unwrap().iter().find(|metric| metric["name"] == name);
        1_000.0 * metric.unwrap()["value"].as_f64().unwrap()
    });
    let rest = all - script - style - layout;
    [("script", script), ("style", style), ("layout", layout), ("paint and the rest", rest)].map(
        |(part, millis)| {
            let figures = format!("{millis:.0} ms, {:.0}%", 100.0 * millis / all);
            Row::new(format!("all tasks' time in {part}"), figures)
        },
    )
}
