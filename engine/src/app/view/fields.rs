//! The view itself.

use super::status::{Lead, Mode, Note, Phase, Progress, Status};
use crate::app::analyses::Analyses;
use crate::app::comment::{Comment, Lesson, Task, Topic};
use crate::app::days::Tries;
use crate::app::formats::{Link, Opens};
use crate::app::goal::Goal;
use crate::app::history::History;
use crate::app::problem::{NoPuzzle, Problem};
use crate::app::round::Round;
use crate::app::scoreboard::Tally;
use crate::app::settings::Settings;
use crate::app::steps::Steps;
use crate::app::timer::{Clock, Dial};
use crate::coach::Remark;
use crate::{Analysis, Cells, Mark};

/// What to draw. Its methods give each cell, line and button.
#[derive(Clone, Debug, PartialEq)]
// In this order, the fields that are read most have the shortest addresses in the wasm.
#[repr(C)]
pub struct View {
    /// What is on the board.
    pub mode: Mode,
    /// How it stands.
    pub status: Status,
    /// The mark beside the status: the one that is placed next, or else the winner's.
    pub mark: Option<Mark>,
    /// What the player should turn to next.
    pub lead: Lead,
    /// A remark on the round.
    pub note: Option<Note>,
    /// Whether a press on an empty cell would place a mark.
    pub takes_marks: bool,
    /// Whether Reset Scores has just been pressed, and so offers to bring them back.
    pub can_restore_scores: bool,
    /// The same for Clear History.
    pub can_restore_history: bool,
    /// Whether a player who has solved a daily before has yet to solve today's.
    pub is_daily_due: bool,
    /// What it took to solve the daily on the board, for Share.
    pub result: Option<Tries>,
    /// The task that Share's link would set, if the player has asked for it to be a puzzle.
    pub shared_goal: Option<Result<Goal, NoPuzzle>>,
    pub(in crate::app) has_share_option: bool,
    pub(in crate::app) phase: Phase,
    pub(in crate::app) can_undo: bool,
    pub(in crate::app) can_redo: bool,
    pub(in crate::app) is_timed: bool,
    /// Whether leaving the top activity would show another that is not the real round.
    pub(in crate::app) covers_practice: bool,
    pub(in crate::app) has_link_problem: bool,
    pub(in crate::app) topic: Topic,
    pub(in crate::app) task: Task,
    /// The timer.
    pub clock: Clock,
    /// What has gone wrong, until it is dismissed.
    pub problem: Option<Problem>,
    /// The round on the board.
    pub round: Round,
    /// The stored choices.
    pub settings: Settings,
    pub(in crate::app) comment: Comment,
    /// Which puzzle is on the board.
    pub progress: Option<Progress>,
    /// The score between the players on the board.
    pub tally: Tally,
    /// Plain wins in a row against the AI.
    pub streak: u32,
    /// The longest streak ever.
    pub best_streak: u32,
    /// The review or shown line in progress.
    pub steps: Option<Steps>,
    /// What Share offers.
    pub link: Link,
    /// The last ten rounds.
    pub history: History,
}

impl View {
    pub(in crate::app) const BLANK: Self = Self {
        mode: Mode::Round,
        status: Status::Turn,
        mark: None,
        lead: Lead::Board,
        note: None,
        takes_marks: false,
        can_restore_scores: false,
        can_restore_history: false,
        is_daily_due: false,
        result: None,
        shared_goal: None,
        has_share_option: false,
        phase: Phase::Turn,
        can_undo: false,
        can_redo: false,
        is_timed: false,
        covers_practice: false,
        has_link_problem: false,
        topic: Topic::Position,
        task: Task::Play,
        clock: Clock { dial: Dial::Off, seconds: 0, running: false, short: false },
        problem: None,
        round: Round::BLANK,
        settings: Settings::DEFAULT,
        comment: Comment::SILENT,
        progress: None,
        tally: Tally::ZERO,
        streak: 0,
        best_streak: 0,
        steps: None,
        link: Link { round: Round::BLANK, opens: Opens::Position },
        history: History::EMPTY,
    };

    /// Has the coach comment on what an activity has described. Returns whether it could finish.
    pub(in crate::app) fn add_comment(&mut self, analyses: &mut Analyses) -> bool {
        self.takes_marks =
            matches!(self.phase, Phase::Turn | Phase::Watching) && !self.round.is_over();
        let Self { ref round, topic, task, takes_marks, .. } = *self;
        self.comment.compose(&Lesson { round, topic, task, takes_marks }, analyses).is_some()
    }

    /// The coach's sentences, in order.
    pub fn remarks(&self) -> &[Remark] {
        self.comment.remarks()
    }

    /// Every empty cell's value, when the coach shows them and they are known.
    pub fn values(&self) -> Option<&Analysis> {
        self.comment.values.as_ref()
    }

    /// The cells in which `mark` would complete a line.
    pub fn threats(&self, mark: Mark) -> Cells {
        self.round.board().threats(mark)
    }

    /// Whether a human has just won.
    pub fn is_joyful(&self) -> bool {
        matches!(self.status, Status::Won | Status::Solved)
            && self.mark.is_some_and(|mark| self.round.players.is_human(mark))
    }
}
