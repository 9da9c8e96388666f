//! Draws the engine's screen. Each file writes one part of the page.
//!
//! The parts with many elements remember what they drew, and pass over what has not changed.

mod address;
mod board;
mod controls;
mod history;
mod live;
mod messages;
mod review;
mod share;
mod status;
mod theme;

use alloc::string::String;
use alloc::vec::Vec;

use controls::Button;
use engine::app::Round;
use engine::app::screen::{CellView, MARKS};
use engine::{Mark, Size};
pub use live::Announcer;

use crate::page::Page;
use crate::pen::Pen;

/// What is on the page.
#[derive(Default)]
pub struct Drawn {
    /// The chosen theme, and whether the system preferred a dark one.
    theme: String,
    was_dark: Option<bool>,
    size: Option<Size>,
    /// In reading order, each with whether it is the tab stop.
    cells: Vec<Option<(CellView, bool)>>,
    buttons: Vec<Button>,
    history: Vec<Round>,
}

impl Page {
    pub fn draw(&mut self) {
        let focused = self.pen.document.active_element();
        // These two may make the browser restyle on the spot, which costs least before other changes.
        self.draw_theme();
        self.draw_board();
        let (pen, screen) = (&mut self.pen, self.app.screen());
        status::draw(pen, screen);
        history::draw(pen, screen, &mut self.drawn.history);
        controls::draw(pen, screen, &mut self.drawn.buttons);
        messages::draw(pen, screen);
        self.draw_address();
        self.draw_share();
        let strip_wants_focus = review::draw(&mut self.pen, self.app.screen());
        if strip_wants_focus {
            self.pen.at("#strip").focus();
        // Focus on something that has just gone would fall back to the top of the page.
        } else if self.pen.go(focused) && (self.pen.climb("[hidden]") || !self.pen.climb("body")) {
            self.focus_cursor();
        }
        self.announce();
    }
}

impl Pen {
    fn set_mark(&mut self, name: &str, mark: Option<Mark>) -> &mut Self {
        self.set(name, mark.map_or("", |mark| MARKS.name(mark)))
    }
}
