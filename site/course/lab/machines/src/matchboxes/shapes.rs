//! The game as a graph of its positions up to symmetry, and the moves that each teacher makes.

use alloc::vec::Vec;
use core::ops::Range;

use engine::{Board, Cell, Cells, Outcome, Size, Symmetry};

use super::LEARNER;
use crate::memo::{Memo, pattern};
use crate::minimax::{Minimax, moves};

/// The beads for each different move, on the learner's first to fourth turns. Its fifth is forced.
const FIRST_BEADS: [u32; 4] = [8, 4, 2, 1];

/// An opponent, which picks evenly among the moves that it allows itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Teacher {
    /// Any move.
    Random,
    /// A win if it has one, else a block, else any move.
    #[default]
    Sensible,
    /// Any move that keeps the position's value.
    Perfect,
}

impl Teacher {
    /// All three, in the order of every array that has an item for each.
    pub const ALL: [Self; 3] = [Self::Random, Self::Sensible, Self::Perfect];

    /// Its name in the page.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Sensible => "sensible",
            Self::Perfect => "perfect",
        }
    }

    /// Its own item of an array with one for each teacher.
    pub fn of<T>(self, [random, sensible, perfect]: [T; 3]) -> T {
        match self {
            Self::Random => random,
            Self::Sensible => sensible,
            Self::Perfect => perfect,
        }
    }
}

/// A position, standing for all its turned and flipped images.
pub struct Shape {
    pub board: Board,
    /// What names it in a save.
    pub pattern: u32,
    pub outcome: Option<Outcome>,
    /// Its places in [`Shapes::moves`].
    pub moves: Range<usize>,
    /// The beads that each move starts with, if it has a box.
    pub first_beads: Option<u32>,
}

pub struct Move {
    pub cell: Cell,
    /// Its place in [`Shapes::shapes`].
    pub leads_to: usize,
    /// Which teachers make it. The learner's last move counts as made by all.
    pub teachers: [bool; 3],
}

pub struct Shapes {
    /// Each comes after all that it leads to, so the empty board is last.
    pub shapes: Vec<Shape>,
    pub moves: Vec<Move>,
    places: Memo<u16>,
}

impl Shapes {
    pub fn new() -> Self {
        let mut shapes = Self { shapes: Vec::new(), moves: Vec::new(), places: Memo::new() };
        shapes.add(&Board::new(Size::Three, LEARNER), &mut Minimax::new());
        shapes
    }

    /// The shape of a position.
    pub fn of(&self, board: &Board) -> Option<&Shape> {
        self.shapes.get(usize::from(self.places.get(&board.shape())?))
    }

    /// Those that have a box.
    pub fn boxes(&self) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().filter(|shape| shape.first_beads.is_some())
    }

    fn add(&mut self, image: &Board, minimax: &mut Minimax) -> usize {
        let board = image.shape();
        if let Some(place) = self.places.get(&board) {
            return place.into();
        }
        let (is_learners, outcome) = (board.turn() == LEARNER, board.outcome());
        let allowed = [board.legal_moves(), sensible_moves(&board), minimax.best_moves(&board)];
        let mut own = Vec::new();
        for (cell, next) in moves(&board) {
            if !(is_learners && repeats_an_earlier_move(&board, cell)) {
                let teachers = allowed.map(|cells| cells.contains(cell));
                own.push(Move { cell, leads_to: self.add(&next, minimax), teachers });
            }
        }
        let moves = self.moves.len()..self.moves.len() + own.len();
        self.moves.extend(own);
        let first_beads = FIRST_BEADS.get(board.marks(LEARNER).len()).copied();
        let first_beads = first_beads.filter(|_| is_learners && outcome.is_none());
        let pattern = pattern(&board) as u32;
        self.shapes.push(Shape { board, pattern, outcome, moves, first_beads });
        self.places.keep(&board, self.shapes.len() as u16 - 1).into()
    }
}

fn sensible_moves(board: &Board) -> Cells {
    let urgent = [board.threats(board.turn()), board.threats(board.turn().other())];
    urgent.into_iter().find(|cells| !cells.is_empty()).unwrap_or(board.legal_moves())
}

/// Whether a symmetry of the position takes `cell` to one that comes before it in reading order.
fn repeats_an_earlier_move(board: &Board, cell: Cell) -> bool {
    Symmetry::all().any(|symmetry| {
        let image = symmetry.cell(Size::Three, cell);
        (image.row(), image.column()) < (cell.row(), cell.column())
            && symmetry.board(board) == *board
    })
}
