//! How long the player waits for the solver: in a review, for a shown line, and for a puzzle.

use std::collections::BTreeMap;
use std::path::Path;

use crate::repeats;
use crate::tab::{allow_sound, load, open};
use crate::table::Row;

/// The opening that costs the solver most.
pub const HARDEST: &str = "b1e3b5";
/// Of the openings with a forced win, the one whose line costs the solver most.
const HARDEST_WIN: &str = "c1b5";
const SPREAD: [usize; 3] = [50, 99, 100];

pub fn reviews_and_lines(build: &Path) -> Vec<Row> {
    let page = open(build, "");
    let time = |moves: &str, task: &str| {
        load(&page, &format!("#size=5&moves={moves}"));
        allow_sound(&page);
        page.number(&format!("stopwatch.{task}()"))
    };
    let review = |opening: &str, seed: usize| {
        time(&page.string(&format!("stopwatch.randomGame({opening:?}, {seed})")), "review")
    };
    let reviews: Vec<_> = (1..=repeats(15)).map(|seed| review("", seed)).collect();
    let lines: Vec<_> = (0..repeats(5)).map(|_| time(HARDEST_WIN, "line")).collect();
    vec![
        Row::of_times("the review of a random 5×5 game", &reviews, &[50, 100]),
        Row::of_times(format!("one that opens {HARDEST}"), &[review(HARDEST, 1)], &[100]),
        Row::of_times(format!("a hint and its shown line after {HARDEST_WIN}"), &lines, &[50, 100]),
    ]
}

/// Next puzzle waits for a solution. Harder and Easier make a puzzle in the same way, so this goes
/// up and down between two steps.
pub fn ladder(build: &Path) -> Vec<Row> {
    let page = open(build, "");
    allow_sound(&page);
    page.number("stopwatch.puzzle('puzzles')");
    let mut times = BTreeMap::<String, Vec<f64>>::new();
    for lower in [1, 3, 5, 7] {
        for _ in 0..repeats(100) {
            for (button, step) in [("harder", lower + 1), ("easier", lower)] {
                let time = page.number(&format!("stopwatch.puzzle({button:?})"));
                let kind = if page.status().starts_with("Win") { "attack" } else { "defence" };
                times.entry(format!("step {step}, {kind}")).or_default().push(time);
            }
        }
        if lower < 7 {
            page.run("await stopwatch.puzzle('harder'); await stopwatch.puzzle('harder')");
        }
    }
    times.iter().map(|(label, times)| Row::of_times(label, times, &SPREAD)).collect()
}

pub fn sets_and_days(build: &Path) -> Vec<Row> {
    let page = open(build, "");
    // An earlier build may have neither.
    if !page.holds("$('[data-do=daily]')") {
        return Vec::new();
    }
    allow_sound(&page);
    let row = |label: String, key: String, count: usize| {
        let time = |number| page.number(&format!("stopwatch.pastedPuzzle('{key}={number}')"));
        Row::of_times(label, &(363..).take(repeats(count)).map(time).collect::<Vec<_>>(), &SPREAD)
    };
    let sets = (1..=8).map(|step| {
        row(format!("the first of a set, step {step}"), format!("step={step}&set"), 30)
    });
    sets.chain([row("the daily".into(), "day".into(), 140)]).collect()
}
