//! What a screen reader hears of a card: its words, and all that the board shows beside them.

use alloc::string::String;

use common::words::{self, letter};
use engine::{Cell, Cells, Mark};
use logic::{Frame, Player, State};

use crate::Page;

/// One message of the live region, built a sentence at a time.
pub struct Speech<'a> {
    page: &'a Page,
    frame: &'a Frame,
    text: String,
}

impl<'a> Speech<'a> {
    pub fn new(page: &'a Page, frame: &'a Frame) -> Self {
        Self { page, frame, text: String::new() }
    }

    pub fn speak(&self) {
        self.page.announce(&self.text);
    }

    /// What is new since the frame before.
    pub fn change(&mut self, before: &Frame) -> &mut Self {
        let is_move = self.frame.follows(before);
        if is_move {
            self.last_move().winning_lines();
        }
        if !is_move || self.frame.words != before.words {
            self.words();
        }
        if !is_move && self.frame.game != before.game {
            self.board();
        }
        self.overlay()
    }

    /// Which task or round this is, if it is one.
    pub fn place(&mut self, player: &Player) -> &mut Self {
        let Some(task) = player.task() else { return self };
        let message = if player.is_test() { "spoken-round" } else { "spoken-task" };
        self.add(&self.page.say_count(message, task + 1, player.task_count()))
    }

    /// The card's words, as they have been drawn.
    pub fn words(&mut self) -> &mut Self {
        self.add(&self.page.root.at("#says").text())
    }

    pub fn board(&mut self) -> &mut Self {
        if matches!(self.frame.state, State::End(_)) {
            // In the board's place stands the rule to remember.
            let rule = self.page.root.find(".end>p");
            return self.add(&rule.map(|rule| rule.text()).unwrap_or_default());
        }
        if self.frame.game.moves().is_empty() {
            self.add(&self.page.say("spoken-empty"));
        }
        for mark in [Mark::X, Mark::O] {
            self.about("spoken-marks", mark, self.frame.board().marks(mark));
        }
        self.winning_lines()
    }

    pub fn overlay(&mut self) -> &mut Self {
        let overlay = self.frame.overlay;
        for mark in [Mark::X, Mark::O] {
            for line in overlay.lines(mark).on(self.frame.game.size()) {
                self.about("spoken-dots", mark, line);
            }
        }
        self.about("spoken-danger", Mark::O, overlay.danger)
            .about("spoken-ghost", Mark::X, overlay.ghost)
            .about("spoken-good", Mark::X, overlay.good)
    }

    pub fn last_move(&mut self) -> &mut Self {
        let mover = self.frame.board().turn().other();
        self.about("spoken-played", mover, self.frame.game.last_move().into_iter().collect())
    }

    pub fn taken(&mut self, cell: Cell) -> &mut Self {
        self.add(&words::say(&self.page.root, "cell-taken", &[("cell", cell.name())]))
    }

    fn winning_lines(&mut self) -> &mut Self {
        for line in self.frame.board().winning_lines() {
            self.about("spoken-won", Mark::X, line);
        }
        self
    }

    /// A sentence about some cells, unless there are none.
    fn about(&mut self, message: &str, mark: Mark, cells: Cells) -> &mut Self {
        if cells.is_empty() {
            return self;
        }
        let mut list = String::new();
        for cell in cells {
            if !list.is_empty() {
                list += &self.page.say("list-comma");
            }
            list += cell.name();
        }
        self.add(&words::say(&self.page.root, message, &[("mark", letter(mark)), ("cells", &list)]))
    }

    fn add(&mut self, sentence: &str) -> &mut Self {
        if !self.text.is_empty() {
            self.text += " ";
        }
        self.text += sentence;
        self
    }
}
