//! A seeded monkey, watched by a referee that knows the rules and sees only the page.

use std::collections::BTreeSet;

use browser_tests::keys::*;
use browser_tests::scenes::Scene;
use browser_tests::{Launch, Page, sweep};

const KEYS: [&str; 20] = [
    ENTER, ENTER, " ", TAB, LEFT, RIGHT, UP, DOWN, HOME, END, ESCAPE, "1", "5", "9", "u", "r", "h",
    "n", "b", "l",
];
/// It takes turns at these scenes, and first presses the buttons named, which chance would miss.
const STARTS: [(&str, &str); 6] = [
    ("empty", "[value='#settings'] [data-do=you][value=o]"),
    ("puzzle", "[data-do=daily]"),
    ("lost", "[data-do=review]"),
    ("friends", "[data-do=by-link]"),
    ("daily-solved", "[data-do=result]"),
    ("puzzle", "[value='#share'] [data-do=as-set]"),
];
const LINKS: [&str; 12] = [
    "day=363",
    "step=2&set=7",
    "moves=b2&you=o&vs=medium",
    "moves=a1b1&first=o&puzzle=1",
    "moves=a1&puzzle=1",
    "size=5&moves=b2a1&coach=1",
    "size=5&moves=c3b2d4&vs=hard&coach=1",
    "moves=a1b2b1c1a2a3&vs=easy",
    "moves=b2&first=o",
    "moves=a1a1",
    "size=9",
    "",
];

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }
}

/// Picks something that can be pressed, mostly a cell, and brings it into sight.
fn aim(page: &Page, dice: &mut Dice) -> &'static str {
    let (wants_cell, roll) = (dice.below(3) > 0, dice.below(10_000));
    page.run(&format!(
        "const scope = $$('dialog[open]').at(-1) ?? document;
         const shown = [...scope.querySelectorAll('[data-do], [data-cell]')].filter((node) => node.offsetParent);
         const cells = shown.filter((node) => node.matches('[data-cell][aria-disabled=false]'));
         const doors = shown.filter((node) => node.matches('[data-do=show], [data-do=review], [data-do=hint]'));
         const liked = {wants_cell} ? cells : {roll} % 3 ? [] : doors;
         const choices = liked.length ? liked : shown;
         $('[data-aim]')?.removeAttribute('data-aim');
         const target = choices[{roll} % choices.length];
         target.dataset.aim = '';
         target.scrollIntoView({{ block: 'center' }});"
    ));
    "[data-aim]"
}

fn type_key(page: &Page, key: &str) {
    page.type_unchecked(key);
    // Past the last button, Tab visits the browser's own controls.
    if key == TAB && page.holds("document.activeElement === document.body") {
        page.type_unchecked(TAB);
    }
}

#[test]
fn whatever_a_monkey_does_the_page_agrees_with_the_rules() {
    let page = Launch::from_disk().phone(390, 844).before_load(include_str!("referee.js")).open();
    let (mut dice, mut results_seen, mut modes_seen) = (Dice(2026), 0, BTreeSet::new());
    let steps_from_each = sweep(40, 1_000);
    for step in 0..STARTS.len() * steps_from_each {
        match dice.below(100) {
            _ if step % steps_from_each == 0 => {
                let (scene, buttons) = STARTS[step / steps_from_each];
                Scene::named(scene).enter(&page, 3);
                // A scene is entered in silence, but the monkey's presses are real.
                page.run("probe.isSilent = false");
                buttons.split(' ').for_each(|button| page.click(button));
            }
            0 => page.reload(),
            1..4 => {
                drop(page.run(&format!("location.hash = {:?}", LINKS[dice.below(LINKS.len())])))
            }
            4..7 => drop(page.run(&format!("probe.setHidden({})", dice.below(3) == 0))),
            7..30 => type_key(&page, KEYS[dice.below(KEYS.len())]),
            30..45 => page.tap(aim(&page, &mut dice)),
            _ => page.click(aim(&page, &mut dice)),
        }
        let wait = [0, 100, 400, 400, 400, 400, 400, 4_000][dice.below(8)];
        page.advance(wait);
        assert_eq!(
            page.strings(&format!("faults({wait})")),
            [""; 0],
            "step {step}: {}",
            page.board()
        );
        assert!(page.shows_focus(), "step {step}: the focus is lost, on {:.40}", page.focused());
        modes_seen.insert(page.attribute("#app", "data-mode"));
        results_seen += usize::from(page.is_over());
    }
    assert!(results_seen > 0, "the monkey never finished a round");
    assert_eq!(
        Vec::from_iter(modes_seen),
        ["line", "link", "practice", "puzzle", "review", "round"]
    );
}
