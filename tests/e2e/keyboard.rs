//! The board as a keyboard grid. Every key typed checks that the focus is still in the window.

use browser_tests::Launch;
use browser_tests::keys::*;
use browser_tests::scenes::Scene;

/// A window that the history and Settings do not fit.
const SHORT: (u32, u32) = (700, 700);
const TAB_STOP: &str = "[data-cell][tabindex='0']";

#[test]
fn a_whole_game_by_keyboard() {
    let page = Launch::over_http().open();
    page.enter("[value=hard]");
    for keys in [&[ENTER][..], &[RIGHT, " "], &[DOWN, LEFT, ENTER]] {
        page.type_keys(&keys.concat());
        page.await_reply();
    }
    assert_eq!((page.board(), page.status()), ("XXO XO. O..".into(), "AI Wins!".into()));
    assert_eq!(page.focused(), "a2");
}

#[test]
fn the_cursor_stops_at_the_edges_and_is_the_only_tab_stop() {
    let page = Launch::from_disk().open();
    page.press("5×5 Mode");
    page.tab_to(TAB_STOP);
    for (keys, cell) in [
        (&[LEFT][..], "a1"),
        (&[UP], "a1"),
        (&[DOWN], "a2"),
        (&[END], "e2"),
        (&[RIGHT], "e2"),
        (&[LEFT], "d2"),
        (&[HOME], "a2"),
        (&[CONTROL, END], "e5"),
        (&[DOWN], "e5"),
        (&[UP], "e4"),
        (&[CONTROL, HOME], "a1"),
    ] {
        page.chord(keys);
        assert_eq!((page.focused(), page.cells(TAB_STOP)), (cell.into(), cell.into()));
    }
    // A screen reader or a script moves the focus without a key.
    page.run("$('[data-cell=a3]').focus()");
    page.type_keys(RIGHT);
    assert_eq!([page.focused(), page.cells(TAB_STOP)], ["b3"; 2]);
}

#[test]
fn every_cell_has_a_role_and_a_name_and_a_taken_one_keeps_focus() {
    let page = Launch::from_disk().link("#moves=b1").open();
    let names =
        page.strings("$$('[role=grid] > [role=row] > [role=gridcell] > button').map(nameOf)");
    assert_eq!((names.len(), &names[..2]), (9, &["a1, empty".to_owned(), "b1, X".to_owned()][..]));
    page.tab_to(TAB_STOP);
    page.type_keys(RIGHT);
    assert_eq!(
        (page.focused(), page.attribute(":focus", "aria-disabled")),
        ("b1".into(), "true".into())
    );
    assert_eq!(page.style(":focus", "outline-style"), "solid");
}

#[test]
fn the_shortcuts_work_on_the_board_and_the_buttons_under_it_only() {
    let page = Launch::from_disk().open();
    // They work from load, and after a click on a level, even the chosen one, or on a mode.
    page.type_keys("5");
    assert_eq!(page.board(), "... .X. ...");
    for button in ["Hard", "Hard", "2 Player"] {
        page.type_keys("u");
        page.press(button);
        page.type_keys("1");
        assert_eq!(page.board(), "X.. ... ...", "{button}");
    }
    page.tab_to("[data-do=friend]");
    page.type_keys("5");
    page.tab_to(TAB_STOP);
    page.type_keys("6");
    page.press("Hint");
    page.type_keys("8");
    assert_eq!((page.board(), page.focused()), ("X.. ..O .X.".into(), "Hint".into()));
    page.type_keys("uUr");
    assert_eq!(page.board(), "X.. ..O ...");
    page.type_keys("h");
    page.advance(0);
    assert!(page.text("#coach").starts_with("Try "));
    page.type_keys("n");
    page.advance(200);
    assert_eq!((page.board(), page.focused()), ("... ... ...".into(), "a1".into()));

    page.press("5×5 Mode");
    page.tab_to(TAB_STOP);
    page.type_keys("5");
    assert_eq!(page.cells("[data-mark]"), "");
}

#[test]
fn keys_with_a_modifier_are_left_to_the_browser() {
    let page = Launch::from_disk().link("#moves=a1b2").open();
    page.press("Undo");
    // Made by script, since a real Ctrl+R would reload the page in some drivers and not in others.
    let taken = page.strings(
        "['ctrlKey', 'altKey', 'metaKey', 'none'].flatMap((held) => ['r', '1', 'ArrowLeft']
            .filter((key) => !$('[data-cell]').dispatchEvent(
                new KeyboardEvent('keydown', { key, [held]: true, bubbles: true, cancelable: true })))
            .map((key) => `${held} ${key}`))",
    );
    assert_eq!(taken, ["none r", "none 1", "none ArrowLeft"]);
}

#[test]
fn focus_survives_the_loss_of_its_cell_or_button() {
    let page = Launch::from_disk().link("#size=5").open();
    page.tab_to(TAB_STOP);
    page.chord(&[CONTROL, END]);
    page.type_keys("n");
    assert_eq!(page.focused(), "c3");

    page.type_keys(ENTER);
    page.advance(10_400);
    page.tab_to("[data-do=timer-off]");
    page.type_keys(ENTER);
    assert_eq!((page.focused(), page.status()), ("c3".into(), "Your turn".into()));
}

