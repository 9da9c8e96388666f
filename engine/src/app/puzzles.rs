//! Puzzles over the real round: those of the ladder, and exercises that come as links.
//!
//! The phase says how a puzzle stands: watching after a wrong move, and over once it is solved.

use super::coaching::Topic;
use super::state::{Phase, Scene, State};
use super::{Advice, Level, LinkError, News, Problem, Round};
use crate::puzzle::Rung;
use crate::{Analysis, Game, Mark, Value};

#[derive(Clone, Copy)]
pub(super) struct Puzzle {
    /// Its place on the ladder, unless it came as a link.
    pub rung: Option<Rung>,
    /// What its best first move leads to. Unknown until it has been made, or checked.
    pub goal: Option<Value>,
    pub is_todays: bool,
    /// Whether solving it has just climbed a rung.
    pub climbed: bool,
}

/// Why the position cannot be an exercise, if it cannot.
fn check(analysis: &Analysis) -> Result<(), LinkError> {
    let best = analysis.best_value().ok_or(LinkError::PuzzleFinished)?;
    if let Value::Loss(_) = best {
        return Err(LinkError::PuzzleLost);
    }
    for cell in analysis.board().legal_moves() {
        if analysis.value(cell).is_some_and(|value| value.result() < best.result()) {
            return Ok(());
        }
    }
    Err(LinkError::PuzzleHasNoWrongMove)
}

impl State {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Scene::Puzzle(puzzle) = &self.scene { Some(puzzle) } else { None }
    }

    /// The rung of the puzzle on the board, or else the one that the player has reached.
    pub fn rung(&self) -> Rung {
        match self.puzzle() {
            Some(&Puzzle { rung: Some(rung), climbed: false, .. }) => rung,
            _ => self.saved.ladder.rung,
        }
    }

    pub fn open_puzzle(&mut self, rung: Option<Rung>) {
        let Some(rung) = rung else { return };
        let is_todays = self.saved.ladder.open(rung, self.today);
        if is_todays {
            self.maker = crate::puzzle::Maker::new();
            self.maker.start(rung, self.today);
        } else {
            self.maker.start(rung, self.rng.word());
        }
        self.begin_practice(&Round::new(Game::new(rung.size(), Mark::X), Level::Hard, false));
        self.await_puzzle(Some(rung), is_todays);
    }

    /// Leaves the board as it is until [`Self::prepare_puzzle`] has a puzzle to set.
    pub fn await_puzzle(&mut self, rung: Option<Rung>, is_todays: bool) {
        self.scene = Scene::Puzzle(Puzzle { rung, goal: None, is_todays, climbed: false });
        self.phase = Phase::Preparing;
    }

    /// Whether the maker has work to do.
    pub fn is_making_puzzle(&self) -> bool {
        matches!(self.scene, Scene::Puzzle(Puzzle { rung: Some(_), goal: None, .. }))
            && self.round.game.length() == 0
    }

    /// Sets the position on the board as the puzzle, once the solver has confirmed that it is one.
    pub fn prepare_puzzle(&mut self) {
        if matches!(self.phase, Phase::Preparing)
            && !self.is_making_puzzle()
            && let Scene::Puzzle(puzzle) = &mut self.scene
            && let Some(analysis) = self.analyses.request(self.round.game.board())
        {
            puzzle.goal = analysis.best_value();
            match check(analysis) {
                Ok(()) => {
                    self.round.set_as_puzzle();
                    self.coach.raise(Topic::Position);
                    self.tell(News::Board);
                }
                Err(error) => {
                    self.scene = Scene::Practice;
                    self.report(Problem::BadLink(error));
                }
            }
            self.begin_turn();
        }
    }

    /// How many more moves the player has to win in. Zero if they are to find the draw.
    pub fn moves_to_goal(&self, puzzle: &Puzzle) -> Option<u8> {
        let made = (self.round.game.length() as u8 - self.round.given) / 2;
        Some(puzzle.goal?.winners_moves().unwrap_or_default().saturating_sub(made))
    }

    /// Counts the puzzle if the move that has just been judged solves it.
    pub fn finish_puzzle(&mut self) {
        let Scene::Puzzle(puzzle) = &mut self.scene else { return };
        let holds_draw = puzzle.goal == Some(Value::Draw)
            && matches!(self.coach.comment.advice, Some(Advice::Solved(_)));
        match self.phase {
            Phase::Reply { .. } if holds_draw => {}
            Phase::Turn | Phase::Reply { .. } if self.round.outcome().is_some() => {}
            _ => return,
        }
        if let Some(rung) = puzzle.rung {
            puzzle.climbed = self.saved.ladder.count(rung, !self.round.assisted);
        }
        self.phase = Phase::Over { new_record: false };
        self.tell(News::Ended);
    }

    /// Marks the round as assisted. Help in a puzzle, or a wrong try, also ends the run.
    pub fn note_help(&mut self) {
        if !self.round.assisted && self.puzzle().is_some_and(|puzzle| puzzle.rung.is_some()) {
            self.saved.ladder.run = 0;
        }
        self.round.assisted |= self.round.outcome().is_none();
    }
}
