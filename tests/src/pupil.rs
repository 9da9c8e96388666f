//! Plays the course as a pupil does, on a private copy of the site whose clock only the test moves.

use std::fs;

use crate::browser::Browser;
use crate::course::{self, articles, languages};
use crate::{Host, Page, keys};

/// The key of the course's progress in `localStorage`.
pub const KEY: &str = "tic-tac-toe:course";

#[derive(Clone, Copy, PartialEq)]
pub enum Hands {
    Mouse,
    Keyboard,
}

/// Opens a page in `learn/`, such as `en/learn/block.html`. `prelude` runs before each page does.
pub fn open(host: Host, prelude: &str, path: &str) -> Page {
    let (probe, pupil) = (include_str!("probe.js"), include_str!("pupil.js"));
    let script = format!("var options = {{ seed: 1, fakeClock: true }};\n{probe}{pupil}{prelude}");
    fs::write(host.folder().join("pupil.js"), script).unwrap();
    // A worker would serve the pages as they were built.
    fs::write(host.folder().join("sw.js"), "").unwrap();
    for code in languages() {
        fs::write(host.folder().join(&code).join("sw.js"), "").unwrap();
        for name in articles() {
            let file = host.folder().join(&code).join("learn").join(name);
            let html = fs::read_to_string(&file).unwrap();
            if html.contains("-core.") {
                let script = r#"<script src="../../pupil.js"></script><script src="#;
                fs::write(file, html.replacen("<script src=", script, 1)).unwrap();
            }
        }
    }
    let page = Page::new(crate::pool::Lease::take(), host, true);
    page.visit_course(path);
    page
}

pub fn from_disk(path: &str) -> Page {
    open(course::on_disk(), "", path)
}

/// The lessons' names, in order.
pub fn lessons(contents: &Page) -> Vec<String> {
    contents.strings("$$('[data-lesson]').map((lesson) => lesson.dataset.lesson)")
}

impl Page {
    pub fn visit_course(&self, path: &str) {
        self.navigate("about:blank");
        self.visit(path);
        self.wait_for("$('main[data-ready]')");
    }

    /// Loads the page again, as it stands in the address.
    pub fn reload_course(&self) {
        self.visit_course(&self.string("location.href"));
    }

    /// Opens a lesson or the test where a stored run has got to: `card,grades,hints,seed,presses`.
    pub fn resume(&self, code: &str, name: &str, run: &str) {
        self.visit_course(&format!("{code}/learn/{name}.html"));
        self.run(&format!("localStorage[{KEY:?}] = 'version=1\\n{name},0,,1,{run}'"));
        self.reload_course();
    }

    /// Makes the page this size where the browser can, and else as near as its window goes.
    pub fn use_window(&self, width: u32, height: u32) {
        if self.driver.browser == Browser::Chromium {
            self.emulate_screen(width, height, false);
        } else {
            let bars = self.number("outerHeight - innerHeight") as u32;
            self.resize_window(width, height + bars);
        }
    }

    /// Lets the card play out what it has to, and tells its state, or else its kind.
    pub fn card_state(&self) -> String {
        self.string("pupil.wait()")
    }

    pub fn says(&self) -> String {
        self.text("#says")
    }

    pub fn press_right_cell(&self) {
        self.mark(&self.string("pupil.rightCell()"));
    }

    pub fn press_wrong_cell(&self) {
        self.mark(&self.string("pupil.wrongCell()"));
    }

    /// Plays to the last card by the board and the main button alone, which must stay in view.
    pub fn finish_cards(&self, hands: Hands) {
        let address = self.string("location.href");
        let look = "const state = pupil.wait();
            return [state, state === 'open' ? pupil.rightCell() : '', location.href, ...pupil.faults()]";
        loop {
            let seen: Vec<String> = serde_json::from_value(self.run(look)).unwrap();
            assert_eq!(seen[2..], [address.as_str()]);
            match (seen[0].as_str(), hands) {
                ("end", _) => return,
                ("open", Hands::Mouse) => self.mark(&seen[1]),
                ("open", Hands::Keyboard) => self.type_cell(&seen[1]),
                ("show" | "right", Hands::Mouse) => self.click("#main"),
                ("show" | "right", Hands::Keyboard) => self.type_keys(keys::ENTER),
                (state, _) => panic!("the card is {state}: {}", self.says()),
            }
        }
    }

    /// Goes by the arrow keys, which stop at the edges, from wherever on the board the focus is.
    fn type_cell(&self, cell: &str) {
        let &[column, row] = cell.as_bytes() else { panic!("{cell:?} is no cell") };
        let right = keys::RIGHT.repeat((column - b'a').into());
        let down = keys::DOWN.repeat((row - b'1').into());
        self.type_keys(&[keys::HOME, &keys::UP.repeat(4), &right, &down, keys::ENTER].concat());
    }

    /// Does what leads to another page of the course, and waits until that takes input.
    pub fn arrive_at(&self, name: &str, act: impl FnOnce()) {
        act();
        self.wait_on_any_page(&format!(
            "location.pathname.endsWith('/{name}.html') && $('main[data-ready]')"
        ));
    }

    /// The stars of each lesson in the contents or the report, as digits.
    pub fn stars(&self) -> String {
        self.string("$$('[data-lesson]').map((lesson) => lesson.dataset.stars).join('')")
    }
}
