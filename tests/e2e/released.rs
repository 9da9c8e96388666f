//! The handles, button names and link keys of version 1.0, which outside scripts rely on.

use browser_tests::{Launch, Page};

fn assert_offers(page: &Page, names: &[&str]) {
    let shown = page.buttons("button");
    for name in names {
        assert!(shown.iter().any(|button| button == name), "{name} is not among {shown:?}");
    }
}

fn assert_has(page: &Page, selector: &str) {
    assert!(page.holds(&format!("$({selector:?})")), "nothing matches {selector}");
}

#[test]
fn a_round_has_its_handles_and_buttons() {
    let page = Launch::from_disk().open();
    for handle in ["#app[data-ready]", "#status", "#score", "#streak", "#coach", "#notice"] {
        assert_has(&page, handle);
    }
    assert_eq!(page.cells("button[data-cell]:not([data-mark])"), "a1 b1 c1 a2 b2 c2 a3 b3 c3");
    let toggles = page.buttons("[aria-pressed]");
    for name in ["Mute", "Easy", "Medium", "Hard", "2 Player", "5×5 Mode", "Timer", "Coach"] {
        assert!(toggles.iter().any(|toggle| toggle == name), "{name} is not among {toggles:?}");
    }

    page.press("Hard");
    page.play("a1");
    assert_eq!([page.cells("[data-mark=x]"), page.cells("[data-mark=o]")], ["a1", "b2"]);
    assert_offers(&page, &["Settings", "Share", "New Game", "Hint"]);
    page.press("Undo");
    page.press("Redo");
    page.advance(10_000);
    assert_has(&page, "#history li");
    assert_offers(&page, &["Play Again", "Turn timer off", "Reset Scores", "Clear History"]);
}

#[test]
fn a_review_has_its_buttons() {
    let page = Launch::from_disk().open();
    page.press("Hard");
    page.play("a1 b1 a2");
    page.press("Review");
    page.advance(0);
    let names = ["Previous move", "Next move", "Retry", "Show answer", "Back to my game"];
    assert_offers(&page, &names);
}

#[test]
fn the_coach_has_its_handles() {
    let page = Launch::from_disk().link("#moves=a1b2c3&coach=1").open();
    page.advance(0);
    assert_has(&page, "[data-cell=b1][data-value=D]");
    assert_has(&page, "[data-cell=c1][data-value=L4]");
    page.mark("c1");
    page.advance(0);
    assert_has(&page, "[data-cell=a3][data-value=W3]");
    assert_has(&page, "[data-cell][data-ring=good]");
    page.play("a3");
    assert_has(&page, "[data-cell][data-ring=bad]");
}

#[test]
fn the_dialogs_have_their_buttons() {
    let page = Launch::from_disk().open();
    page.play("a1");
    page.press("Settings");
    assert_offers(&page, &["X", "O", "Alternate", "Mixed", "Fixed"]);
    for theme in ["Neon", "Chalk", "Slate", "Classic"] {
        page.press(theme);
        assert_eq!(page.attribute("html", "data-theme"), theme.to_lowercase());
    }
    page.press("Erase saved data");
    assert_offers(&page, &["Erase"]);
    for name in ["Cancel", "Done", "Share"] {
        page.press(name);
    }
    assert_offers(&page, &["Copy", "Open", "Close"]);
}

#[test]
fn a_link_sets_the_page_by_its_keys_and_a_bad_one_gets_a_notice() {
    let page = Launch::from_disk().link("#size=5&moves=c3b2d4&first=o&vs=hard&coach=1").open();
    assert_eq!(page.board(), "..... .X... ..O.. ...O. .....");
    let pressed = page.buttons("[aria-pressed=true]");
    assert!(["Hard", "Coach"].iter().all(|name| pressed.contains(&name.to_string())));

    page.run("location.hash = 'size=4'");
    page.wait_for("$('#notice').textContent");
    page.press("OK");
    assert_eq!(page.text("#notice"), "");
}
