//! The robot's page.

use browser_tests::{Page, keys, pupil};

use super::stars;

const DELETE: &str = "\u{e017}";

/// The rules in the address, which must be those on show, and the games lost going first and second.
fn robot(page: &Page) -> String {
    let shown = page.string("$$('#rules li').map((rule) => rule.dataset.card).join()");
    assert_eq!(page.string("location.hash.split('=')[1] ?? ''"), shown);
    let lost = ["first", "second"].map(|it| page.attribute("#verdict", &format!("data-lost-{it}")));
    format!("{shown} {}", lost.join(" "))
}

#[test]
fn a_pupil_builds_a_robot_beats_it_and_mends_it() {
    let page = pupil::from_disk("en/learn/robot.html");
    assert_eq!((robot(&page), stars(&page)), (" 77904 131184".into(), "---".into()));
    for card in ["win", "block", "centre", "corner"] {
        page.click(&format!("#tray [data-card={card}]"));
    }
    assert_eq!((robot(&page), stars(&page)), ("win,block,centre,corner 0 64".into(), "*--".into()));
    assert_eq!(
        page.spoken().last().unwrap(),
        "Corner is now rule 4. Going first, it loses 0 of 472 games. \
         Going second, it loses 64 of 1,624 games. Goal reached: Never lose going first."
    );

    page.click("[data-do=beat][value=pupil]");
    while page.holds("$('[data-ring=good]')") {
        page.click("[data-ring=good]");
        page.advance(1_000);
    }
    assert_eq!(page.attribute("#board", "data-winner"), "x");
    assert_eq!(page.text("#reasons [data-mistake] span"), "Corner");
    assert_eq!(page.cells("[data-ring=bad]"), page.text("#reasons [data-mistake] b"));
    assert!(page.status().ends_with("“Chase” would have saved it, if put above “Corner”."));
    let played = page.board();
    page.act("show");
    assert_ne!(page.board(), played);
    page.advance(10_000);
    assert_eq!(page.board(), played);

    page.click("#tray [data-advised]");
    assert_eq!(page.text("#verdict strong"), "It loses just as many. Try that card higher up.");
    page.click("#rules [data-card=chase] [data-do=up]");
    assert_eq!(page.focused(), "Move Chase up");
    page.type_keys(keys::UP);
    page.reload_course();
    assert_eq!(robot(&page), "win,block,chase,centre,corner 0 0");
    assert_eq!(stars(&page), "***");
}

#[test]
fn by_keyboard_the_focus_stays_with_a_card_and_the_robot_can_be_played() {
    let page = pupil::from_disk("en/learn/robot.html#rules=edge,centre");
    page.enter("#rules [data-do=down]");
    assert_eq!(page.focused(), "Move Edge down");
    assert!(robot(&page).starts_with("centre,edge "));
    page.type_keys(DELETE);
    assert_eq!(page.focused(), "Take Centre out");

    page.enter("[data-do=start][value=robot]");
    page.spoken();
    page.advance(1_000);
    page.type_keys("51");
    assert_eq!(page.board(), "X.. .O. ...");
    assert_eq!(page.spoken()[1..], ["b2 is taken.", "X played a1."]);
}

#[test]
fn a_link_is_read_however_it_is_spelled_and_a_bad_one_says_which_card() {
    let page = pupil::from_disk("en/learn/robot.html#RULES=Win%252C%20ｂｌｏｃｋ");
    let lost = || (page.attribute("#verdict", "data-lost-second"), page.text("#notice"));
    assert_eq!(lost(), ("6432".into(), String::new()));
    for (link, cause) in [
        ("rules=win,<b>blok", "there is no card called “b”."),
        ("rules=win,edge,win", "it has the card “win” twice."),
    ] {
        page.go_to_link(link);
        assert_eq!(lost(), ("6432".into(), format!("That link cannot be opened: {cause}")));
    }
}
