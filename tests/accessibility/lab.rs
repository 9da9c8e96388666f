//! axe-core over each look of the lab's pages, in every theme, and over its sheets.

use browser_tests::lab::PAGES;
use browser_tests::{Page, pupil};

use crate::course::{AXE, load_axe};

fn violations(page: &Page) -> Vec<String> {
    load_axe(page);
    // axe cannot judge contrast on a gradient, and waits on timers, which a sheet has not faked.
    page.run("document.body.style.backgroundImage = 'none'");
    page.strings(&format!("window.probe?.withRealTimers(() => {AXE}) ?? {AXE}"))
}

#[test]
fn axe_finds_nothing_in_the_lab() {
    let page = pupil::from_disk("en/learn/robot.html");
    page.run("$('main').append(document.createElement('button'))");
    assert!(violations(&page)[0].starts_with("button-name"), "axe should notice a planted fault");

    let mut found = Vec::new();
    for (theme, code, width) in
        [("classic", "en", 320), ("slate", "ar", 1280), ("neon", "es", 390), ("chalk", "zh", 1280)]
    {
        page.emulate_screen(width, 700, false);
        let mut look = |name: &str| {
            page.run(&format!(
                "document.documentElement.dataset.theme = '{theme}'; scrollTo(0, 0)"
            ));
            found.extend(violations(&page).iter().map(|it| format!("{theme}, {name}: {it}")));
        };
        page.tour_the_lab(code, &mut look);
        for name in PAGES {
            page.visit(&format!("{code}/learn/sheets/{name}.html"));
            look(name);
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
