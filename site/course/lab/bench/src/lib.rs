//! What the cores of the lab's three pages share: events become [`Input`]s for an [`Experiment`],
//! which calls on `machines` and draws the result with a [`Bench`].
//!
//! The cores decide nothing, and hold no words: those are in the page.

#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod bench;
mod drawing;

use common::dom::Node;
use common::presses::Presses;
use common::{Browser, Core, keys};
use engine::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub use bench::{Bench, REPLY_WAIT};
pub use common::words::{digits, letter};
pub use drawing::{draw_small_board, names, set_property};

/// One of the three pages.
pub trait Experiment {
    /// What the names of its own messages start with.
    const NAME: &str;

    /// Listens for any further events that it needs. It is then given [`Input::Opened`].
    fn new(bench: &Bench) -> Self;
    /// Handles an input.
    fn take(&mut self, bench: &mut Bench, input: Input<'_>);
    /// Follows every input but a pointer's.
    fn draw(&mut self, bench: &mut Bench);
}

/// Something that has happened to the page.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// The page has loaded, or its address or the store has changed under it.
    Opened,
    /// The wait that the page asked for is over.
    Tick,
    /// An empty cell was pressed.
    Cell(Cell),
    /// An element was pressed: its `data-do`, and itself.
    Press(&'a str, &'a Node),
    /// A key was pressed within `[data-keys]`, and where it landed.
    Key(&'a KeyboardEvent, &'a Node),
    /// A pointer's event, and its name.
    Pointer(&'a str, &'a Event),
}

/// The core of an experiment's page.
pub struct Lab<E> {
    bench: Bench,
    presses: Presses,
    experiment: E,
}

impl<E: Experiment> Core for Lab<E> {
    fn start(browser: Browser) -> Self {
        for name in ["click", "keydown", "focusin", "touchstart"] {
            browser.listen(name);
        }
        let bench = Bench::new(browser, E::NAME);
        let experiment = E::new(&bench);
        let mut lab = Self { bench, presses: Presses::default(), experiment };
        lab.send(Input::Opened);
        lab.bench.root.at("main").flag("data-ready", true);
        lab
    }

    fn handle(&mut self, event: Option<Event>) {
        let Some(event) = event else { return self.send(Input::Tick) };
        match event.type_().as_str() {
            "click" => self.click(&event),
            "keydown" => self.key(event.unchecked_ref()),
            "focusin" => _ = self.bench.board.follow(&Node::target_of(&event)),
            "touchstart" => self.presses.note_touch(),
            "hashchange" | "storage" | "pageshow" => self.send(Input::Opened),
            name => self.experiment.take(&mut self.bench, Input::Pointer(name, &event)),
        }
    }
}

impl<E: Experiment> Lab<E> {
    fn send(&mut self, input: Input<'_>) {
        self.experiment.take(&mut self.bench, input);
        self.experiment.draw(&mut self.bench);
        self.bench.speak();
    }

    fn click(&mut self, event: &Event) {
        let target = Node::target_of(event);
        if !self.presses.counts(event.unchecked_ref(), target.is_within("[data-repeats]")) {
            return;
        }
        if let Some(cell) = self.bench.board.follow(&target) {
            self.press_cell(cell);
        } else if let Some(pressed) = target.closest("[data-do]:not([aria-disabled=true])") {
            self.send(Input::Press(&pressed.get("data-do"), &pressed));
        } else {
            self.presses.did_nothing();
        }
    }

    fn press_cell(&mut self, cell: Cell) {
        if self.bench.accepts(cell) {
            self.send(Input::Cell(cell));
        } else {
            self.presses.did_nothing();
        }
    }

    fn key(&mut self, event: &KeyboardEvent) {
        let target = Node::target_of(event);
        let digit = keys::shortcut(event).and_then(keys::digit_cell);
        self.bench.board.show_focus();
        if self.bench.board.steer(&target, event) {
            event.prevent_default();
        } else if let Some(cell) = digit.filter(|_| target.is_within("#board") && !event.repeat()) {
            self.press_cell(cell);
        } else if event.repeat() && event.key() == "Enter" && target.is_within("#lab") {
            // A held key would press whatever took the button's place.
            event.prevent_default();
        } else if target.is_within("[data-keys]") {
            self.send(Input::Key(event, &target));
        }
    }
}
