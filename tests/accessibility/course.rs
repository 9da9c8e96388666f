//! axe-core over every kind of page of the learning site, light on a phone and dark on a desktop.

use std::fs;

use browser_tests::course::{self, KINDS};
use browser_tests::{Page, pupil};

pub const AXE: &str = "axe.run({ preload: false, rules: { 'target-size': { enabled: true } } })
    .then(({ violations }) => violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)))";

pub fn load_axe(page: &Page) {
    let path = std::env::var("AXE_SCRIPT").expect("run this through `cargo xtask audit`");
    page.run(&fs::read_to_string(path).unwrap());
}

fn violations(page: &Page) -> Vec<String> {
    load_axe(page);
    page.strings(AXE)
}

fn axe_finds_nothing_on_any_kind_of_page(code: &str) {
    let page = course::open(course::hosted());
    // The list of languages is seen only where the front door's script does not run.
    let door = fs::read_to_string(page.host.folder().join("index.html")).unwrap();
    fs::write(page.host.folder().join("door.html"), door.replace("<script", "<script type=none"))
        .unwrap();
    page.visit("door.html");
    assert!(page.holds("$('.door')"));
    page.run("$('main').append(document.createElement('button'))");
    assert!(violations(&page)[0].starts_with("button-name"), "axe should notice a planted fault");

    let others = ["door.html".to_owned(), format!("{code}/index.html")];
    let paths: Vec<_> =
        KINDS.iter().map(|kind| format!("{code}/learn/{kind}")).chain(others).collect();
    let mut found = Vec::new();
    for (scheme, width) in [("light", 320), ("dark", 1280)] {
        page.emulate_media("prefers-color-scheme", scheme);
        page.emulate_screen(width, 700, false);
        for path in &paths {
            page.visit(path);
            page.wait_for("$('[data-ready]') || !$('#app, #words')");
            // axe cannot judge contrast on a gradient, so it is given the colour that the gradient
            // ends in, which is its lightest.
            page.run(
                "for (const answer of $$('details')) answer.open = true;
                 document.body.style.backgroundImage = 'none';",
            );
            found.extend(
                violations(&page).iter().map(|fault| format!("{path} {scheme} {width}: {fault}")),
            );
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn in_english() {
    axe_finds_nothing_on_any_kind_of_page("en");
}

#[test]
fn in_arabic() {
    axe_finds_nothing_on_any_kind_of_page("ar");
}

/// One card of each kind and state, as a page and the run that leads to it.
const CARDS: [(&str, &str); 10] = [
    ("block", "0,,0,1,"),
    ("block", "1,,0,1,b1"),
    ("block", "8,chm,2,1,"),
    ("block", "5,m,0,1,a1"),
    ("block", "11,ccmchc,0,1,"),
    ("four-in-a-row", "5,m,0,1,e5"),
    ("test", "3,ccm,0,1,b1a2c2b3a1c1a3"),
    ("test", "5,cmcc,0,1,"),
    ("test", "5,cccc,0,1,"),
    ("report", "0,,0,1,\\nblock,2,chmccc,1,0,,0,1,\\ntest,3,cccc,1,0,,0,1,"),
];

#[test]
fn on_each_kind_of_card_in_each_theme() {
    let page = pupil::from_disk("en/learn/index.html");
    let mut found = Vec::new();
    for (theme, code, width) in
        [("classic", "en", 320), ("neon", "ar", 390), ("chalk", "zh", 1280), ("slate", "es", 844)]
    {
        page.emulate_screen(width, 600, false);
        page.run(&format!("localStorage['tic-tac-toe:theme'] = {theme:?}"));
        for (name, run) in CARDS {
            page.resume(code, name, run);
            load_axe(&page);
            page.run("probe.advance(15000); document.body.style.backgroundImage = 'none'");
            let faults = page.strings(&format!("probe.withRealTimers(() => {AXE})"));
            found.extend(faults.iter().map(|fault| format!("{name} {run} {theme}: {fault}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
