//! Every state of the page worth looking at. The layout tests, the tests of double presses, the
//! accessibility audit and the screenshots all go through these lists.
//!
//! Nothing here names a word on the page, so the lists hold in any language.

use crate::Page;

#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    /// Leads to it from a first visit, with the functions in `scenes.js`.
    steps: &'static str,
    /// Selectors, with spaces between, for what must then be on show.
    shows: &'static str,
    /// The `data-do` of the button to press next. Empty while the board is next.
    pub next: &'static str,
}

const fn scene(
    name: &'static str,
    steps: &'static str,
    shows: &'static str,
    next: &'static str,
) -> Scene {
    Scene { name, steps, shows, next }
}

/// The states of the play area.
pub const STATES: &[Scene] = &[
    scene("empty", "", "#timer #streak #score", ""),
    scene("playing", "play('b2')", "#timer[data-running] [data-last]", ""),
    scene("abandoned", "play('b2'); press('main')", "#note", ""),
    scene("record", "win()", "#note[data-record] [data-do=review]", "main"),
    scene("won", "win('hint')", "#note:not([data-record]) [data-won]", "main"),
    scene("lost", "lose()", "#note [data-won]", "review"),
    scene("forfeited", "play('b2'); wait(10_000)", "[data-do=timer-off]", "main"),
    scene(
        "friend-forfeited",
        "press('friend'); play('b2 a1'); wait(10_000)",
        "[data-do=timer-off]",
        "main",
    ),
    scene("coach", "press('level=hard coach'); play('b2 b1')", "#coach [data-value]", ""),
    scene("hint", "play('b2'); press('hint')", "#coach [data-ring]", ""),
    scene("review", "review()", "#coach #strip [data-do=answer]", "retry"),
    scene("retry", "review(); press('retry')", "#coach #strip [data-do=answer]", ""),
    scene("retry-missed", "review(); press('retry'); play('b3')", "#coach #strip", "retry"),
    scene("answer", "review(); press('answer')", "#coach #strip", "next"),
    scene("practice", "paste('moves=a1b2c3&coach=1'); play('c1')", "#practice #coach", ""),
    scene("line", "review(); press('show')", "#coach #strip [data-step] [data-preview]", "next"),
    scene(
        "what-if",
        "review(); press('show next back'); play(side === 3 ? 'c3' : 'a5')",
        "#coach #strip",
        "next",
    ),
    scene("puzzle", "puzzle()", "#coach #ladder [data-do=harder] [data-do=daily]", ""),
    scene("not-quite", "puzzle(); miss()", "#coach [data-do=show]", "again"),
    scene("solved", "puzzle(); solve()", "#coach [data-joy]", "another"),
    scene("climbed", "press('puzzles'); solveMany(3, solveAlone)", "[data-run='3']", "another"),
    scene("defence", "pasteWhole('puzzle=1&moves=a1')", "#coach [data-player=o]", ""),
    scene("daily", "press('puzzles daily')", "#ladder [data-do=daily][aria-pressed=true]", ""),
    scene("daily-solved", "press('puzzles daily'); solve()", "#ladder [data-won]", "result"),
    scene("set", "pasteWhole('step=4&set=42')", "#coach #ladder", ""),
    scene(
        "set-finished",
        "pasteWhole('step=1&set=42'); solveMany(6, solveAlone)",
        "#status #note[data-record]",
        "result",
    ),
    scene("old-daily", "pasteWhole('day=300')", "#coach #ladder", ""),
    scene("timer-off", "play('b2'); wait(10_000); press('timer-off')", "#practice", ""),
    scene("friends", "press('friend')", "#score [data-do=by-link]", ""),
    scene("by-link", "paste('vs=link&moves=a1')", "#note [data-last]", ""),
    scene("by-link-moved", "paste('vs=link&moves=a1'); play('b2')", "#note", "send"),
    scene(
        "by-link-lost",
        "paste(`vs=link&moves=a1a2b1b2c1${side === 3 ? '' : 'c2d1'}`)",
        "[data-won] [data-do=review]",
        "rematch",
    ),
    scene(
        "by-link-won",
        "paste(`vs=link&moves=a1a2b1b2${side === 3 ? '' : 'c1c2'}`); play(side === 3 ? 'c1' : 'd1')",
        "[data-do=review] [data-do=rematch]",
        "send",
    ),
    scene("as-o", "press('you=o'); wait(400)", "[data-mark=x] #turn[data-player=o]", ""),
    scene("notice", "play('b2'); paste('moves=b2b2')", "#notice [data-do=dismiss]", ""),
];

pub const DIALOGS: &[Scene] = &[
    scene("settings", "press('open=#settings')", "#settings", ""),
    scene("erase", "play('b2'); press('open=#settings open=#erase')", "#erase", ""),
    scene("share", "play('b2'); press('open=#share')", "#share", ""),
    scene("share-puzzle", "play('b2'); press('open=#share as-puzzle')", "#task", ""),
    scene("share-set", "press('puzzles open=#share as-set')", "[data-do=as-set]", ""),
];

impl Scene {
    pub fn named(name: &str) -> Self {
        all().find(|scene| scene.name == name).unwrap_or_else(|| panic!("no scene is {name}"))
    }

    pub fn is_dialog(self) -> bool {
        DIALOGS.iter().any(|dialog| dialog.name == self.name)
    }

    /// Statements that define `enter()`, which goes to this scene on a board of this side.
    pub fn script(self, side: u8) -> String {
        let Self { name, steps, shows, .. } = self;
        format!(
            "const side = {side};\n{}
             const enter = () => {{ startAfresh(); {steps}; expectOnShow({name:?}, {shows:?}); }};",
            include_str!("scenes.js")
        )
    }

    /// Goes to this scene from any other, in a page with a fake clock. Only the theme is kept.
    pub fn enter(self, page: &Page, side: u8) {
        page.run(&format!("{} enter();", self.script(side)));
    }
}

pub fn all() -> impl Iterator<Item = Scene> {
    STATES.iter().chain(DIALOGS).copied()
}

/// The themes that Settings offers. The System swatch is none of them.
pub fn themes(page: &Page) -> Vec<String> {
    page.strings("$$('#themes button').map((swatch) => swatch.value).filter(Boolean)")
}

pub fn choose_theme(page: &Page, theme: &str) {
    page.click("[value='#settings']");
    page.click(&format!("[value={theme}]"));
    page.click("#settings [data-do=close]");
}

/// Takes a page that has a fake clock through each theme, board and scene, naming each to `visit`.
pub fn tour(page: &Page, mut visit: impl FnMut(&str)) {
    for theme in themes(page) {
        page.run(&format!("{} press('theme={theme}');", Scene::named("empty").script(3)));
        for side in [3, 5] {
            // The dialogs are the same over either board.
            for scene in STATES.iter().chain(if side == 3 { DIALOGS } else { &[] }) {
                scene.enter(page, side);
                page.run("for (const motion of document.getAnimations()) motion.finish()");
                visit(&format!("{theme}-{side}-{}", scene.name));
            }
        }
    }
}
