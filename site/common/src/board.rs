//! The board that is played on: an ARIA grid of lasting cells, with one tab stop that follows the
//! player. It knows no rules, and draws what it is told.
//!
//! Its markup is `#board`, holding the contents of `board.html` and then an empty `#cells`.

use alloc::string::String;

use engine::app::{CellView, Ring};
use engine::names::push_number;
use engine::{Cell, Cells, Mark, Size, Value};
use web_sys::KeyboardEvent;

use crate::dom::{Node, required};
use crate::keys::{self, Direction};

/// Two cells look alike if this is equal, which takes far less code than comparing their fields.
/// It is never zero, since a cell with a mark has no faint one.
fn summary(look: &CellView) -> u64 {
    let of_mark = |mark: Option<Mark>| mark.map_or(2, |mark| mark as u8);
    let value = match look.value {
        // A win's plies are odd, and a loss's are even.
        Some(Value::Win(plies) | Value::Loss(plies)) => plies,
        Some(Value::Draw) => u8::MAX,
        None => 0,
    };
    u64::from_le_bytes([
        of_mark(look.mark),
        of_mark(look.faint_mark),
        look.ring.map_or(2, |ring| ring as u8),
        look.step.unwrap_or(0),
        value,
        look.playable.into(),
        look.last.into(),
        look.won.into(),
    ])
}

/// A page's one board.
pub struct Board {
    /// `#board`.
    pub node: Node,
    grid: Node,
    /// The one tab stop.
    cursor: Cell,
    /// How many cells there are along an edge. Zero until it is first drawn.
    side: u8,
    /// The summary of what each cell was last drawn with, in reading order.
    looks: [u64; 25],
}

impl Board {
    /// The board in this page, which has no cells until it is given a size.
    pub fn new(root: &Node) -> Self {
        let node = root.at("#board");
        Self { grid: node.at("#cells"), node, cursor: Cell::FIRST, side: 0, looks: [0; 25] }
    }

    /// Gives it the cells of this size. The other methods need that to have been done.
    pub fn set_size(&mut self, size: Size) {
        if self.side == size.side() {
            return;
        }
        self.side = size.side();
        self.looks = [0; 25];
        let side = usize::from(self.side);
        self.node.set_number("data-size", side);
        self.grid.resize(side, &self.node.at("#row"));
        for row in 0..side {
            self.grid.nth("[role=row]", row).resize(side, &self.node.at("#cell"));
        }
        self.move_cursor(self.cursor.column(), self.cursor.row());
    }

    /// Returns the cell's button if its look has changed, so that the caller can name it anew.
    pub fn draw_cell(&mut self, cell: Cell, look: &CellView) -> Option<Node> {
        let index = self.index_of(cell);
        let drawn = self.looks.get_mut(index)?;
        if core::mem::replace(drawn, summary(look)) == *drawn {
            return None;
        }
        let ring = match look.ring {
            Some(Ring::Good) => "good",
            Some(Ring::Danger) => "bad",
            None => "",
        };
        let button = self.button(cell);
        button
            .set("data-cell", cell.name())
            .set_mark("data-mark", look.mark)
            .set_mark("data-ghost", look.faint_mark)
            .set("data-ring", ring)
            .flag("data-last", look.last)
            .flag("data-won", look.won)
            .disable(!look.playable);
        let (letter, plies) = match look.value {
            Some(Value::Win(plies)) => ("W", Some(plies)),
            Some(Value::Draw) => ("D", None),
            Some(Value::Loss(plies)) => ("L", Some(plies)),
            None => ("", None),
        };
        button.set_code("data-value", letter, plies.map(u32::from)).set_code(
            "data-step",
            "",
            look.step.map(u32::from),
        );
        Some(button)
    }

    /// Strikes through the winner's lines.
    pub fn draw_win(&self, winner: Option<Mark>, lines: impl Iterator<Item = Cells>) {
        self.node.set_mark("data-winner", winner);
        self.draw_lines("#strike", lines, true);
    }

    /// Dots the lines that `mark` lacks one cell of.
    pub fn draw_threats(&self, mark: Mark, lines: impl Iterator<Item = Cells>) {
        let selector = match mark {
            Mark::X => "#threats-x",
            Mark::O => "#threats-o",
        };
        self.draw_lines(selector, lines, false);
    }

    fn draw_lines(&self, selector: &str, lines: impl Iterator<Item = Cells>, runs_past: bool) {
        let size = if self.side == Size::Five.side() { Size::Five } else { Size::Three };
        self.node.at(selector).set("d", &path_through(lines, size, runs_past));
    }