#[test]
fn each_dialog_opens_with_focus_on_something_harmless() {
    let page = Launch::from_disk().open();
    page.press("Share");
    assert!(page.holds("$('#share:focus')"));
    page.press("Close");
    page.press("Settings");
    assert!(page.holds("$('#settings:focus')"));
    page.press("Erase saved data");
    assert!(page.holds("$('#erase:focus')"));
    assert_eq!(page.buttons("#erase button"), ["Cancel", "Erase"]);
}

#[test]
fn shortcuts_go_by_a_keys_place_on_a_layout_without_latin_letters() {
    let page = Launch::from_disk().link("#moves=a1b2").open();
    page.press("Mute");
    for (key, code, board) in [
        ("г", "KeyU", "X.. ... ..."),
        // A Latin letter means itself, wherever it lies.
        ("r", "KeyO", "X.. .O. ..."),
        ("ç", "Digit9", "X.. .O. ..X"),
    ] {
        page.run(&format!(
            "$('[data-cell]').dispatchEvent(new KeyboardEvent('keydown', {{ key: {key:?}, code: {code:?} }}))"
        ));
        assert_eq!(page.board(), board, "{key}");
    }
}

#[test]
fn autofills_keydown_which_has_no_key_is_ignored() {
    let page = Launch::from_disk().open();
    page.press("Share");
    page.run("$('#paste').dispatchEvent(new Event('keydown', { bubbles: true }))");
    page.press("Close");
    page.mark("b2");
    assert_eq!(page.board(), "... .X. ...");
}

#[test]
fn focus_stays_on_something_visible_through_a_review_and_erasing() {
    let page = Launch::from_disk().open();
    Scene::named("review").enter(&page, 3);
    for (selector, key) in [("[data-do=retry]", RIGHT), ("[value='#share']", LEFT)] {
        page.tab_to(selector);
        page.type_keys(key);
    }
    for selector in ["[value='#settings']", "[value='#erase']", "[data-do=erase]"] {
        page.enter(selector);
    }
    assert!(page.holds("!$('dialog[open]') && $('[data-cell]:focus')"));
}

#[test]
fn in_settings_only_the_focus_has_a_ring_and_only_the_choice_a_fill() {
    let page = Launch::from_disk().open();
    let is_ringed = |selector| {
        page.style(selector, "outline-style") != "none"
            && page.style(selector, "outline-width") != "0px"
    };
    page.tab_to("[value='#settings']");
    page.type_keys(ENTER);
    assert!(!is_ringed("#settings"));
    page.tab_to("[value=fixed]");
    let buttons = ["[value=mixed]", "[value=fixed]"];
    assert_eq!(buttons.map(is_ringed), [false, true]);
    let is_filled = |selector| page.style(selector, "background-color") != "rgba(0, 0, 0, 0)";
    assert_eq!(buttons.map(is_filled), [true, false]);
}

mod thorough {
    use super::*;

    #[test]
    fn settings_are_changed_and_a_link_is_entered_by_keyboard_alone() {
        let page = Launch::from_disk().open();
        page.resize_window(SHORT.0, SHORT.1);
        for selector in
            ["[value='#settings']", "[value=neon]", "[value=alternate]", "[value=fixed]"]
        {
            page.enter(selector);
        }
        assert_eq!(page.buttons("dialog [aria-pressed=true]"), ["Neon", "X", "Alternate", "Fixed"]);
        assert_eq!(
            page.buttons("dialog [aria-pressed=false]"),
            ["System", "Classic", "Chalk", "Slate", "O", "X", "O", "Mixed"]
        );
        page.type_keys(ESCAPE);
        page.wait_for("!$('dialog[open]')");
        assert_eq!(page.focused(), "Settings");

        page.tab_to(TAB_STOP);
        page.type_keys("5");
        page.tab_to("[value='#share']");
        page.type_keys(ENTER);
        page.tab_to("#paste");
        page.type_keys(&format!("moves=a1,c3{ENTER}"));
        assert_eq!((page.board(), page.focused()), ("X.. ... ..O".into(), "a1".into()));
        page.type_keys("2");
        assert_eq!(page.board(), "XX. ... ..O");
        page.tab_to("[data-do=main]");
        page.type_keys(ENTER);
        assert_eq!(page.board(), "... .X. ...");
    }

    #[test]
    fn a_loss_is_reviewed_and_retried_by_keyboard_alone() {
        let page = Launch::from_disk().open();
        page.resize_window(SHORT.0, SHORT.1);
        page.enter("[value=hard]");
        page.tab_to(TAB_STOP);
        for digit in ["1", "2", "4"] {
            page.type_keys(digit);
            page.await_reply();
        }
        page.enter("#history li button");
        assert_eq!((page.focused(), page.status()), ("Moves".into(), "Move 5 of 6: a2".into()));
        for (key, status) in [
            (LEFT, "Move 4 of 6: c1"),
            (HOME, "Start"),
            (END, "Move 6 of 6: a3"),
            (LEFT, "Move 5 of 6: a2"),
        ] {
            page.type_keys(key);
            assert_eq!(page.status(), status);
        }
        page.enter("[data-do=retry]");
        assert_eq!(page.focused(), "a1");
        page.type_keys(&[DOWN, DOWN, ENTER].concat());
        page.advance(0);
        assert!(page.text("#coach").starts_with("Well found!"));
        page.enter("[data-do=main]");
        assert_eq!((page.focused(), page.status()), ("a3".into(), "AI Wins!".into()));
    }
}
