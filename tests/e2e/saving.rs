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
fn a_damaged_part_resets_and_a_newer_format_is_left_alone() {
    let page = Launch::from_disk().open();
    page.resume_and_win(1);
    page.reload_with(&[("round", "moves=a1a1&number=0&id=2"), ("level", "ha")]);
    assert!(page.text("#notice").contains("damaged"));
    assert_eq!((page.board(), page.history().len()), ("... ... ...".into(), 1));

    page.reload_with(&[("version", "4")]);
    let stored = page.stored();
    page.play_out();
    assert!(page.text("#notice").contains("newer version"));
    assert_eq!(page.stored(), stored);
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
fn persistent_storage_is_asked_for_except_where_that_shows_a_prompt() {
    for (vendor, asks) in [("Apple Computer, Inc.", true), ("", false)] {
        let browser = format!(
            "Object.defineProperty(navigator, 'vendor', {{ value: '{vendor}' }});
            Object.defineProperty(navigator, 'storage', {{ value: {{ persist() {{ probe.asked = true; }} }} }});"
        );
        let page = Launch::over_http().before_load(&browser).open();
        page.wait_for("$('link[rel=manifest]')");
        assert_eq!(page.holds("probe.asked === true"), asks);
    }
}

mod thorough {
    use super::*;

    #[test]
    fn a_reload_gives_each_tab_its_own_round_and_a_new_tab_the_last_moved_in() {
        let page = Launch::over_http().open();
        page.play("a1");
        let first_board = page.board();
        let [first, second] = page.open_second_tab();
        page.restart();
        page.play("c3");
        let second_board = page.board();
        assert_ne!(first_board, second_board);
        for (tab, board) in [(&second, &second_board), (&first, &first_board)] {
            page.turn_to(tab);
            page.reload();
            assert_eq!(&page.board(), board);
        }
        page.open_second_tab();
        assert_eq!(page.board(), second_board);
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

        page.restart();
        page.reload();
        assert_eq!(page.cells("[data-mark]"), "");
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

    /// Each process of a browser reads its own copy of the store. Here the second tab's is held back.
    #[test]
    fn rounds_that_end_in_the_same_instant_are_both_listed() {
        let page = Launch::over_http().open();
        page.press("2 Player");
        page.mark("a1 a2 b1 b2");
        let [first, second] = page.open_second_tab();
        page.mark("c3 a3");
        page.run(
            "const copy = { ...localStorage };
        probe.getItem = Storage.prototype.getItem;
        Storage.prototype.getItem = (key) => copy[key] ?? null",
        );
        page.turn_to(&first);
        page.mark("c1");
        page.turn_to(&second);
        page.wait_for("localStorage['tic-tac-toe:history']");
        page.run(
            "$('[data-cell=c1]').click();
        probe.stored = localStorage['tic-tac-toe:history'];
        Storage.prototype.getItem = probe.getItem",
        );
        assert_eq!(page.string("probe.stored").matches("&id=").count(), 1, "they did not race");
        for tab in [&second, &first] {
            page.turn_to(tab);
            page.wait_for("$$('#history li').length === 2");
        }
        page.reload();
        assert_eq!(page.history().len(), 2);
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
                page.spoken()
                    .iter()
                    .filter(|words| words.contains("Nothing is being saved"))
                    .count(),
                1
            );
        }
    }

    #[test]
    fn a_write_that_is_refused_once_is_made_later() {
        let page = Launch::from_disk().open();
        page.press("2 Player");
        page.mark("a1 a2 b1 b2");
        page.run(
            "const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, value) {
            if (!key.endsWith(':history')) return setItem.call(this, key, value);
            Storage.prototype.setItem = setItem;
            throw new DOMException('', 'QuotaExceededError');
        }",
        );
        page.mark("c1");
        assert!(page.text("#notice").starts_with("Nothing is being saved"));
        page.restart();
        assert_eq!(page.text("#notice"), "");
        page.reload();
        assert_eq!(page.history().len(), 1);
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
            let bar = page
                .string(&format!("Object.assign(new Option().style, {{ color: '{bar}' }}).color"));
            assert_eq!(bar, page.style("body", "background-color"));
        }
        page.reload_with(&[("theme", "nosuch")]);
        assert_eq!(page.attribute("html", "data-theme"), "classic");
    }

    #[test]
    fn an_erase_leaves_nothing_in_either_tab() {
        // Format 1 kept a copy of each write in `sessionStorage`.
        let old_copies = "for (const key of ['version', 'birth', 'best', 'history', 'puzzles'])
        sessionStorage[`tic-tac-toe:${key}`] = 1";
        let page = Launch::over_http().open();
        page.resume_and_win(1);
        page.restart();
        page.play("a1");
        page.run(old_copies);
        let tabs = page.open_second_tab();
        page.run(old_copies);
        page.run("localStorage['tic-tac-toe:course'] = sessionStorage['tic-tac-toe:unknown'] = 1");
        for button in ["Settings", "Erase saved data", "Erase"] {
            page.press(button);
        }
        for tab in &tabs {
            page.turn_to(tab);
            page.wait_for("!$('[data-cell][data-mark]')");
            assert_eq!(page.eval("[{ ...localStorage }, { ...sessionStorage }]"), json!([{}, {}]));
        }
    }
}