    /// The cell that a click or the focus has landed on, which becomes the tab stop.
    pub fn follow(&mut self, target: &Node) -> Option<Cell> {
        let cell = Cell::parse(&target.closest("[data-cell]")?.get("data-cell"))?;
        self.move_cursor(cell.column(), cell.row());
        Some(cell)
    }

    /// Moves the focus if this is a cursor key on the board, and returns whether it is.
    pub fn steer(&mut self, target: &Node, event: &KeyboardEvent) -> bool {
        let Some(direction) = keys::direction(event) else { return false };
        if !target.is_within("#cells") {
            return false;
        }
        let (column, row) = (self.cursor.column(), self.cursor.row());
        match direction {
            Direction::Left => self.move_cursor(column.saturating_sub(1), row),
            Direction::Right => self.move_cursor(column + 1, row),
            Direction::Up => self.move_cursor(column, row.saturating_sub(1)),
            Direction::Down => self.move_cursor(column, row + 1),
            Direction::Home => self.move_cursor(0, if event.ctrl_key() { 0 } else { row }),
            Direction::End => {
                self.move_cursor(self.side, if event.ctrl_key() { self.side } else { row });
            }
        }
        self.focus();
        true
    }

    /// Puts the focus on the tab stop.
    pub fn focus(&self) {
        self.button(self.cursor).focus();
    }

    /// The same, without scrolling to it.
    pub fn focus_in_place(&self) {
        self.button(self.cursor).focus_in_place();
    }

    /// The board may have the focus from the start, but wears no ring for it until this is called.
    pub fn show_focus(&self) {
        self.grid.flag("data-quiet", false);
    }

    /// A touch only shows: the mark waits for the click, which a scroll never sends.
    pub fn touch(&self, target: &Node) {
        if let Some(button) = target.closest("[data-cell][aria-disabled=false]") {
            button.flag("data-pressed", true);
        }
    }

    /// Ends what [`touch`](Self::touch) showed.
    pub fn release(&self) {
        while let Some(button) = self.grid.find("[data-pressed]") {
            button.flag("data-pressed", false);
        }
    }

    /// Moves the tab stop, which stops at the edges.
    fn move_cursor(&mut self, column: u8, row: u8) {
        let last = self.side - 1;
        self.cursor = required(Cell::new(column.min(last), row.min(last)));
        if let Some(button) = self.grid.find("[tabindex='0']") {
            button.set("tabindex", "-1");
        }
        self.button(self.cursor).set("tabindex", "0");
    }

    fn index_of(&self, cell: Cell) -> usize {
        usize::from(cell.row() * self.side + cell.column())
    }

    fn button(&self, cell: Cell) -> Node {
        self.grid.nth("button", self.index_of(cell))
    }
}

/// An SVG path with a stroke through each line, in a square of 150 units. A stroke may run a third
/// of a cell past the centre of each end.
pub fn path_through(lines: impl Iterator<Item = Cells>, size: Size, runs_past: bool) -> String {
    let pitch = 150 / i32::from(size.side());
    let past = if runs_past { pitch / 3 } else { 0 };
    let mut path = String::new();
    let mut add = |command: &str, near: u8, far: u8| {
        let away = (i32::from(near) - i32::from(far)).signum();
        path.push_str(command);
        push_number(&mut path, (i32::from(near) * pitch + pitch / 2 + away * past) as u32);
    };
    for line in lines {
        let (from, to) = (required(line.first()), required(line.last()));
        add("M", from.column(), to.column());
        add(" ", from.row(), to.row());
        add("L", to.column(), from.column());
        add(" ", to.row(), from.row());
    }
    path
}

#[cfg(test)]
mod tests {
    use engine::Game;

    use super::*;

    #[test]
    fn a_stroke_runs_through_every_winning_line() {
        for (size, moves, expected) in [
            (Size::Three, "c1 a1 b2 a2 a3", "M141 9L9 141"),
            (Size::Three, "b1 b2 c1 c2 a2 b3 a3 c3 a1", "M9 25L141 25M25 9L25 141"),
            (Size::Five, "b1 a1 c2 a2 d3 a3 e4", "M35 5L145 115"),
        ] {
            let board = Game::parse(size, Mark::X, moves).unwrap().board();
            assert_eq!(path_through(board.winning_lines(), size, true), expected);
        }
    }
}
