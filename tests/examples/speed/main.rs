//! Measures the built page in Chromium, and beside it the earlier build in a folder that is named.
//!
//! With `SPEED_TRIAL` set it repeats very little, which shows only that it runs.

mod clicks;
mod lab;
mod lesson;
mod loading;
mod searches;
mod tab;
mod table;

use std::env;
use std::path::{Path, PathBuf};
use std::time::Instant;

use browser_tests::{endurance, translation};

use table::Row;

/// Measures the build in a folder.
type Measure = fn(&Path) -> Vec<Row>;

const SECTIONS: [(&str, Measure); 9] = [
    ("Navigation to ready, median", loading::ready),
    ("A click on 5×5, median and worst", clicks::to_the_mark),
    ("A redraw of 5×5 with its style and layout, mean", clicks::redraw),
    ("A whole game", clicks::stillness),
    ("Hard on 5×5, with the CPU slowed 4×", clicks::hards_reply),
    ("Two 5×5 games on Hard with the coach, with the CPU slowed 6×", clicks::long_tasks),
    ("From a cold table, median and worst", searches::reviews_and_lines),
    ("The next puzzle, median, p99 and worst", searches::ladder),
    ("A puzzle from its code, median, p99 and worst", searches::sets_and_days),
];

fn repeats(usual: usize) -> usize {
    if env::var_os("SPEED_TRIAL").is_some() { usual.min(2) } else { usual }
}

fn main() {
    let started = Instant::now();
    let earlier = env::args_os().nth(1).map(PathBuf::from);
    table::print_line("", "this build", if earlier.is_some() { "the earlier build" } else { "" });
    // The builds take turns, so that a change in the machine's load falls on both.
    for (title, measure) in SECTIONS {
        table::print(
            title,
            &measure(&translation("en")),
            &earlier.as_deref().map_or(vec![], measure),
        );
    }
    table::print("The lab, from a press to its layout, median and worst", &lab::measure(), &[]);
    table::print("A lesson, beside the game in the same site", &lesson::measure(), &[]);
    let totals = [10 * repeats(10), 30 * repeats(10)];
    for (rounds, footprint) in totals.iter().zip(endurance::footprints(totals)) {
        println!("After {rounds} rounds: {footprint:?}");
    }
    println!("Measured in {} s", started.elapsed().as_secs());
}
