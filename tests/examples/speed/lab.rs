//! The lab: a robot's verdict, training, the whole game's tree, and the tasks that hold a page up.

use browser_tests::{Page, course};

use crate::repeats;
use crate::tab::{take_times, with_stopwatch};
use crate::table::Row;

/// Each is a card taken out of the last robot, down to none.
const CARDS: &str = "win,block,fork,chase,spoil,threat,centre,opposite,corner,edge";

pub fn measure() -> Vec<Row> {
    let page = with_stopwatch(course::on_disk());
    let mut long_tasks = Vec::new();
    let mut presses = |path: &str, selector: &str, count: usize| {
        page.visit_course(&format!("en/learn/{path}"));
        let times: Vec<f64> = (0..count).map(|_| press(&page, selector)).collect();
        page.run("return stopwatch.activityIn(100)");
        long_tasks.extend(take_times(&page, "longTasks"));
        times
    };
    let [mut any, mut none, mut training, mut pruning, mut steps] = [const { Vec::new() }; 5];
    for _ in 0..repeats(5) {
        any.extend(presses(&format!("robot.html#rules={CARDS}"), "#rules [data-do=remove]", 10));
        none.extend(presses("robot.html#rules=win", "#rules [data-do=remove]", 1));
        training.push(presses("matchboxes.html", "[data-do=train]", 10).iter().sum());
        pruning.extend(presses("search.html#moves=", "[data-do=prune]", 4));
        steps.extend(presses("search.html#moves=", "[data-do=step]", 30));
    }
    let longest = long_tasks.iter().copied().reduce(f64::max);
    let longest = longest.map(|millis| format!(", the longest {millis:.0} ms")).unwrap_or_default();
    vec![
        Row::of_times("a robot's verdict (target 50)", &any, &[50, 100]),
        Row::of_times("the same for no cards (target 50)", &none, &[50, 100]),
        Row::of_times("1,000 games of training (target 200)", &training, &[50, 100]),
        Row::of_times("alpha-beta on or off, from the empty board", &pruning, &[50, 100]),
        Row::of_times("a step there", &steps, &[50, 100]),
        Row::new(
            "tasks of 50 ms or more, loads too (target 0)",
            format!("{}{longest}", long_tasks.len()),
        ),
    ]
}

/// The milliseconds from a press to its style and layout, in a task that the browser reports if long.
fn press(page: &Page, selector: &str) -> f64 {
    page.number(&format!(
        "new Promise((done) => requestAnimationFrame(() => setTimeout(() =>
            done(stopwatch.mean(1, () => $({selector:?}).click())))))"
    ))
}
