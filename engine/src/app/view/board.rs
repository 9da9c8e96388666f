//! What the board and each of its cells show.

use super::fields::View;
use crate::app::comment::Task;
use crate::app::problem::Problem;
use crate::app::scene::Wait;
use crate::app::steps::Steps;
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
#[derive(Clone, Copy, Debug, PartialEq)]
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

impl CellView {
    /// One that shows nothing, and takes no press.
    pub const EMPTY: Self = Self {
        mark: None,
        faint_mark: None,
        step: None,
        value: None,
        ring: None,
        playable: false,
        last: false,
        won: false,
    };
}

impl View {
    /// Whether the marks are fading before a new round.
    pub fn is_fading(&self) -> bool {
        self.wait == Wait::Fade
    }

    /// Whether words may name cells, so that the edges must show their letters and digits.
    pub fn shows_rulers(&self) -> bool {
        self.round.coach
            || !self.remarks().is_empty()
            || self.steps.is_some()
            || matches!(self.problem, Some(Problem::BadLink(_) | Problem::NoPuzzle(_)))
    }

    /// The shown line, if its marks are laid out. Values take their place while the coach is on.
    #[inline(never)]
    fn laid_line(&self) -> Option<&Steps> {
        let is_laid = matches!(self.task, Task::Watch) && !self.round.coach;
        self.steps.as_ref().filter(|steps| is_laid && steps.is_whole())
    }

    /// Whether the winning line that is drawn is still to come.
    pub fn previews_win(&self) -> bool {
        self.laid_line().is_some_and(|steps| steps.step == 0)
    }

    /// The position whose winning lines are drawn.
    #[inline(never)]
    fn struck_board(&self) -> Board {
        let previewed = self.laid_line().filter(|steps| steps.step == 0);
        previewed.map_or(&self.round.game, |steps| &steps.game).board()
    }

    /// Whose those lines are.
    pub fn winner(&self) -> Option<Mark> {
        let board = self.struck_board();
        (!board.completed_lines().is_empty()).then_some(board.turn().other())
    }

    /// The cells of each line to draw.
    pub fn lines(&self, stroke: Stroke) -> impl Iterator<Item = Cells> {
        let board = self.struck_board();
        board.cells_of(match stroke {
            Stroke::Win => board.completed_lines(),
            Stroke::Threat(mark) if self.comment.draws_threats && self.winner().is_none() => {
                Prospects::of(&board, mark).within_one
            }
            Stroke::Threat(_) => Lines::NONE,
        })
    }

    /// What `cell` shows.
    #[inline(never)]
    pub fn cell(&self, cell: Cell) -> CellView {
        let board = self.round.board();
        let comment = &self.comment;
        let mut view = CellView { mark: board.mark_at(cell), ..CellView::EMPTY };
        if view.mark.is_some() {
            view.last = self.round.game.last_move() == Some(cell);
            view.won = board.size().geometry().cover(board.completed_lines()).contains(cell);
            return view;
        }
        view.playable = self.takes_marks;
        view.value = self.values().and_then(|values| values.value(cell));
        if let Some(steps) = self.laid_line() {
            for step in 0..steps.length() {
                if let Some((mark, _)) = steps.move_from(step).filter(|&(_, at)| at == cell) {
                    view.faint_mark = Some(mark);
                    view.step = Some(step as u8 + 1);
                }
            }
        } else if comment.good.contains(cell) {
            view.ring = Some(Ring::Good);
        } else if comment.danger.contains(cell) {
            view.ring = Some(Ring::Danger);
        } else {
            // What matters now comes before what might have been.
            view.faint_mark = comment.faint_mark.filter(|&(at, _)| at == cell).map(|(_, by)| by);
        }
        view
    }
}
