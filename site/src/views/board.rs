//! The board: an ARIA grid of lasting cells, with one tab stop that follows the player.

use engine::app::screen::{CellView, Ring, Stroke};
use engine::{Cell, Cells, Mark, Size, Value};

use crate::page::Page;
use crate::pen::{Pen, required};
use crate::words::Text;

const CELLS: &str = "#cells button";

impl Page {
    pub(super) fn draw_board(&mut self) {
        let board = self.app.screen().round().game.board();
        let side = usize::from(board.size().side());
        if self.drawn.size.replace(board.size()) != Some(board.size()) {
            self.drawn.cells.clear();
            self.drawn.cells.resize(side * side, None);
            self.pen.at("#cells").resize(side, "#row");
            for row in 0..side {
                self.pen.nth("#cells>*", row).resize(side, "#cell");
            }
            self.move_cursor(0, 0);
        }
        // Before any other change, since a new tab index makes the browser restyle on the spot.
        self.at_cursor().set("tabindex", "0");

        let (pen, screen) = (&mut self.pen, self.app.screen());
        for (index, cell) in board.size().cells().enumerate() {
            let (view, is_tab_stop) = (screen.cell(cell), cell == self.cursor);
            if let Some(drawn) = self.drawn.cells.get_mut(index)
                && drawn.replace((view, is_tab_stop)) != Some((view, is_tab_stop))
            {
                pen.nth(CELLS, index).set("tabindex", if is_tab_stop { "0" } else { "-1" });
                draw_cell(pen, index, cell, &view);
            }
        }
        pen.at("#board")
            .set_number("data-size", side)
            .set_mark("data-winner", screen.winner())
            .flag("data-fading", screen.is_fading())
            .flag("data-preview", screen.previews_win())
            .flag("data-rulers", screen.shows_rulers());
        let mut draw_lines = |selector: &str, stroke: Stroke| {
            for line in screen.lines(stroke) {
                add_stroke(&mut pen.text, line, board.size(), matches!(stroke, Stroke::Win));
            }
            pen.at(selector).write("d");
        };
        draw_lines("#strike", Stroke::Win);
        draw_lines("#threats-x", Stroke::Threat(Mark::X));
        draw_lines("#threats-o", Stroke::Threat(Mark::O));
    }

    /// Moves the tab stop, from the next drawing on. It stops at the edges.
    pub fn move_cursor(&mut self, right: i8, down: i8) {
        let last = self.app.screen().round().game.size().side() - 1;
        let moved = |place: u8, by: i8| (place as i8 + by).clamp(0, last as i8) as u8;
        self.cursor =
            required(Cell::new(moved(self.cursor.column(), right), moved(self.cursor.row(), down)));
    }

    pub fn focus_cursor(&mut self) {
        self.at_cursor().focus();
    }

    fn at_cursor(&mut self) -> &mut Pen {
        let side = self.app.screen().round().game.size().side();
        self.pen.nth(CELLS, (self.cursor.row() * side + self.cursor.column()).into())
    }
}

fn draw_cell(pen: &mut Pen, index: usize, cell: Cell, view: &CellView) {
    let ring = match view.ring {
        Some(Ring::Good) => "good",
        Some(Ring::Danger) => "bad",
        None => "",
    };
    pen.set("data-cell", cell.name())
        .set_mark("data-mark", view.mark)
        .set_mark("data-ghost", view.faint_mark)
        .set("data-ring", ring)
        .flag("data-last", view.last)
        .flag("data-won", view.won)
        .disable(!view.playable);
    pen.with(|text| view.step.map(|step| _ = text.number(step.into()))).write("data-step");
    pen.with(|text| text.cell_name(cell, view)).write("aria-label");
    match view.value {
        Some(Value::Win(plies)) => _ = pen.text.code("W").number(plies.into()),
        Some(Value::Draw) => _ = pen.text.code("D"),
        Some(Value::Loss(plies)) => _ = pen.text.code("L").number(plies.into()),
        None => {}
    }
    pen.write("data-value").nth("#cells small", index).say(|text| text.value(view.value));
}

/// Adds a stroke through `line` to a path in a square of 150 units. It may run a third of a cell past
/// the centre of each end.
fn add_stroke(path: &mut Text, line: Cells, size: Size, runs_past: bool) {
    let pitch = 150 / i32::from(size.side());
    let past = if runs_past { pitch / 3 } else { 0 };
    let place = |near: u8, far: u8| {
        (i32::from(near) * pitch + pitch / 2 + near.cmp(&far) as i32 * past) as u32
    };
    let mut point = |command: &str, near: Cell, far: Cell| {
        path.code(command).number(place(near.column(), far.column()));
        path.code(" ").number(place(near.row(), far.row()));
    };
    let (from, to) = (required(line.first()), required(line.last()));
    point("M", from, to);
    point("L", to, from);
}

#[cfg(test)]
mod tests {
    use engine::{Game, Mark};

    use super::*;

    #[test]
    fn a_stroke_runs_through_every_winning_line() {
        for (size, moves, expected) in [
            (Size::Three, "c1 a1 b2 a2 a3", "M141 9L9 141"),
            (Size::Three, "b1 b2 c1 c2 a2 b3 a3 c3 a1", "M9 25L141 25M25 9L25 141"),
            (Size::Five, "b1 a1 c2 a2 d3 a3 e4", "M35 5L145 115"),
        ] {
            let mut path = Text::default();
            for line in Game::parse(size, Mark::X, moves).unwrap().board().winning_lines() {
                add_stroke(&mut path, line, size, true);
            }
            assert_eq!(path.string, expected);
        }
    }
}
