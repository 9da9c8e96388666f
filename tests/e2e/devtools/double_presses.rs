//! Double clicks, double taps and held keys.

use std::time::{SystemTime, UNIX_EPOCH};

use browser_tests::scenes::{self, Scene};
use browser_tests::{Launch, Page, sweep};
use serde_json::{Value, json};

fn centre(page: &Page, selector: &str) -> Value {
    page.run(&format!(
        "const box = $({selector:?}).getBoundingClientRect();
         return {{ x: box.x + box.width / 2, y: box.y + box.height / 2 }};"
    ))
}

fn double_click(page: &Page, selector: &str) {
    let mut event = centre(page, selector);
    for count in [1, 2] {
        for kind in ["mousePressed", "mouseReleased"] {
            (event["type"], event["button"]) = (kind.into(), "left".into());
            event["clickCount"] = count.into();
            page.devtools("Input.dispatchMouseEvent", event.clone());
        }
    }
}

fn double_tap(page: &Page, selector: &str) {
    taps(page, selector, 2, 0.1);
}

/// Taps in one place. The touches carry their own times, so a slow machine cannot part them.
fn taps(page: &Page, selector: &str, times: usize, seconds_apart: f64) {
    let (point, now) = (centre(page, selector), SystemTime::now());
    let mut time = now.duration_since(UNIX_EPOCH).unwrap().as_secs_f64();
    page.run("probe.clicks = 0; onclick = () => { probe.clicks++; }");
    for count in 1..=times {
        for (kind, points) in [("touchStart", json!([point])), ("touchEnd", json!([]))] {
            time += seconds_apart / 2.0;
            let touch = json!({ "type": kind, "touchPoints": points, "timestamp": time });
            page.devtools("Input.dispatchTouchEvent", touch);
        }
        page.wait_for(&format!("probe.clicks === {count}"));
        page.advance(0);
    }
}

fn hold(page: &Page, key: &str, code: u8, text: &str) {
    for (kind, repeat) in
        [("keyDown", false), ("keyDown", true), ("keyDown", true), ("keyUp", false)]
    {
        let event = json!({
            "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text, "autoRepeat": repeat,
        });
        page.devtools("Input.dispatchKeyEvent", event);
    }
}

type Gesture = fn(&Page, &str);

fn mouse_and_finger() -> [(Launch, Gesture); 2] {
    [(Launch::from_disk(), double_click), (Launch::from_disk().phone(390, 664), double_tap)]
}

#[test]
fn a_real_double_press_steps_twice() {
    for (launch, gesture) in mouse_and_finger() {
        let page = launch.open();
        Scene::named("review").enter(&page, 3);
        let step = || page.number("Number($('#strip').ariaValueNow)");
        let before = step();
        gesture(&page, "[data-do=back]");
        assert_eq!(step(), before - 2.0);
    }
}

#[test]
fn every_quick_tap_on_undo_counts() {
    let page = Launch::from_disk().phone(390, 664).link("#moves=a1b2c3b1b3").open();
    taps(&page, "[data-do=undo]", 4, 0.25);
    assert_eq!(page.board(), "X.. ... ...");
}

#[test]
fn a_double_press_on_undo_brings_back_the_round_as_it_was() {
    for (launch, gesture) in mouse_and_finger() {
        let page = launch.open();
        Scene::named("abandoned").enter(&page, 3);
        gesture(&page, "[data-do=undo]");
        assert_eq!(page.cells("[data-mark]").len(), "a1 b2".len());
    }
}

#[test]
fn of_quick_taps_that_begin_in_the_ais_turn_the_first_in_the_players_counts() {
    let page = Launch::from_disk().phone(390, 664).link("#vs=hard&moves=a1").open();
    page.run("addEventListener('click', () => probe.advance(250))");
    taps(&page, "[data-cell=c3]", 3, 0.25);
    assert_eq!(page.board(), "X.. .O. ..X");
}

#[test]
fn a_slow_double_press_on_next_puzzle_costs_nothing() {
    let page = Launch::from_disk().phone(390, 664).open();
    for (width, height) in [(390, 664), (844, 390), (1280, 720)] {
        page.emulate_screen(width, height, true);
        page.paste("moves=a1b2c3&puzzle=1");
        page.advance(0);
        page.play("b1");
        assert_eq!(page.buttons("[data-next]"), ["Next puzzle"]);
        let stored = page.stored();
        taps(&page, "[data-do=another]", 2, 0.6);
        let signs_of_a_press = page.holds("$('[data-ring], [data-next], [data-mode=round]')");
        assert_eq!((signs_of_a_press, page.stored()), (false, stored), "{width}×{height}");
        assert!(page.text("#coach").starts_with("You play X."), "{width}×{height}");
    }
}

#[test]
fn a_real_double_click_on_done_plays_no_move() {
    let page = Launch::from_disk().open();
    page.emulate_screen(1280, 720, false);
    page.press("Settings");
    // Whatever the dialog's height, its button is put over the board.
    page.run("$('#settings').style.maxHeight = '200px'");
    double_click(&page, "#settings [data-do=close]");
    page.wait_for("$('[data-cell]:hover')");
    assert_eq!(page.cells("[data-mark]"), "");
}

#[test]
fn a_held_escape_closes_one_dialog_and_a_held_arrow_repeats() {
    let page = Launch::from_disk().link("#size=5").open();
    page.press("Settings");
    page.press("Erase saved data");
    hold(&page, "Escape", 27, "");
    assert_eq!(page.strings("$$('dialog[open]').map((dialog) => dialog.id)"), ["settings"]);
    page.press("Done");
    page.tab_to("[data-cell=a1]");
    hold(&page, "ArrowRight", 39, "");
    assert_eq!(page.focused(), "d1");
}

mod thorough {
    use super::*;

    #[test]
    fn only_the_first_press_acts_on_every_button_and_key_in_every_scene() {
        let page = Launch::from_disk().phone(390, 664).open();
        page.emulate_media("prefers-reduced-motion", "reduce");
        for (index, scene) in scenes::all().enumerate() {
            let script = include_str!("double_presses.js");
            let (steps, stride) = (scene.script(3), sweep(9, 1));
            let found =
                page.run(&format!("{steps}\n{script}\nreturn tryRepeats({stride}, {index});"));
            assert_eq!(found["faults"], json!([]), "{}", scene.name);
            // In a dialog, a separate press may only choose the same again, or fall on the bare page.
            let meant = if scene.is_dialog() { "first" } else { "separate" };
            assert!(found[meant].as_u64() > Some(0), "{}: no press ever acts", scene.name);
        }
    }

    #[test]
    fn a_real_double_press_leaves_a_review_and_keeps_the_round() {
        let hold_n: Gesture = |page, _| hold(page, "n", b'N', "n");
        let hold_enter: Gesture = |page, selector| {
            page.tab_to(selector);
            hold(page, "Enter", b'\r', "\r");
        };
        let keys = [hold_n, hold_enter].map(|gesture| (Launch::from_disk(), gesture));
        for (launch, gesture) in mouse_and_finger().into_iter().chain(keys) {
            let page = launch.open();
            Scene::named("lost").enter(&page, 3);
            page.restart();
            page.play("a1");
            page.click("#history li button");
            gesture(&page, "[data-do=main]");
            page.advance(400);
            assert_eq!((page.board(), page.status()), ("X.. .O. ...".into(), "Your turn".into()));
        }
    }
}
