//! Taking things back, and what the page offers next.

use browser_tests::scenes::{STATES, Scene};
use browser_tests::{Launch, Page};

fn in_scene(name: &str) -> Page {
    let page = Launch::from_disk().open();
    Scene::named(name).enter(&page, 3);
    page
}

#[test]
fn each_state_has_at_most_one_button_to_press_next() {
    let page = Launch::from_disk().open();
    for scene in STATES {
        scene.enter(&page, 3);
        let next = page.string("$$('[data-next]').map((button) => button.dataset.do).join()");
        assert_eq!(next, scene.next, "{}", scene.name);
    }
}

#[test]
fn an_abandoned_round_is_offered_back_after_a_reload() {
    let page = in_scene("playing");
    let board = page.board();
    page.restart();
    page.reload();
    assert_eq!(page.text("#note"), "Left a round by mistake? Undo brings it back.");
    page.press("Undo");
    assert_eq!((page.board(), page.text("#note")), (board, String::new()));
}

#[test]
fn scores_and_history_can_be_restored_until_the_next_move() {
    let page = in_scene("lost");
    let kept = || (page.text("#score"), page.history());
    let before = kept();
    for button in ["Reset Scores", "Clear History", "Restore Scores", "Restore History"] {
        page.press(button);
    }
    assert_eq!(kept(), before);
    page.press("Reset Scores");
    page.press("Clear History");
    page.restart();
    page.play("a1");
    assert_eq!(page.buttons("[data-do=reset], [data-do=clear]"), ["Reset Scores"]);
    assert_eq!(kept(), ("You: 0 — AI: 0 — Draws: 0".into(), vec![]));
}

#[test]
fn scores_and_history_come_back_under_a_round_that_the_clock_ended_meanwhile() {
    let page = in_scene("lost");
    page.restart();
    page.play("a1");
    page.press("Reset Scores");
    page.press("Clear History");
    page.advance(10_000);
    page.press("Restore Scores");
    page.press("Restore History");
    assert_eq!(
        (page.text("#score"), page.history().len()),
        ("You: 0 — AI: 2 — Draws: 0".into(), 2)
    );
}

#[test]
fn the_browsers_back_returns_from_a_review_to_the_game() {
    for launch in [Launch::from_disk(), Launch::over_http()] {
        let page = launch.open();
        Scene::named("lost").enter(&page, 3);
        page.restart();
        page.play("a1");
        for _ in 0..2 {
            page.click("#history li button");
            page.back();
            page.wait_for("$('[data-mode=round]')");
            assert_eq!(page.board(), "X.. .O. ...");
        }
    }
}

#[test]
fn an_unaided_draw_against_hard_is_told_for_what_it_is() {
    let page = Launch::from_disk().open();
    page.reload_with(&[("round", "moves=a1b2c3b1b3a3c1c2&vs=hard&number=0&id=1")]);
    page.mark("a2");
    assert!(page.text("#note").starts_with("A draw is the best that anyone can do"));
}
