//! How soon a lesson is ready, beside the game, and how soon it answers a press.

use browser_tests::{Page, course};

use crate::repeats;
use crate::tab::{click, take_times, visit, with_stopwatch};
use crate::table::{Row, percentile};

/// The heaviest page, whose board is also the one with most to search.
const LESSON: &str = "en/learn/four-in-a-row.html";
/// Its first ask, and its last.
const CARDS: std::ops::RangeInclusive<usize> = 1..=10;

pub fn measure() -> Vec<Row> {
    let page = with_stopwatch(course::on_disk());
    let mut rows = ready(&page);
    rows.push(presses(&page));
    rows
}

/// The two take turns, so that a change in the machine's load falls on both.
fn ready(page: &Page) -> Vec<Row> {
    let (mut game, mut lesson) = (Vec::new(), Vec::new());
    for _ in 0..repeats(61) {
        for (path, times) in [("en/index.html", &mut game), (LESSON, &mut lesson)] {
            visit(page, &page.address_of(path));
            times.push(page.number("stopwatch.ready"));
        }
    }
    let ratio = percentile(&lesson, 50) / percentile(&game, 50);
    vec![
        Row::of_times("the game ready from disk, median", &game, &[50]),
        Row::of_times("the lesson ready from disk, median", &lesson, &[50]),
        Row::new("ratio (target 1.0)", format!("{ratio:.2}")),
    ]
}

/// Every empty cell of every ask. The whole answer is worked out before the mark is drawn.
fn presses(page: &Page) -> Row {
    let mut times = Vec::new();
    for card in CARDS.take(repeats(usize::MAX)) {
        let stored = format!("version=1\\nfour-in-a-row,0,,1,{card},cccccc,0,1,");
        let store = format!("localStorage['tic-tac-toe:course'] = '{stored}'");
        // A new page has a cold table.
        page.run(&store);
        visit(page, &page.address_of(LESSON));
        page.run("return stopwatch.ready");
        for cell in page.cells("[data-cell][aria-disabled=false]").split_whitespace() {
            click(page, &format!("[data-cell={cell}]"));
            page.wait_for_frame();
            times.extend(take_times(page, "toMark"));
            // The card goes back, as it would for another tab.
            page.run(&format!("{store}; dispatchEvent(new Event('storage'))"));
        }
    }
    Row::of_times("press to mark, median, p99 (target 50), worst", &times, &[50, 99, 100])
}
