//! One game between the pupil and a robot, and what lost it.

use engine::{Cell, Cells, Game, Mark, Outcome, Rng, Size};

use super::{Card, PUPIL, ROBOT, Record, Rules};
use crate::minimax::{Minimax, cells_where, worst};

/// How the robot picks among the cells that its rules give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// Any of them.
    Fair,
    /// One that loses soonest, while there is one.
    Worst,
}

/// The move after which the robot could not be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// The cells that would not have lost.
    pub safe: Cells,
    /// A card that gives only safe cells there, if any does.
    pub remedy: Option<Card>,
}

/// A game against a robot.
pub struct Duel {
    /// The moves so far.
    pub game: Game,
    /// How the robot picks.
    pub luck: Luck,
}

impl Duel {
    /// A game that `first` starts.
    pub fn new(first: Mark, luck: Luck) -> Self {
        Self { game: Game::new(Size::Three, first), luck }
    }

    /// Whether the game waits for this player.
    pub fn awaits(&self, player: Mark) -> bool {
        self.game.board().turn() == player && self.game.board().outcome().is_none()
    }

    /// The next move of a shortest lost game, if that is what is being played and one is left.
    pub fn guide(&self, record: &mut Record) -> Option<Cell> {
        match self.luck {
            Luck::Worst => record.toward_loss(&self.game.board()).first(),
            Luck::Fair => None,
        }
    }

    /// The robot's move, if it is its turn.
    pub fn reply(&self, record: &mut Record, rng: &mut Rng) -> Option<Cell> {
        if !self.awaits(ROBOT) {
            return None;
        }
        self.guide(record).or_else(|| rng.pick(record.rules().obey(&self.game.board()).1))
    }

    /// Each of the robot's moves: how many came before it, its cell, and the card behind it.
    pub fn reasons(&self, rules: &Rules) -> impl Iterator<Item = (usize, Cell, Option<Card>)> {
        self.game.moves().iter().enumerate().filter_map(|(index, &cell)| {
            let before = self.game.board_at(index);
            (before.turn() == ROBOT).then(|| (index, cell, rules.obey(&before).0))
        })
    }

    /// If the robot has lost: its last move from a position that it could still hold.
    pub fn mistake(&self) -> Option<Mistake> {
        if self.game.board().outcome() != Some(Outcome::Win(PUPIL)) {
            return None;
        }
        let mut minimax = Minimax::new();
        let mut holds = |board: &_| minimax.search(board).score != worst(ROBOT);
        let index = (0..self.game.moves().len()).rfind(|&it| holds(&self.game.board_at(it)))?;
        let before = self.game.board_at(index);
        let safe = cells_where(&before, &mut holds);
        let remedy = Card::ALL.into_iter().find(|card| {
            let cells = card.cells(&before);
            !cells.is_empty() && (cells - safe).is_empty()
        });
        Some(Mistake { index, safe, remedy })
    }
}
