//! The board: an ARIA grid of lasting cells, with one tab stop that follows the player.

use engine::app::{CellView, Ring, Stroke, View};
use engine::{Cell, Cells, Mark, Size, Value};

use crate::dom::{Dom, required};
use crate::words::Text;

const CELLS: &str = "#cells button";

pub struct BoardView {
    /// The one tab stop.
    pub cursor: Cell,
    /// How many cells there are along an edge. Zero until it is first drawn.
    side: u8,
    /// The summary of each cell, in reading order.
    cells: [[u8; 8]; 25],
}

impl BoardView {
    pub const UNDRAWN: Self = Self { cursor: Cell::FIRST, side: 0, cells: [[0; 8]; 25] };

    pub fn draw(&mut self, dom: &mut Dom, view: &View) {
        let size = view.round.game.size();
        let side = usize::from(size.side());
        if self.side != size.side() {
            // No cell has this summary, since a mark cannot also be faint.
            (self.side, self.cells) = (size.side(), Self::UNDRAWN.cells);
            dom.at("#cells").resize(side, "#row");
            for row in 0..side {
                dom.nth("#cells>*", row).resize(side, "#cell");
            }
            self.move_cursor(0, 0);
        }
        // Before any other change, since a new tab index makes the browser restyle on the spot.
        if self.at_cursor(dom).get("tabindex") != "0" {
            if dom.find("#cells [tabindex='0']", 0) {
                dom.set("tabindex", "-1");
            }
            self.at_cursor(dom).set("tabindex", "0");
        }

        for (index, cell) in size.cells().enumerate() {
            let shown = view.cell(cell);
            if let Some(drawn) = self.cells.get_mut(index)
                && core::mem::replace(drawn, summary(&shown)) != *drawn
            {
                draw_cell(dom.nth(CELLS, index), index, cell, &shown);
            }
        }
        dom.at("#board")
            .set_number("data-size", side)
            .set_mark("data-winner", view.winner())
            .flag("data-lost", view.winner() == Some(view.round.players.player_one().other()))
            .flag("data-fading", view.is_fading())
            .flag("data-preview", view.previews_win())
            .flag("data-rulers", view.shows_rulers());
        let mut draw_lines = |selector: &str, stroke: Stroke| {
            for line in view.lines(stroke) {
                add_stroke(&mut dom.text, line, size, matches!(stroke, Stroke::Win));
            }
            dom.at(selector).write("d");
        };
        draw_lines("#strike", Stroke::Win);
        draw_lines("#threats-x", Stroke::Threat(Mark::X));
        draw_lines("#threats-o", Stroke::Threat(Mark::O));
    }

    /// Moves the tab stop, from the next drawing on. It stops at the edges.
    pub fn move_cursor(&mut self, right: i8, down: i8) {
        let moved = |place: u8, by: i8| (place as i8 + by).min(self.side as i8 - 1).max(0) as u8;
        self.cursor =
            required(Cell::new(moved(self.cursor.column(), right), moved(self.cursor.row(), down)));
    }

    pub fn focus_cursor(&self, dom: &mut Dom) {
        self.at_cursor(dom).focus();
    }

    fn at_cursor<'a>(&self, dom: &'a mut Dom) -> &'a mut Dom {
        dom.nth(CELLS, (self.cursor.row() * self.side + self.cursor.column()).into())
    }
}

/// Two cells look alike if this is equal. It takes far less code than comparing their fields.
fn summary(view: &CellView) -> [u8; 8] {
    let of_mark = |mark: Option<Mark>| mark.map_or(2, |mark| mark as u8);
    let value = match view.value {
        // A win's plies are odd, and a loss's are even.
        Some(Value::Win(plies) | Value::Loss(plies)) => plies,
        Some(Value::Draw) => u8::MAX,
        None => 0,
    };
    let (ring, step) = (view.ring.map_or(2, |ring| ring as u8), view.step.unwrap_or(0));
    let CellView { mark, faint_mark, playable, last, won, .. } = *view;
    [
        of_mark(mark),
        of_mark(faint_mark),
        ring,
        step,
        value,
        playable.into(),
        last.into(),
        won.into(),
    ]
}

fn draw_cell(dom: &mut Dom, index: usize, cell: Cell, view: &CellView) {
    let ring = match view.ring {
        Some(Ring::Good) => "good",
        Some(Ring::Danger) => "bad",
        None => "",
    };
    dom.set("data-cell", cell.name())
        .set_mark("data-mark", view.mark)
        .set_mark("data-ghost", view.faint_mark)
        .set("data-ring", ring)
        .flag("data-last", view.last)
        .flag("data-won", view.won)
        .disable(!view.playable);
    dom.with(|text| view.step.map(|step| _ = text.number(step.into()))).write("data-step");
    dom.with(|text| text.cell_name(cell, view)).write("aria-label");
    match view.value {
        Some(Value::Win(plies)) => _ = dom.text.code("W").number(plies.into()),
        Some(Value::Draw) => _ = dom.text.code("D"),
        Some(Value::Loss(plies)) => _ = dom.text.code("L").number(plies.into()),
        None => {}
    }
    dom.write("data-value").say_in_nth("#cells small", index, |text| text.value(view.value));
}

/// Adds a stroke through `line` to a path in a square of 150 units. It may run a third of a cell past
/// the centre of each end.
fn add_stroke(path: &mut Text, line: Cells, size: Size, runs_past: bool) {
    let pitch = 150 / i32::from(size.side());
    let past = if runs_past { pitch / 3 } else { 0 };
    let (from, to) = (required(line.first()), required(line.last()));
    for (command, near, far) in [
        ("M", from.column(), to.column()),
        (" ", from.row(), to.row()),
        ("L", to.column(), from.column()),
        (" ", to.row(), from.row()),
    ] {
        let place = i32::from(near) * pitch + pitch / 2 + near.cmp(&far) as i32 * past;
        path.code(command).number(place as u32);
    }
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
            let mut path = Text::EMPTY;
            for line in Game::parse(size, Mark::X, moves).unwrap().board().winning_lines() {
                add_stroke(&mut path, line, size, true);
            }
            assert_eq!(path.string, expected);
        }
    }
}
