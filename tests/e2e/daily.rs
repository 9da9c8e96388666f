//! The daily puzzle, on the probe's 29 December 2026 and the days after it.

use browser_tests::keys::ESCAPE;
use browser_tests::{Launch, Page};

fn pass_a_day(page: &Page) {
    page.run("probe.setHidden(true); probe.date += 24 * 3_600_000; probe.setHidden(false)");
}

/// The buttons on show that have a dot drawn on them.
fn dotted(page: &Page) -> Vec<String> {
    page.strings(
        "$$('button').filter((button) => button.offsetParent
            && getComputedStyle(button, '::after').content !== 'none').map(nameOf)",
    )
}

fn assert_said_once(page: &Page, phrases: &[&str]) {
    let heard = page.spoken().join(" ");
    for phrase in phrases {
        assert_eq!(heard.matches(phrase).count(), 1, "{phrase} in {heard}");
    }
}

#[test]
fn it_is_solved_and_shared_by_keyboard_alone_and_the_next_days_extends_the_streak() {
    let page = Launch::from_disk().open();
    page.enter("[data-do=puzzles]");
    assert_eq!(dotted(&page), [""; 0]);
    page.spoken();
    page.enter("[data-do=daily]");
    assert_eq!([page.text("#ladder"), page.status()], ["Daily #363", "Win in 3"]);
    assert_said_once(&page, &["Daily #363", "Row 5", "win in 3"]);

    page.play_by_keys("e5");
    assert_said_once(&page, &["Not quite"]);
    page.enter("[data-do=again]");
    page.solve_by_hints();
    assert_eq!(page.text("#ladder"), "Daily #363 · Day streak 1 · Best 1");
    assert_eq!(page.buttons("[data-next]"), ["Share result"]);
    assert_said_once(&page, &["Solved!", "Day streak 1", "comes tomorrow", "Share result"]);

    page.enter("[data-next]");
    let text = page.string("$('#link').value");
    assert_eq!(
        [text.as_str(), &page.focused()],
        ["Tic-Tac-Toe Daily #363 ❌💡✅ #day=363", "Share"]
    );
    page.type_keys(ESCAPE);
    page.enter("[data-do=main]");
    assert_eq!(dotted(&page), [""; 0]);

    page.reload();
    pass_a_day(&page);
    assert_eq!(dotted(&page), ["Puzzles"]);
    page.enter("[data-do=puzzles]");
    assert_eq!(dotted(&page), ["Daily"]);
    page.enter("[data-do=daily]");
    page.solve_by_hints();
    assert_eq!(
        (page.text("#ladder"), dotted(&page)),
        ("Daily #364 · Day streak 2 · Best 2".into(), vec![])
    );

    assert_eq!(page.string("$('#link').value"), "Tic-Tac-Toe Daily #364 💡✅ 🔥2 #day=364");

    page.paste(&text);
    page.advance(0);
    assert_eq!(
        [page.text("#ladder"), page.status()],
        ["Daily #363 · Day streak 2 · Best 2", "Solved!"]
    );
    page.paste("day=356");
    assert_eq!(page.text("#ladder"), "Daily #356 · Does not count for your streak");
}
