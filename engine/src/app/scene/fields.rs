//! The scene itself.

use super::buttons::Buttons;
use super::status::{ActivityKind, Note, Progress, Status, Wait};
use crate::Mark;
use crate::app::analyses::Analyses;
use crate::app::comment::{Comment, Situation, Task, Topic};
use crate::app::formats::{Link, Opens};
use crate::app::goal::Goal;
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::steps::Steps;

/// The board as the activity on top has set it. A field that the view also has is explained there.
// In this order, the fields that are used most have the shortest addresses in the wasm.
#[repr(C)]
pub struct Scene {
    pub activity: ActivityKind,
    pub status: Status,
    pub mark: Option<Mark>,
    pub note: Option<Note>,
    pub wait: Wait,
    pub topic: Topic,
    pub task: Task,
    /// Whether the clock applies to this turn.
    pub is_timed: bool,
    pub shared_goal: Option<Result<Goal, NoPuzzle>>,
    pub buttons: Buttons,
    pub progress: Option<Progress>,
    pub round: Round,
    pub comment: Comment,
    pub steps: Option<Steps>,
    pub link: Link,
}

impl Scene {
    pub const BLANK: Self = Self {
        activity: ActivityKind::RealRound,
        status: Status::Turn,
        mark: None,
        note: None,
        wait: Wait::Move,
        topic: Topic::Position,
        task: Task::Play,
        is_timed: false,
        shared_goal: None,
        buttons: Buttons::HIDDEN,
        progress: None,
        round: Round::BLANK,
        comment: Comment::SILENT,
        steps: None,
        link: Link { round: Round::BLANK, opens: Opens::Position },
    };

    /// Whether a press on an empty cell would place a mark.
    pub fn takes_marks(&self) -> bool {
        matches!(self.wait, Wait::Move | Wait::Look) && !self.round.is_over()
    }

    /// Has the coach comment on it. Returns false if the coach must wait for the solver.
    pub fn add_comment(&mut self, analyses: &mut Analyses) -> bool {
        let situation = Situation {
            round: &self.round,
            topic: self.topic,
            task: self.task,
            takes_marks: self.takes_marks(),
        };
        self.comment.compose(&situation, analyses).is_some()
    }
}
