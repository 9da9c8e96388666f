//! The board: an ARIA grid of lasting cells, with one tab stop that follows the player.

use alloc::string::String;

use engine::app::{Problem, View};
use engine::{Board, Cell, Cells, Outcome, Size};

use super::{coach, mark_attribute};
use crate::dom::{Node, Template, required};
use crate::strings;

/// A move of the keyboard's cursor, which stops at the edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub right: i8,
    pub down: i8,
}

impl Step {
    pub const NONE: Self = Self { right: 0, down: 0 };
}

pub struct BoardView {
    frame: Node,
    rows: Node,
    strike: Node,
    row_template: Template,
    cell_template: Template,
    size: core::cell::Cell<Size>,
    cursor: core::cell::Cell<Cell>,
}

impl BoardView {
    pub fn find(page: &Node) -> Self {
        Self {
            frame: page.find("#board"),
            rows: page.find("#cells"),
            strike: page.find("#strike"),
            row_template: Template::find("#row"),
            cell_template: Template::find("#cell"),
            size: Default::default(),
            cursor: Default::default(),
        }
    }

    pub fn draw(&self, view: &View) {
        let board = view.round.game.board();
        let side = board.size().side();
        self.size.set(board.size());
        self.cursor.set(self.stepped(Step::NONE));
        self.rows.truncate(side.into());
        // Before any other change, since a new tab index makes the browser restyle on the spot.
        self.button(self.cursor.get()).set("tabindex", "0");

        let won = board.winning_lines().fold(Cells::NONE, |all, line| all | line);
        for cell in board.size().cells() {
            let button = self.button(cell);
            button.set("data-cell", cell.name());
            button.set("data-mark", mark_attribute(board.mark_at(cell)));
            button.set("aria-label", &strings::cell(&board, cell, view));
            coach::annotate(&button, cell, view);
            button.set("tabindex", if cell == self.cursor.get() { "0" } else { "-1" });
            button.enabled(view.takes_marks && board.mark_at(cell).is_none());
            button.flag("data-last", view.round.game.moves().last() == Some(&cell));
            button.flag("data-won", won.contains(cell));
        }

        let winner = match board.outcome() {
            Some(Outcome::Win(mark)) => Some(mark),
            _ => None,
        };
        self.frame.set("data-size", &strings::figures(side.into()));
        self.frame.set("data-winner", mark_attribute(winner));
        self.frame.flag("data-fading", view.fading);
        let names_cells = view.round.coach || view.advice.is_some() || view.review.is_some();
        self.frame
            .flag("data-rulers", names_cells || matches!(view.problem, Some(Problem::BadLink(_))));
        self.strike.set("d", &strike_path(&board));
    }

    /// Makes `cell` the tab stop, from the next drawing on.
    pub fn set_cursor(&self, cell: Cell) {
        self.cursor.set(cell);
    }

    pub fn move_cursor(&self, step: Step) {
        self.set_cursor(self.stepped(step));
        self.button(self.cursor.get()).focus();
    }

    /// Moves to the cell with this place in reading order. Only 3×3 has a digit for every cell.
    pub fn focus_numbered(&self, place: u8) -> Option<Cell> {
        let cell = Cell::new(place % 3, place / 3).filter(|_| self.size.get() == Size::Three)?;
        self.set_cursor(cell);
        self.move_cursor(Step::NONE);
        Some(cell)
    }

    /// Shows a finger on one cell, or on none.
    pub fn show_pressed(&self, button: Option<Node>) {
        if let Some(before) = self.rows.query("[data-pressed]") {
            before.flag("data-pressed", false);
        }
        if let Some(button) = button {
            button.flag("data-pressed", true);
        }
    }

    fn stepped(&self, step: Step) -> Cell {
        let (cursor, last) = (self.cursor.get(), self.size.get().side() - 1);
        let column = cursor.column().saturating_add_signed(step.right).min(last);
        let row = cursor.row().saturating_add_signed(step.down).min(last);
        Cell::new(column, row).unwrap_or_default()
    }

    /// Cells are made and removed as the board changes size. The others last, and so does focus.
    fn button(&self, cell: Cell) -> Node {
        let row = self.rows.child_from(cell.row().into(), &self.row_template);
        row.truncate(self.size.get().side().into());
        required(row.child_from(cell.column().into(), &self.cell_template).child(0))
    }
}

/// A stroke through each winning line, in a square of 150 units. It runs a third of a cell past
/// the centre of each end.
fn strike_path(board: &Board) -> String {
    let pitch = if board.size() == Size::Three { 50 } else { 30 };
    let end = |near: u8, far: u8| {
        let outward = near.cmp(&far) as i32 * pitch / 3;
        strings::figures((i32::from(near) * pitch + pitch / 2 + outward).unsigned_abs())
    };
    let mut path = String::new();
    for line in board.winning_lines() {
        let (from, to) = (required(line.first()), required(line.last()));
        for (template, near, far) in [("M{} {}", from, to), ("L{} {}", to, from)] {
            let (x, y) = (end(near.column(), far.column()), end(near.row(), far.row()));
            path += &strings::fill(template, &[&x, &y]);
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use engine::{Game, Mark};
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn a_stroke_runs_through_every_winning_line() {
        for (size, moves, path) in [
            (Size::Three, "a1 a2 b1", ""),
            (Size::Three, "c1 a1 b2 a2 a3", "M141 9L9 141"),
            (Size::Three, "b1 b2 c1 c2 a2 b3 a3 c3 a1", "M9 25L141 25M25 9L25 141"),
            (Size::Five, "b1 a1 c2 a2 d3 a3 e4", "M35 5L145 115"),
        ] {
            assert_eq!(strike_path(&Game::parse(size, Mark::X, moves).unwrap().board()), path);
        }
    }
}
