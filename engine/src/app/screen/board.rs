//! What the board and each of its cells show.

use super::Screen;
use crate::app::state::{Phase, Scene};
use crate::app::walk::Walk;
use crate::rules::{Lines, Prospects};
use crate::{Board, Cell, Cells, Mark, Value};

/// How the coach points at an empty cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ring {
    /// It keeps the best result for the side to move.
    Good,
    /// The opponent would win there, and the side to move cannot win at all.
    Danger,
}

/// A kind of line that is drawn across the board.
#[derive(Clone, Copy)]
pub enum Stroke {
    /// One that is complete, or that a shown line will end in.
    Win,
    /// One that this player lacks a single mark of.
    Threat(Mark),
}

/// One cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellView {
    /// The mark in it.
    pub mark: Option<Mark>,
    /// A mark that is still to come in a shown line, or that could have been played earlier.
    pub faint_mark: Option<Mark>,
    /// That mark's place in a shown line, from 1.
    pub step: Option<u8>,
    /// What playing it leads to.
    pub value: Option<Value>,
    /// Whether the coach is pointing at it.
    pub ring: Option<Ring>,
    /// Whether a press would place a mark.
    pub playable: bool,
    /// Whether it is the last move.
    pub last: bool,
    /// Whether it lies on a winning line.
    pub won: bool,
}

impl<'a> Screen<'a> {
    /// Whether the marks are fading before a new round.
    pub fn is_fading(self) -> bool {
        matches!(self.0.phase, Phase::Fading { .. })
    }

    /// Whether words may name cells, so that the edges must show their letters and digits.
    pub fn shows_rulers(self) -> bool {
        self.round().coach
            || matches!(self.remarks(), [Some(_), ..])
            || self.walk().is_some()
            || self.0.bad_link.is_some()
    }

    /// The shown line, if its marks are laid out. Values take their place while the coach is on.
    fn laid_line(self) -> Option<&'a Walk> {
        let Scene::Line(walk) = &self.0.scene else { return None };
        (walk.is_on_a_step() && walk.unsolved().is_none() && !self.round().coach).then_some(walk)
    }

    /// Whether the winning line that is drawn is still to come.
    pub fn previews_win(self) -> bool {
        self.laid_line().is_some_and(|walk| walk.step == 0)
    }

    /// The position whose winning lines are drawn.
    fn struck_board(self) -> Board {
        self.laid_line()
            .filter(|_| self.previews_win())
            .map_or(self.round(), |walk| &walk.played)
            .game
            .board()
    }

    /// Whose those lines are.
    pub fn winner(self) -> Option<Mark> {
        let board = self.struck_board();
        (!board.completed_lines().is_empty()).then_some(board.turn().other())
    }

    /// The cells of each line to draw.
    pub fn lines(self, stroke: Stroke) -> impl Iterator<Item = Cells> {
        let board = self.struck_board();
        board.cells_of(match stroke {
            Stroke::Win => board.completed_lines(),
            Stroke::Threat(mark)
                if self.0.coach.comment.draws_threats && self.winner().is_none() =>
            {
                Prospects::of(&board, mark).within_one
            }
            Stroke::Threat(_) => Lines::NONE,
        })
    }

    /// What `cell` shows.
    pub fn cell(self, cell: Cell) -> CellView {
        let (board, comment) = (self.round().game.board(), &self.0.coach.comment);
        let mut view = CellView { mark: board.mark_at(cell), ..CellView::default() };
        if view.mark.is_some() {
            view.last = self.last_move() == Some(cell);
            view.won = board.size().geometry().cover(board.completed_lines()).contains(cell);
            return view;
        }
        view.playable = self.0.takes_marks();
        view.value = comment.values.as_ref().and_then(|values| values.value(cell));
        view.faint_mark = comment.faint_mark.filter(|&(at, _)| at == cell).map(|(_, mark)| mark);
        if let Some(walk) = self.laid_line() {
            for step in 0..walk.length() {
                if let Some((mark, _)) = walk.move_from(step).filter(|&(_, at)| at == cell) {
                    (view.faint_mark, view.step) = (Some(mark), Some(step as u8 + 1));
                }
            }
        } else if comment.good.contains(cell) {
            view.ring = Some(Ring::Good);
        } else if comment.danger.contains(cell) {
            view.ring = Some(Ring::Danger);
        }
        // What matters now comes before what might have been.
        if view.ring.is_some() {
            view.faint_mark = None;
        }
        view
    }
}
