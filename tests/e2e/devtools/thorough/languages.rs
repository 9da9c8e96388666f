//! Each translation, played through every scene.

use std::collections::BTreeSet;
use std::fs;

use browser_tests::scenes::{self, Scene};
use browser_tests::{Host, Launch, Page, keys, sweep, translation};

/// Every word on the page, hidden or not, with those of its names and of its speech.
const WORDS: &str = r"[
    document.title, $('meta[name=description]').content, ...probe.spoken.splice(0),
    ...$$('body :not(#link)').flatMap((node) => [
        ...[...node.childNodes].filter((child) => child.data).map((child) => child.data),
        ...[...node.attributes].filter(({ name }) => /^(aria-(label|valuetext|description)$|data-(no-|crash))/.test(name))
            .map(({ value }) => value),
    ]),
].join(' ').toLowerCase().match(/\p{L}{2,}/gu)";

/// Voice control finds a cell by the words on it, so its name must contain them.
const NAMES_WITHOUT_THEIR_LABEL: &str = "$$('[data-cell]')
    .filter((cell) => !nameOf(cell).includes(cell.textContent.trim())).map(nameOf)";

/// The names of technologies, and words that Spanish shares with English. The tests of `xtask/words`
/// check each message. This one looks for words that do not come from a message at all.
const SHARED: &str = "javascript webassembly index html no me error";

/// Walks through every scene, and returns the words met.
fn words_in_every_scene(page: &Page, mut visit: impl FnMut(Scene)) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for scene in scenes::all() {
        scene.enter(page, 3);
        words.extend(page.strings(WORDS));
        visit(scene);
    }
    words
}

/// Solves a daily from its link, and pastes the whole text of its result.
fn assert_result_opens_its_daily(page: &Page) {
    page.go_to_link("day=5");
    page.solve_by_hints();
    assert_eq!(page.link_in_address(), "#day=5");
    page.click("[data-do=result]");
    let (text, name) = (page.string("$('#link').value"), page.text("#ladder"));
    let address = page.string("location.protocol === 'file:' ? '' : location.href.split('#')[0]");
    assert!(text.ends_with(&format!(" 💡✅ {address}#day=5")), "{text}");
    page.click("#share [data-do=close]");
    page.click("[data-do=main]");
    page.paste(&text);
    assert_eq!([page.text("#ladder"), page.text("#notice")], [name.as_str(), ""], "{text}");
}

fn plays_with_no_english_and_fits(code: &str, direction: &str) {
    let page = Launch::on(Host::in_language(code)).phone(360, 640).open();
    assert_eq!([page.attribute("html", "lang"), page.attribute("html", "dir")], [code, direction]);
    // A word that is too long then spills, where it would have been broken in two unnoticed.
    page.run("document.body.style.overflowWrap = 'normal'");
    let mut faults = Vec::new();
    let mut check = |scene: Scene, window: &str| {
        let found = if scene.is_dialog() { page.overlap_faults() } else { page.play_area_faults() };
        faults.extend(found.iter().map(|fault| format!("{window} {}: {fault}", scene.name)));
    };
    let words = words_in_every_scene(&page, |scene| {
        check(scene, "upright");
        assert_eq!(page.strings(NAMES_WITHOUT_THEIR_LABEL), [""; 0], "{}", scene.name);
    });
    page.emulate_screen(844, 390, true);
    for side in &[5, 3][..sweep(1, 2)] {
        for scene in scenes::STATES {
            scene.enter(&page, *side);
            check(*scene, "sideways");
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));

    let english = include_str!("../../../../site/game/words/en.ftl")
        .lines()
        .filter(|line| !line.starts_with('#'));
    let english =
        english.filter_map(|line| line.split_once(['=', ']'])).map(|(_, text)| text.to_lowercase());
    let english: BTreeSet<String> = english
        .flat_map(|text| {
            text.split(|c: char| !c.is_alphabetic()).map(str::to_owned).collect::<Vec<_>>()
        })
        .collect();
    let left: Vec<_> = words
        .intersection(&english)
        .filter(|word| !SHARED.split(' ').any(|shared| shared == *word))
        .collect();
    assert!(words.len() > 100 && english.contains("draw") && left.is_empty(), "{left:?}");
    let manifest = fs::read_to_string(page.host.file("manifest")).unwrap();
    assert!(manifest.contains(&page.string("document.title")));
    assert_result_opens_its_daily(&page);
}

#[test]
fn spanish() {
    plays_with_no_english_and_fits("es", "ltr");
}

#[test]
fn chinese() {
    plays_with_no_english_and_fits("zh", "ltr");
}

#[test]
fn arabic() {
    plays_with_no_english_and_fits("ar", "rtl");
}

#[test]
fn an_arabic_page_is_mirrored_but_its_board_and_cell_names_are_not() {
    let page = Launch::on(Host::in_language("ar")).link("#moves=a1b2c3c1a3&coach=1").open();
    page.advance(0);
    let left = |selector: &str| page.rects(selector)[0].left;
    assert!(
        left("[value=easy]") > left("[value=hard]")
            && left("[data-cell=a1]") < left("[data-cell=c1]")
    );
    assert!(left("#board p :first-child") < left("#board p :nth-child(2)"));
    page.tab_to("[data-cell=a1]");
    page.type_keys(keys::RIGHT);
    assert_eq!(page.focused(), "b1");

    // Each name reads from the left, and the first of a list stands to the right of the second.
    let [a, two, b] = serde_json::from_value::<[f64; 3]>(page.run(
        "const words = $('#coach').firstChild, range = new Range();
         $('#coach').style.whiteSpace = 'pre';
         return [['a2', 0], ['a2', 1], ['b3', 0]].map(([name, offset]) => {
             const at = words.data.indexOf(name) + offset;
             range.setStart(words, at);
             range.setEnd(words, at + 1);
             return range.getBoundingClientRect().left;
         });",
    ))
    .unwrap();
    assert!(b < a && a < two, "{b} {a} {two}");
    page.run("$('#coach').style.whiteSpace = ''");

    // The strip is mirrored, and its marker goes the way that the key points.
    page.go_to_link("moves=a1b2b1c1a2a3");
    page.enter("[data-do=review]");
    let before = left("[data-here]");
    page.type_keys(keys::RIGHT);
    assert!(left("[data-here]") > before);
    page.type_keys(keys::LEFT);
    assert_eq!(left("[data-here]"), before);
}

#[test]
fn copies_on_one_host_share_their_saves_and_open_each_others_links() {
    let page = Launch::over_http().open();
    page.resume_and_win(1);
    page.restart();
    page.play("b2");
    page.press("Share");
    let (board, link) = (page.board(), page.string("$('#link').value"));

    page.host.add_folder("es", &translation("es"));
    let spanish = format!("{}es/", page.host.url());
    page.navigate(&spanish);
    page.wait_until_ready();
    assert_eq!(
        (page.attribute("html", "lang"), page.board(), page.history().len()),
        ("es".into(), board.clone(), 1)
    );
    page.navigate(&link.replace(page.host.url(), &spanish));
    page.wait_for("$('[data-mode=practice]')");
    assert_eq!(page.board(), board);
}

#[test]
fn a_hosted_dailys_result_opens_that_daily_in_every_language() {
    for host in ["es", "zh", "ar"].map(Host::in_language).into_iter().chain([Host::on_disk()]) {
        assert_result_opens_its_daily(&Launch::on(host.served()).open());
    }
}
