//! What all three pages work with: the board, the words, the goals, the address and the live region.

use alloc::string::String;

use common::board::Board;
use common::dom::Node;
use common::words::{digits, letter};
use common::{Browser, live};
use engine::app::{CellView, Ring};
use engine::names::push_number;
use engine::{Cell, Game, Mark, Outcome, Rng, Size};
use js_sys::{JsString, decode_uri_component};
use wasm_bindgen::JsValue;

/// Long enough to see that the machine's move is its own.
pub const REPLY_WAIT: u64 = 450;

/// The page, as an experiment sees it.
pub struct Bench {
    /// Its window.
    pub browser: Browser,
    /// Its `<html>`.
    pub root: Node,
    /// Its one full-sized board.
    pub board: Board,
    /// Its source of chance.
    pub rng: Rng,
    /// What the names of its own messages start with.
    page: &'static str,
    /// The position on the board.
    shown: engine::Board,
    /// Whether it is the pupil's turn there.
    is_playable: bool,
    /// What a screen reader is about to be told.
    speech: String,
}

impl Bench {
    pub(crate) fn new(browser: Browser, page: &'static str) -> Self {
        let root = browser.root();
        let mut board = Board::new(&root);
        board.set_size(Size::Three);
        board.node.flag("data-rulers", true);
        if root.has("#status") {
            root.at("#cells").set("aria-describedby", "status");
        }
        let (rng, shown) = (Rng::new(browser.seed()), engine::Board::new(Size::Three, Mark::X));
        Self { browser, root, board, rng, page, shown, is_playable: false, speech: String::new() }
    }

    /// One of the page's messages.
    pub fn say(&self, name: &str) -> String {
        self.say_with(name, &[])
    }

    /// One of the page's messages, with its values.
    pub fn say_with(&self, name: &str, values: &[(&str, &str)]) -> String {
        self.say_shared(&(String::from(self.page) + "-" + name), values)
    }

    /// A message that all three pages have.
    fn say_shared(&self, name: &str, values: &[(&str, &str)]) -> String {
        common::words::say(&self.root, name, values)
    }

    /// Adds a sentence to a text.
    pub fn join(&self, text: &mut String, sentence: &str) {
        if !text.is_empty() && !sentence.is_empty() {
            text.push_str(&self.say_shared("sentence-gap", &[]));
        }
        text.push_str(sentence);
    }

    /// `255,168`.
    pub fn number(&self, number: u32) -> String {
        if number < 1_000 {
            return digits(number);
        }
        let mut text = self.number(number / 1_000) + &self.say_shared("thousands-separator", &[]);
        for unit in [100, 10, 1] {
            push_number(&mut text, number / unit % 10);
        }
        text
    }

    /// Adds to what a screen reader will be told once the page is drawn.
    pub fn tell(&mut self, sentence: &str) {
        let mut speech = core::mem::take(&mut self.speech);
        self.join(&mut speech, sentence);
        self.speech = speech;
    }

    /// As [`Self::tell`], but not of what the page loads with.
    pub fn tell_once_ready(&mut self, sentence: &str) {
        if self.root.has("[data-ready]") {
            self.tell(sentence);
        }
    }

    /// Writes a text, which a screen reader is told of if it has changed since the page loaded.
    pub fn write_aloud(&mut self, node: &Node, text: &str) {
        if node.text() != text {
            node.set_text(text);
            self.tell_once_ready(text);
        }
    }

    /// Has a screen reader say all that it has been told.
    pub fn speak(&mut self) {
        if !self.speech.is_empty() {
            live::announce(&self.root, &self.speech);
            self.speech.clear();
        }
    }

    /// Shows what is wrong with the link or the store, or that nothing is.
    pub fn notify(&mut self, text: &str) {
        let notice = self.root.at("#notice");
        if notice.text() != text {
            notice.set_text(text);
            self.tell(text);
        }
    }

    /// Gives or takes the star of a goal, counting from zero.
    pub fn set_goal(&mut self, index: usize, is_met: bool) {
        let goal = self.root.nth("#goals li", index);
        let star = goal.at("[role=img]");
        if is_met && !goal.is_within("[data-met]") {
            self.tell_once_ready(
                &self.say_shared("lab-goal-met", &[("goal", goal.text().trim_ascii())]),
            );
        }
        goal.flag("data-met", is_met);
        star.set(
            "aria-label",
            &self.say_shared(if is_met { "lab-done" } else { "lab-to-do" }, &[]),
        );
    }

    /// Asks for an [`Input::Tick`](crate::Input::Tick) in so many milliseconds, or for none.
    pub fn wake_in(&mut self, wait: Option<u64>) {
        self.browser.wake_at(wait.map(|wait| self.browser.now() + wait));
    }

    /// What the address has after its `#`, or else from its `?`, in plain lower case.
    pub fn link(&self) -> String {
        let address = self.browser.address();
        let after = |sign| {
            let rest = address.get(address.bytes().position(|byte| byte == sign)? + 1..)?;
            (!rest.is_empty()).then_some(rest)
        };
        let mut link = JsString::from(after(b'#').or(after(b'?')).unwrap_or_default());
        // Mail and chat may have encoded it once more.
        for _ in 0..2 {
            link = decode_uri_component(&link.as_string().unwrap_or_default()).unwrap_or(link);
        }
        link.normalize("NFKC").to_lower_case().as_string().unwrap_or_default()
    }

    /// Puts the page's state in its address, with no new entry in the browser's history.
    pub fn set_link(&self, link: &str) {
        if let Ok(history) = self.browser.window.history() {
            let address = String::from("#") + link;
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
        }
    }

    /// Whether the pupil can play this cell. If it is taken, a screen reader is told so.
    pub(crate) fn accepts(&mut self, cell: Cell) -> bool {
        if self.shown.mark_at(cell).is_some() {
            self.tell(&self.say_shared("cell-taken", &[("cell", cell.name())]));
            self.speak();
        }
        self.is_playable && self.shown.legal_moves().contains(cell)
    }

    /// Makes a move, and says so.
    pub fn play(&mut self, game: &mut Game, cell: Cell) {
        let mark = letter(game.board().turn());
        if game.play(cell).is_ok() {
            self.tell(&self.say_shared("lab-played", &[("mark", mark), ("cell", cell.name())]));
        }
    }

    /// Draws a game on the board. `pupil` is the side that the pupil plays.
    pub fn draw_game(&mut self, game: &Game, pupil: Mark, ring: Option<(Cell, Ring)>) {
        let board = game.board();
        self.shown = board;
        self.is_playable = board.turn() == pupil;
        for cell in Size::Three.cells() {
            let look = CellView {
                mark: board.mark_at(cell),
                ring: ring.filter(|ring| ring.0 == cell).map(|ring| ring.1),
                playable: self.is_playable && board.legal_moves().contains(cell),
                last: game.last_move() == Some(cell),
                won: board.winning_lines().any(|line| line.contains(cell)),
                ..CellView::EMPTY
            };
            if let Some(button) = self.board.draw_cell(cell, &look) {
                let message = if look.mark.is_some() { "cell-marked" } else { "cell-empty" };
                let values = [("cell", cell.name()), ("mark", look.mark.map_or("", letter))];
                button.set("aria-label", &self.say_shared(message, &values));
            }
        }
        let winner = match board.outcome() {
            Some(Outcome::Win(winner)) => Some(winner),
            _ => None,
        };
        self.board.draw_win(winner, board.winning_lines());
        self.board.node.flag("data-lost", winner == Some(pupil.other()));
        self.root.at("#lab").flag("data-joy", winner == Some(pupil));
    }
}
