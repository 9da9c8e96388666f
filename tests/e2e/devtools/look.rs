//! What is drawn: lines and their colours, and what a browser or a dialog must not spoil.

use browser_tests::scenes::{self, Scene};
use browser_tests::{Launch, Page, keys};
use serde_json::json;

/// The contrast between the lightest and the darkest pixel in a part of the window.
fn contrast_within(page: &Page, [x, y, width, height]: [f64; 4]) -> f64 {
    let clip = json!({ "x": x, "y": y, "width": width, "height": height, "scale": 1 });
    let png = &page.devtools("Page.captureScreenshot", json!({ "clip": clip }))["data"];
    page.number(&format!(
        "(async () => {{
            const image = Object.assign(new Image(), {{ src: 'data:image/png;base64,' + {png} }});
            await image.decode();
            const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
            canvas.drawImage(image, 0, 0);
            const {{ data }} = canvas.getImageData(0, 0, image.width, image.height);
            const lights = Array.from({{ length: data.length / 4 }}, (_, pixel) =>
                [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) =>
                    sum + weight * (data[4 * pixel + channel] / 255) ** 2.2, 0.05));
            return Math.max(...lights) / Math.min(...lights);
        }})()"
    ))
}

#[test]
fn a_browsers_forced_dark_colours_leave_the_grid_and_the_marks_visible() {
    let page = Launch::from_disk().phone(390, 664).link("#moves=a1c1").open();
    page.emulate_media("prefers-color-scheme", "light");
    page.devtools("Emulation.setAutoDarkModeOverride", json!({ "enabled": true }));
    for theme in scenes::themes(&page) {
        scenes::choose_theme(&page, &theme);
        page.wait_until_still();
        let board = page.rects("#board")[0];
        // Each is a patch a fifth of the board wide, around a point given in sixths of it.
        for (part, across, down) in [("grid", 2.0, 5.0), ("X", 1.0, 1.0), ("O", 5.0, 1.0)] {
            let (sixth, size) = (board.width / 6.0, board.width / 5.0);
            let [x, y] = [board.left + across * sixth, board.top + down * sixth];
            let contrast = contrast_within(&page, [x - size / 2.0, y - size / 2.0, size, size]);
            assert!(contrast >= 3.0, "{theme}: {part} has {contrast}");
        }
    }
    page.devtools("Emulation.setAutoDarkModeOverride", json!({}));
}

#[test]
fn a_threat_passes_behind_the_words_of_every_value() {
    let page = Launch::from_disk().link("#moves=a1b1c3&coach=1").open();
    page.advance(0);
    assert_ne!(page.attribute("#threats-x", "d"), "");
    for theme in scenes::themes(&page) {
        scenes::choose_theme(&page, &theme);
        let grounds = page.strings(
            "$$('[data-value] small').map((words) => getComputedStyle(words).backgroundColor)",
        );
        let is_opaque = |colour: &String| colour.starts_with("rgb(");
        assert!(grounds.len() == 6 && grounds.iter().all(is_opaque), "{theme}: {grounds:?}");
    }
}

#[test]
fn the_keys_of_a_dialog_never_scroll_the_page_behind_it() {
    let page = Launch::from_disk().open();
    page.emulate_screen(1366, 650, false);
    // Smooth scrolling would not have begun by the time that it is looked for.
    page.emulate_media("prefers-reduced-motion", "reduce");
    let press_down = || {
        page.type_unchecked(&[keys::DOWN; 12].concat());
        page.wait_for_frame();
        page.wait_for_frame();
    };
    for dialog in scenes::DIALOGS {
        dialog.enter(&page, 3);
        press_down();
        assert_eq!(page.number("scrollY"), 0.0, "{}", dialog.name);
    }
    // The same keys do scroll the page while no dialog is open.
    Scene::named("empty").enter(&page, 3);
    page.run("$('#mute').focus()");
    press_down();
    assert!(page.number("scrollY") > 0.0);
}

#[test]
fn until_the_core_runs_the_page_shows_the_stored_theme_and_no_other_board_or_sound() {
    let page = Launch::from_disk().open();
    page.run("localStorage['tic-tac-toe:theme'] = 'neon'");
    // The core's script never ends its loading, so this is the first frame for good.
    page.host.edit("glue.", "DOMContentLoaded", "never");
    page.run("window.isStale = true; location.reload()");
    page.wait_on_any_page("!window.isStale");
    assert_eq!(page.attribute("[name=theme-color]", "content"), "#0a0614");
    let drawn = "$$('#board path[d], #mute path').filter((path) => path.checkVisibility()).length";
    assert_eq!(page.number(drawn), 1.0, "only the loudspeaker itself");
}

#[test]
fn the_fields_of_share_and_the_inside_of_a_winning_o_are_in_the_themes_colour() {
    let page = Launch::from_disk().link("#moves=a1b1a2b2c3b3").open();
    for theme in scenes::themes(&page) {
        scenes::choose_theme(&page, &theme);
        page.run(&format!("$('h1').style.color = {:?}", page.style("html", "--surface")));
        let surface = page.style("h1", "color");
        for field in ["#link", "#paste"] {
            assert_eq!(page.style(field, "background-color"), surface, "{theme}");
        }
        assert!(page.style("[data-cell=b2]", "background-image").contains(&surface), "{theme}");
    }
}

#[test]
fn no_mark_stands_beside_a_step_where_it_would_read_as_the_movers() {
    let page = Launch::from_disk().open();
    for (scene, has_mark) in [("review", false), ("line", false), ("retry", true)] {
        Scene::named(scene).enter(&page, 3);
        assert_eq!(page.style("#turn > svg", "display") != "none", has_mark, "{scene}");
    }
}
