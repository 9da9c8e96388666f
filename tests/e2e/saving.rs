//! What survives a reload, and what happens when storage misbehaves.

use browser_tests::{Launch, scenes};
use serde_json::json;

#[test]
fn settings_and_the_round_survive_a_reload_but_the_score_does_not() {
    for launch in [Launch::from_disk(), Launch::over_http()] {
        let page = launch.open();
        page.resume_and_win(1);
        for button in [
            "5×5 Mode",
            "Hard",
            "Coach",
            "Timer",
            "Settings",
            "Chalk",
            "Alternate",
            "Fixed",
            "Done",
        ] {
            page.press(button);
        }
        page.play("c3");
        let chosen = "$$('[aria-pressed=true]').map(nameOf)";
        let before = (page.board(), page.history(), page.strings(chosen));
        page.reload();
        assert_eq!((page.board(), page.history(), page.strings(chosen)), before);
        assert_eq!(
            (page.text("#streak"), page.text("#score")),
            ("Streak 0 · Best 1".into(), "You: 0 — AI: 0 — Draws: 0".into())
        );
    }
}

#[test]
fn a_stored_theme_is_on_before_the_body_exists() {
    let watch = "new MutationObserver(() => { if (document.body) probe.firstTheme ??= document.documentElement.dataset.theme ?? 'none'; })
        .observe(document.documentElement, { childList: true });";
    let page = Launch::from_disk().before_load(watch).open();
    for theme in scenes::themes(&page) {
        scenes::choose_theme(&page, &theme);
        page.reload();
        assert_eq!(page.string("probe.firstTheme"), theme);
        let bar = page.attribute("[name=theme-color]", "content");
        let bar =
            page.string(&format!("Object.assign(new Option().style, {{ color: '{bar}' }}).color"));
        assert_eq!(bar, page.style("body", "background-color"));
    }
    page.reload_with(&[("theme", "nosuch")]);
    assert_eq!(page.attribute("html", "data-theme"), "classic");
}

#[test]
fn blocked_or_full_storage_gets_one_note_and_a_whole_game() {
    for fault in [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };",
    ] {
        let page = Launch::from_disk().before_load(fault).open();
        page.play_out();
        assert!(page.text("#notice").starts_with("Nothing is being saved"));
        page.press("OK");
        page.restart();
        page.play_out();
        assert_eq!((page.history().len(), page.text("#notice")), (2, String::new()));
        assert_eq!(
            page.spoken().iter().filter(|words| words.contains("Nothing is being saved")).count(),
            1
        );
    }
}

#[test]
fn a_damaged_part_resets_and_a_newer_format_is_left_alone() {
    let page = Launch::from_disk().open();
    page.resume_and_win(1);
    page.reload_with(&[("round", "moves=a1a1&number=0&id=2"), ("level", "ha")]);
    assert!(page.text("#notice").contains("damaged"));
    assert_eq!((page.board(), page.history().len()), ("... ... ...".into(), 1));

    page.reload_with(&[("version", "2")]);
    let stored = page.stored();
    page.play_out();
    assert!(page.text("#notice").contains("newer version"));
    assert_eq!(page.stored(), stored);
}

#[test]
fn two_tabs_keep_each_others_record_and_entries() {
    let page = Launch::over_http().open();
    let [first, second] = page.open_second_tab();
    page.resume_and_win(1);
    page.turn_to(&first);
    page.wait_for("$('#history li')");
    page.press("Hard");
    page.play("a1 b1 a2");
    page.turn_to(&second);
    page.wait_for("$$('#history li').length === 2");
    page.reload();
    assert_eq!((page.history().len(), page.text("#streak")), (2, "Streak 0 · Best 1".into()));
}

#[test]
fn erasing_asks_first_and_removes_only_the_games_keys() {
    let page = Launch::from_disk().open();
    page.run("localStorage.setItem('homework', 'due')");
    page.resume_and_win(1);
    for button in ["Settings", "Neon", "Erase saved data", "Cancel"] {
        page.press(button);
    }
    assert_eq!(page.history().len(), 1);
    page.press("Erase saved data");
    page.press("Erase");
    assert_eq!((page.stored(), page.history().len()), (json!({ "homework": "due" }), 0));
    assert_eq!(page.attribute("html", "data-theme"), "classic");
    assert!(page.holds("!$('dialog[open]')"));
}

#[test]
fn a_second_tab_that_makes_no_move_leaves_the_first_ones_round() {
    let page = Launch::over_http().open();
    page.play("a1");
    let board = page.board();
    let [first, _] = page.open_second_tab();
    page.press("5×5 Mode");
    page.turn_to(&first);
    page.reload();
    assert_eq!(page.board(), board);

    // The tab that played the round may still leave it, a reload notwithstanding.
    page.restart();
    page.reload();
    assert_eq!(page.cells("[data-mark]"), "");
}

#[test]
fn settings_and_an_erase_reach_the_other_tab_at_once() {
    let page = Launch::over_http().open();
    page.resume_and_win(1);
    let [first, second] = page.open_second_tab();
    for button in ["Timer", "Mute", "Settings", "Neon", "Alternate", "Fixed"] {
        page.press(button);
    }
    page.turn_to(&first);
    page.wait_for("$$('#mute, [value=neon], [value=alternate], [value=fixed]').every((button) => button.matches('[aria-pressed=true]'))");
    assert_eq!(
        [page.attribute("html", "data-theme"), page.attribute("#timer", "aria-pressed")],
        ["neon", "false"]
    );

    page.turn_to(&second);
    page.press("Erase saved data");
    page.press("Erase");
    page.turn_to(&first);
    page.wait_for("$('html[data-theme=classic]') && !$('[data-cell][data-mark]')");
    assert_eq!(
        [page.text("#score"), page.text("#streak")],
        ["You: 0 — AI: 0 — Draws: 0", "Streak 0 · Best 0"]
    );
}
