//! The core of the course's pages: a lesson, the test, the contents and the report.
//!
//! It decides nothing, which is the job of `logic`. Its cards and its words come from the page, so
//! one core serves every lesson in every language.

#![cfg_attr(all(target_arch = "wasm32", not(feature = "dev")), no_std)]

extern crate alloc;

mod card_view;
mod cards;
mod links;
mod records;
mod report;
mod speech;
mod store;
mod words;

use alloc::string::String;

use common::dom::Node;
use common::{Browser, Core};
use logic::{Keeper, Problem};
use web_sys::{Event, HtmlInputElement};

use cards::Cards;
use store::CourseStore;

common::export_core!(Course);

/// What every page of the course has.
struct Page {
    browser: Browser,
    root: Node,
    keeper: Keeper<CourseStore>,
    /// What Start over cleared, which Restore brings back.
    cleared: String,
}

struct Course {
    page: Page,
    /// On a lesson and on the test.
    cards: Option<Cards>,
}

impl Core for Course {
    fn start(browser: Browser) -> Self {
        // The first three may follow a link. The last two tell of what other tabs have done.
        for name in ["click", "auxclick", "contextmenu", "input", "storage", "pageshow"] {
            browser.listen(name);
        }
        let keeper = Keeper::new(CourseStore::of(&browser));
        let cleared = report::recall(&browser);
        let mut page = Page { root: browser.root(), browser, keeper, cleared };
        let is_revisit = links::arrive(&mut page);
        page.root.at("main").flag("data-ready", true);
        let cards = Cards::start(&mut page, is_revisit);
        page.draw();
        Self { page, cards }
    }

    fn handle(&mut self, event: Option<Event>) {
        let page = &mut self.page;
        page.keeper.refresh();
        match event.as_ref().map(|event| (event.type_(), Node::target_of(event))) {
            Some((kind, target)) if kind == "click" => {
                links::prepare(page, &target);
                report::press(page, &target);
            }
            Some((kind, target)) if kind == "auxclick" || kind == "contextmenu" => {
                links::prepare(page, &target);
            }
            Some((kind, target)) if kind == "input" && target.is_within("#name") => {
                let name = target.as_a::<HtmlInputElement>().value();
                page.keeper.change(|progress| progress.pupil = name);
            }
            _ => {}
        }
        if let Some(cards) = &mut self.cards {
            cards.handle(page, event.as_ref());
        }
        report::forget_stale(page);
        page.draw();
    }
}

impl Page {
    /// Draws all that shows the stored progress.
    fn draw(&self) {
        records::draw(self);
        report::draw(self);
        let text = match self.keeper.problem() {
            Some(Problem::NotSaving) => self.say("store-not-saving"),
            Some(Problem::Newer) => self.say("store-newer"),
            Some(Problem::Damaged) => self.say("store-damaged"),
            None => String::new(),
        };
        let notice = self.root.at("#notice");
        if notice.text() != text {
            notice.set_text(&text);
            self.announce(&text);
        }
    }
}
