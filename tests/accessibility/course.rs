//! axe-core over every kind of page of the learning site, light on a phone and dark on a desktop.

use std::fs;

use browser_tests::Page;
use browser_tests::course::{self, KINDS};

fn violations(page: &Page) -> Vec<String> {
    let path = std::env::var("AXE_SCRIPT").expect("run this through `cargo xtask audit`");
    page.run(&fs::read_to_string(path).unwrap());
    page.strings(
        "axe.run({ preload: false, rules: { 'target-size': { enabled: true } } })
            .then(({ violations }) => violations.flatMap(({ id, nodes }) =>
                nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)))",
    )
}

fn axe_finds_nothing_on_any_kind_of_page(code: &str) {
    let page = course::open(course::hosted());
    // The list of languages is seen only where the front door's script does not run.
    fs::write(page.host.folder().join("door.js"), "").unwrap();
    let door = fs::read_to_string(page.host.folder().join("index.html")).unwrap();
    fs::write(page.host.folder().join("door.html"), door.replace("language.js", "door.js"))
        .unwrap();
    page.visit("door.html");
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
            page.wait_for("!$('#app:not([data-ready])')");
            // One question is left closed. axe cannot judge contrast on a gradient, so it is given
            // the colour that the gradient ends in, which is its lightest.
            page.run(
                "for (const answer of $$('details').slice(1)) answer.open = true;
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
