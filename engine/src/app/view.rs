//! An owned snapshot of what is on show, for front ends outside this repository.

use alloc::vec::Vec;

use super::screen::Screen;
use super::state::{Phase, State};
use super::walk::Pose;
use super::{Advice, Clock, Note, Problem, Round, Settings, Tally};
use crate::{Analysis, Mark};

/// What to draw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The round on the board.
    pub round: Round,
    /// Whether a press on an empty cell would place a mark.
    pub takes_marks: bool,
    /// Whether the marks are fading before a new round.
    pub fading: bool,
    /// Whether a hint can be asked for.
    pub can_hint: bool,
    /// Whether Undo would do anything.
    pub can_undo: bool,
    /// Whether Redo would do anything.
    pub can_redo: bool,
    /// Whether the round on the board can be reviewed.
    pub can_review: bool,
    /// Every empty cell's value, when the coach shows them and they are known.
    pub values: Option<Analysis>,
    /// What the coach is saying.
    pub advice: Option<Advice>,
    /// The review in progress.
    pub review: Option<Review>,
    /// The timer.
    pub clock: Clock,
    /// The score between the players now on the board.
    pub tally: Tally,
    /// Plain wins in a row against the AI.
    pub streak: u32,
    /// The longest streak ever.
    pub best_streak: u32,
    /// The last ten rounds, newest first.
    pub history: Vec<Round>,
    /// The stored choices.
    pub settings: Settings,
    /// A remark on this round.
    pub note: Option<Note>,
    /// What has gone wrong, until it is dismissed.
    pub problem: Option<Problem>,
}

/// A finished round under review.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The round as it was played.
    pub played: Round,
    /// Who stood to win before any move, then after each. It grows as the solver works.
    pub standings: Vec<Option<Mark>>,
    /// How many of the round's moves have been stepped through.
    pub step: usize,
    /// Whether the player has taken over, to better the last of those moves.
    pub retrying: bool,
    can_retry: bool,
}

impl Review {
    /// The number of moves in the round.
    pub fn length(&self) -> usize {
        self.played.game.moves().len()
    }

    /// Whether the move that leads to `step` changed who stood to win.
    pub fn turns_at(&self, step: usize) -> bool {
        matches!(self.standings.get(step.wrapping_sub(1)..step + 1), Some([before, after]) if before != after)
    }

    /// Whether the last move stepped through is a human's mistake.
    pub fn can_retry(&self) -> bool {
        self.can_retry
    }
}

impl View {
    pub(super) fn of(state: &State) -> Self {
        let screen = Screen(state);
        Self {
            round: state.round,
            takes_marks: state.takes_marks(),
            fading: screen.is_fading(),
            can_hint: matches!(state.phase, Phase::Turn),
            can_undo: !screen.is_fading() && (state.can_take_back() || state.can_restore()),
            can_redo: !screen.is_fading() && state.can_redo(),
            can_review: state.can_review(),
            values: state.coach.comment.values,
            advice: state.coach.comment.advice,
            review: state.walk().map(|walk| Review {
                played: walk.played,
                standings: (0..).map_while(|step| walk.standing(step)).collect(),
                step: walk.step,
                retrying: walk.pose == Pose::Retry,
                can_retry: walk.mistake().is_some(),
            }),
            clock: state.clock(),
            tally: *screen.tally(),
            streak: state.scoreboard.streak,
            best_streak: state.saved.best_streak,
            history: state.saved.history.clone(),
            settings: state.saved.settings.clone(),
            note: screen.note(),
            problem: screen.problem().copied(),
        }
    }
}
