//! axe-core over every theme, board and state, and the contrast that it cannot judge.

mod course;
mod lab;

use browser_tests::{Host, Launch, Page, scenes, token_names};

fn axe_finds_nothing_in_any_scene(page: &Page) {
    course::load_axe(page);
    // axe waits on timers of its own, so it needs the real ones back for a while.
    let violations = || page.strings(&format!("probe.withRealTimers(() => {})", course::AXE));
    page.run("$('#app').append(document.createElement('button'))");
    assert!(violations()[0].starts_with("button-name"), "axe should notice a planted fault");
    page.run("$('#app').lastChild.remove()");

    let mut found = Vec::new();
    scenes::tour(page, |scene| {
        found.extend(violations().iter().map(|fault| format!("{scene}: {fault}")))
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn axe_finds_nothing_on_a_desktop() {
    axe_finds_nothing_in_any_scene(&Launch::over_http().open());
}

#[test]
fn axe_finds_nothing_on_the_smallest_phone() {
    axe_finds_nothing_in_any_scene(&Launch::over_http().phone(320, 568).open());
}

#[test]
fn axe_finds_nothing_in_arabic() {
    axe_finds_nothing_in_any_scene(&Launch::on(Host::in_language("ar")).phone(360, 640).open());
}

#[test]
fn every_themes_colours_have_enough_contrast() {
    let page = Launch::over_http().open();
    for theme in scenes::themes(&page) {
        scenes::choose_theme(&page, &theme);
        let (names, script) = (token_names(), include_str!("contrast.js"));
        let pairs =
            page.run(&format!("const tokenNames = {names};\n{script}\nreturn contrasts();"));
        let pairs: Vec<(String, f64, f64)> = serde_json::from_value(pairs).unwrap();
        let faint: Vec<_> = pairs.iter().filter(|(_, ratio, least)| ratio < least).collect();
        assert!(pairs.len() > 30 && faint.is_empty(), "{theme}: {faint:#?}");
    }
}
