//! The browser's own settings and states.

use browser_tests::{Launch, Rect, endurance, scenes, sweep};
use serde_json::json;

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let page = Launch::from_disk().open();
    page.emulate_media("prefers-color-scheme", "dark");
    page.wait_for("$('html[data-theme=slate]')");
    scenes::choose_theme(&page, "slate");
    page.emulate_media("prefers-color-scheme", "light");
    page.reload();
    assert_eq!(page.attribute("html", "data-theme"), "slate");
}

#[test]
fn forced_colours_keep_the_marks_the_grid_and_what_is_chosen() {
    let page = Launch::from_disk().link("#moves=a1a2b1b2c1").open();
    page.emulate_media("forced-colors", "active");
    for theme in scenes::themes(&page) {
        scenes::choose_theme(&page, &theme);
        let ink = page.style("h1", "color");
        for drawing in
            ["[data-cell=a1] path:first-child", "[data-cell=a2] path:last-child", "#board path"]
        {
            assert_eq!(page.style(drawing, "stroke"), ink, "{theme}: {drawing}");
        }
        assert_ne!(page.style("#strike", "stroke"), page.style("html", "background-color"));
        let borders = ["[data-do=friend]", "[data-do=size]"]
            .map(|toggle| page.style(toggle, "border-top-width"));
        assert_eq!(borders, ["4px", "2px"], "{theme}");
    }
}

#[test]
fn without_javascript_the_page_says_so() {
    let page = Launch::from_disk().open();
    page.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    page.navigate(&format!("{}?again", page.host.url()));
    assert_eq!(page.text("body"), "This game needs JavaScript, which is switched off.");
    assert!(page.holds("!$('#app').offsetHeight"));
    page.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": false }));
}

#[test]
fn it_can_be_installed() {
    let page = Launch::over_http().untouched().open();
    page.wait_for("$('link[rel=manifest]')");
    assert_eq!(page.devtools("Page.getAppManifest", json!({}))["errors"], json!([]));
    assert_eq!(
        page.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"],
        json!([])
    );
}

#[test]
fn cutting_the_network_changes_nothing_because_play_fetches_nothing() {
    let page = Launch::over_http().open();
    page.wait_for(
        "navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated')",
    );
    let offline =
        json!({ "offline": true, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1 });
    page.devtools("Network.enable", json!({}));
    page.devtools("Network.emulateNetworkConditions", offline);
    page.run("performance.clearResourceTimings()");
    scenes::choose_theme(&page, "chalk");
    page.play_out();
    assert!(page.rects("[data-cell=a1] path:first-child")[0].width > 60.0);
    assert_eq!(page.strings("performance.getEntriesByType('resource').map((entry) => entry.name).filter((name) => !/icon|manifest/.test(name))"), [""; 0]);
}

#[test]
fn the_first_move_by_keyboard_sounds_and_so_does_one_after_an_interruption() {
    let page = Launch::from_disk().open();
    page.tab_to("[data-cell=a1]");
    page.type_keys(browser_tests::keys::ENTER);
    page.wait_for("probe.contexts[0].state === 'running'");
    assert_eq!(page.tones(), ["sine 600 60"]);
    for interruption in ["suspend", "close"] {
        page.run(&format!("return probe.contexts[0].{interruption}()"));
        page.mark("a1");
        page.wait_for("probe.contexts.at(-1).state === 'running'");
        assert_eq!(page.tones().len(), 1);
    }
}

#[test]
fn the_audio_context_sleeps_in_silence_and_when_muted_and_wakes_for_any_sound() {
    let page = Launch::from_disk().open();
    let becomes = |state: &str| page.wait_for(&format!("probe.contexts[0].state === {state:?}"));
    page.play("a1");
    becomes("running");
    page.advance(3_000);
    becomes("suspended");
    // The clock ends the round, with no press to wake it.
    page.tones();
    page.advance(7_000);
    becomes("running");
    assert_eq!(page.tones().len(), 3);

    page.press("Mute");
    becomes("suspended");
    // Muted while it was still starting.
    page.run("return probe.contexts[0].resume()");
    page.advance(3_000);
    becomes("suspended");
    page.press("Mute");

    // A press that no click follows wakes it too.
    page.run("$('h1').dispatchEvent(new MouseEvent('mousedown'))");
    becomes("running");
    page.advance(3_000);
    becomes("suspended");
    page.restart();
    page.mark("a1");
    becomes("running");
    // The browser may stop it before the AI's reply.
    page.run("return probe.contexts[0].suspend()");
    page.await_reply();
    becomes("running");
    assert_eq!(page.tones(), ["sine 600 60", "sine 400 60"]);
}

#[test]
fn the_system_swatch_gives_the_choice_back() {
    let page = Launch::from_disk().open();
    page.emulate_media("prefers-color-scheme", "dark");
    page.press("Settings");
    for (swatch, theme) in [("System", "slate"), ("Chalk", "chalk"), ("System", "slate")] {
        page.press(swatch);
        assert_eq!(page.buttons("#themes [aria-pressed=true]"), [swatch]);
        assert_eq!(page.attribute("html", "data-theme"), theme);
    }
    page.emulate_media("prefers-color-scheme", "light");
    page.reload();
    assert_eq!(page.attribute("html", "data-theme"), "classic");
}

mod thorough {
    use super::*;

    #[test]
    fn nothing_grows_from_round_to_round() {
        let [early, late] = endurance::footprints([20, sweep(60, 1_000)]);
        assert_eq!(early, late);
        // Six pages of 64 kB: one more than the game needs.
        assert!(late.wasm_bytes <= 393_216, "{late:?}");
    }

    #[test]
    fn a_forced_dark_mode_darkens_no_themes_board() {
        let page = Launch::from_disk().phone(360, 640).link("#moves=a1b2").open();
        // A browser darkens pages only for someone who prefers the dark.
        page.emulate_media("prefers-color-scheme", "dark");
        let Rect { left, top, .. } = page.rects("[data-cell=c3]")[0];
        let is_changed = || {
            page.wait_until_still();
            let [plain, darkened] = [false, true].map(|enabled| {
            page.devtools("Emulation.setAutoDarkModeOverride", json!({ "enabled": enabled }));
            let clip =
                json!({ "x": left + 40.0, "y": top + 40.0, "width": 4, "height": 4, "scale": 1 });
            page.devtools("Page.captureScreenshot", json!({ "clip": clip }))
        });
            plain != darkened
        };
        for theme in scenes::themes(&page) {
            scenes::choose_theme(&page, &theme);
            assert!(!is_changed(), "{theme}");
        }
        scenes::choose_theme(&page, "classic");
        page.run("document.documentElement.style.colorScheme = 'light'");
        assert!(is_changed(), "a page that does not object should be darkened");
    }
}
