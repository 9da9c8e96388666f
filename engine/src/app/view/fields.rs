//! The view itself.

use crate::app::comment::{Comment, Task};
use crate::app::formats::Link;
use crate::app::goal::Goal;
use crate::app::history::History;
use crate::app::notices::Notices;
use crate::app::problem::{NoPuzzle, Problem};
use crate::app::round::Round;
use crate::app::scene::{ActivityKind, Buttons, Note, Progress, Scene, Status, Wait};
use crate::app::scoreboard::Tally;
use crate::app::services::Services;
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
    pub activity: ActivityKind,
    /// How it stands.
    pub status: Status,
    /// The mark beside the status: the one that is placed next, or else the winner's.
    pub mark: Option<Mark>,
    /// A remark on the round.
    pub note: Option<Note>,
    pub(super) wait: Wait,
    pub(super) task: Task,
    /// Whether a press on an empty cell would place a mark.
    pub takes_marks: bool,
    /// Whether Reset Scores has just been pressed, and so offers to bring them back.
    pub can_restore_scores: bool,
    /// The same for Clear History.
    pub can_restore_history: bool,
    /// Whether a player who has solved a daily before has yet to solve today's.
    pub is_daily_due: bool,
    /// The task that Share's link would set, if the player has asked for it to be a puzzle.
    pub shared_goal: Option<Result<Goal, NoPuzzle>>,
    /// The timer.
    pub clock: Clock,
    /// What has gone wrong, until it is dismissed.
    pub problem: Option<Problem>,
    /// The round on the board.
    pub round: Round,
    /// The stored choices.
    pub settings: Settings,
    pub(super) buttons: Buttons,
    pub(super) comment: Comment,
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
        activity: ActivityKind::RealRound,
        status: Status::Turn,
        mark: None,
        note: None,
        wait: Wait::Move,
        task: Task::Play,
        takes_marks: false,
        can_restore_scores: false,
        can_restore_history: false,
        is_daily_due: false,
        shared_goal: None,
        clock: Clock { dial: Dial::Off, seconds: 0, running: false, short: false },
        problem: None,
        round: Round::BLANK,
        settings: Settings::DEFAULT,
        buttons: Buttons::HIDDEN,
        comment: Comment::SILENT,
        progress: None,
        tally: Tally::ZERO,
        streak: 0,
        best_streak: 0,
        steps: None,
        link: Scene::BLANK.link,
        history: History::EMPTY,
    };

    /// It is given nothing that it could change.
    #[inline(never)]
    pub(in crate::app) fn new(scene: &Scene, services: &Services, notices: &Notices) -> Self {
        let Services { saved, scoreboard, timer, .. } = services;
        let score = scoreboard.score(&scene.round.players);
        Self {
            activity: scene.activity,
            status: scene.status,
            mark: scene.mark,
            note: scene.note,
            wait: scene.wait,
            task: scene.task,
            takes_marks: scene.takes_marks(),
            can_restore_scores: score.can_restore(),
            can_restore_history: saved.can_restore_history(),
            is_daily_due: saved.days.is_due(services.today),
            shared_goal: scene.shared_goal,
            clock: timer.clock(saved.settings.timer, &scene.round),
            problem: notices.on_show(),
            round: scene.round,
            settings: saved.settings,
            buttons: scene.buttons,
            comment: scene.comment,
            progress: scene.progress,
            tally: score.shown,
            streak: scoreboard.streak,
            best_streak: saved.best_streak,
            steps: scene.steps,
            link: scene.link,
            history: saved.history,
        }
    }

    /// The coach's sentences, in order.
    #[inline(never)]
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
        matches!(self.status, Status::Won | Status::Solved | Status::SetSolved(_))
            && self.mark.is_some_and(|mark| self.round.players.is_human(mark))
    }
}
