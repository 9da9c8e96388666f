//! The board: what each cell shows, and the lines across it.

use common::board::Board;
use engine::Mark;
use engine::app::{Stroke, View};

use crate::screen::Screen;

pub fn draw(board: &mut Board, screen: &mut Screen, view: &View) {
    let size = view.round.game.size();
    board.set_size(size);
    for cell in size.cells() {
        let shown = view.cell(cell);
        if let Some(button) = board.draw_cell(cell, &shown) {
            screen.label(&button, "aria-label", |text| text.cell_name(cell, &shown));
            screen.say_in(&button.at("small"), |text| text.value(shown.value));
        }
    }
    board
        .node
        .flag("data-lost", view.winner() == Some(view.round.players.player_one().other()))
        .flag("data-fading", view.is_fading())
        .flag("data-preview", view.previews_win())
        .flag("data-rulers", view.shows_rulers());
    board.draw_win(view.winner(), view.lines(Stroke::Win));
    board.draw_threats(Mark::X, view.lines(Stroke::Threat(Mark::X)));
    board.draw_threats(Mark::O, view.lines(Stroke::Threat(Mark::O)));
}
