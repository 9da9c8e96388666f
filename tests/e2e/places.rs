//! Back goes back one place, and a reload goes nowhere. The engine's tests decide where that is.

use browser_tests::{Launch, Page};

const ELSEWHERE: &str = "elsewhere.html";

/// Follows a link to the game from another page.
fn arrive_by(launch: Launch, link: &str) -> Page {
    let page = launch.open();
    let html = format!(
        r#"<!doctype html><link rel="icon" href="data:,"><a href="index.html{link}">Play</a>"#
    );
    std::fs::write(page.host.folder().join(ELSEWHERE), html).unwrap();
    page.navigate(&page.string(&format!("new URL({ELSEWHERE:?}, location).href")));
    follow_link(&page);
    page
}

fn follow_link(page: &Page) {
    page.leave_by("a", "$('#app[data-ready]')");
    page.advance(0);
}

fn go_back_to_the_other_page(page: &Page) {
    page.back();
    page.wait_on_any_page(&format!("location.pathname.endsWith({ELSEWHERE:?})"));
}

fn go_forward_to_the_game(page: &Page) {
    page.forward();
    page.wait_on_any_page("$('#app[data-ready]')");
    page.advance(0);
}

fn wait_for_mode(page: &Page, mode: &str) {
    page.wait_for(&format!("$('[data-mode={mode}]')"));
    page.advance(0);
}

/// The game's own step back takes a moment.
fn leave_practice(page: &Page) {
    page.press("Back to my game");
    page.wait_for("history.state.includes('depth=0')");
}

fn screen(page: &Page) -> [String; 3] {
    [page.board(), page.status(), page.text("#ladder")]
}

#[test]
fn where_a_link_opened_the_game_back_returns_to_the_page_before() {
    for launch in [Launch::from_disk(), Launch::over_http()] {
        let page = arrive_by(launch, "#moves=b2");
        page.mark("a1");
        go_back_to_the_other_page(&page);
        go_forward_to_the_game(&page);
        assert_eq!(page.board(), "O.. .X. ...");

        leave_practice(&page);
        go_back_to_the_other_page(&page);
    }
}

#[test]
fn back_leaves_a_line_and_then_practice_and_no_press_of_it_does_nothing() {
    let page = arrive_by(Launch::over_http(), "");
    page.paste("moves=a1b1&coach=1");
    page.advance(0);
    page.press("Show me");
    page.back();
    wait_for_mode(&page, "practice");
    page.back();
    wait_for_mode(&page, "round");
    page.forward();
    wait_for_mode(&page, "practice");
    assert_eq!(page.board(), "XO. ... ...");

    leave_practice(&page);
    page.go_to_link("moves=c3");
    leave_practice(&page);
    go_back_to_the_other_page(&page);
}

#[test]
fn a_reload_in_a_review_leaves_no_entry_from_which_back_does_nothing() {
    let page = arrive_by(Launch::over_http(), "");
    page.press("2 Player");
    page.mark("a1 a2 b1 b2 c1");
    page.press("Review");
    page.reload();
    page.wait_for("history.state.includes('depth=0')");
    // The review has gone, so the game turns back from its entry.
    page.run(
        "window.arrivals = []; addEventListener('popstate', ({ state }) => arrivals.push(state))",
    );
    page.forward();
    page.wait_for("arrivals.length === 2");
    go_back_to_the_other_page(&page);
}

#[test]
fn a_set_keeps_its_place_and_its_misses_through_a_reload_back_and_forward() {
    let page = arrive_by(Launch::over_http(), "#step=1&set=1");
    let empty = || page.cells("[data-cell]:not([data-mark])");
    let mut misses = String::new();
    for place in 1..=6 {
        // The cells are tried from the last, and a press after a wrong one is another try.
        let cells = empty();
        let tries = cells.rsplit(' ').take_while(|cell| {
            page.mark(cell);
            page.advance(0);
            !page.status().starts_with("Solved!")
        });
        misses += if tries.count() > 0 { "❌" } else { "✅" };
        if place < 6 {
            page.press("Next puzzle");
            page.advance(0);
        }
        let before = screen(&page);
        if place == 3 {
            assert_eq!(before[2], "Set 1-1 · Puzzle 4 of 6");
            go_back_to_the_other_page(&page);
            go_forward_to_the_game(&page);
        } else if place % 2 == 0 {
            page.reload();
            page.advance(0);
        }
        assert_eq!(screen(&page), before);
    }
    let clean = misses.matches('✅').count();
    assert!(clean < 6, "no miss was made");
    assert_eq!(page.text("#note"), format!("{clean} of 6 at the first try"));
    assert_eq!(page.buttons("[data-next]"), ["Share result"]);
    let link = format!("{}index.html#step=1&set=1", page.host.url());
    assert_eq!(page.string("$('#link').value"), format!("Tic-Tac-Toe Set 1-1 {misses} {link}"));
}

#[test]
fn leaving_practice_does_not_scroll_back_to_where_it_began() {
    let page = Launch::from_disk().open();
    page.run("document.body.style.paddingBottom = '200vh'; scrollTo(0, innerHeight)");
    page.wait_for_frame();
    page.go_to_link("moves=b2");
    leave_practice(&page);
    page.wait_for_frame();
    assert!(page.shows_focus(), "the page has scrolled by {}", page.number("scrollY"));
}

#[test]
fn in_a_frame_practice_adds_nothing_to_the_history() {
    let page = arrive_by(Launch::over_http(), "");
    // A script's click may not start the sound.
    page.press("Mute");
    go_back_to_the_other_page(&page);
    page.run("document.body.append(Object.assign(document.createElement('iframe'), { src: 'index.html' }))");
    page.wait_for("frames[0].document.querySelector('#app[data-ready]')");
    let entries = page.number("history.length");
    for (button, mode) in [("puzzles", "puzzle"), ("main", "round"), ("puzzles", "puzzle")] {
        page.run(&format!("frames[0].document.querySelector('[data-do={button}]').click()"));
        page.wait_for(&format!("frames[0].document.querySelector('[data-mode={mode}]')"));
    }
    // A new entry would have cut off the one ahead.
    assert_eq!(page.number("history.length"), entries);
    go_forward_to_the_game(&page);
}

mod thorough {
    use super::*;

    #[test]
    fn a_page_from_the_back_forward_cache_shows_what_a_reload_would() {
        let page = arrive_by(Launch::over_http().with_back_forward_cache(), "");
        let elsewhere = page.string(&format!("new URL({ELSEWHERE:?}, location).href"));
        page.press("2 Player");
        page.mark("a1 b2");
        page.run("window.wasKept = true");
        page.navigate(&elsewhere);
        follow_link(&page);
        page.mark("c3 c1");
        go_back_to_the_other_page(&page);
        page.back();
        page.wait_on_any_page("$('#app[data-ready]')");
        // Under its driver, Firefox loads the page again, which must show the same.
        let was_kept = page.holds("window.wasKept || navigator.userAgent.includes('Firefox')");
        assert!(was_kept, "the page was loaded again");

        page.wait_for("$('[data-cell=c1][data-mark]')");
        page.mark("a3");
        page.reload();
        assert_eq!(page.board(), "X.O .O. X.X");
    }
}
