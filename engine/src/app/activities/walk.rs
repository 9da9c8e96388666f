//! A walk through the moves of a game: the review of a round, or a shown line of best play.

use super::interface::Activity;
use crate::Cell;
use crate::app::comment::{Task, Topic};
use crate::app::event::{Event, News};
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::services::Services;
use crate::app::steps::Steps;
use crate::app::view::{Lead, Mode, Note, Phase, Status, View};
use crate::coach::Claim;

/// What the board holds.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    /// The end, while the solver finds the step to open on.
    Opening,
    /// A step. If it is the player's mistake, the better move is kept from them.
    Step,
    /// The step before a mistake, with the better move.
    Answer,
    /// Moves of the player's own, after a step.
    WhatIf,
}

#[derive(Clone, Copy)]
pub struct Walk {
    /// The position on the board.
    round: Round,
    steps: Steps,
    showing: Showing,
    is_line: bool,
    /// Whether the round under review was lost on time.
    is_forfeit: bool,
    /// The move that was really made where a shown line starts.
    replaced: Option<Cell>,
}

impl Walk {
    /// The review of `played`, or else best play from so many moves into it.
    pub fn new(played: &Round, line_start: Option<usize>) -> Self {
        let mut round = Round::new(played.game, played.players);
        let start = line_start.unwrap_or_default();
        let replaced = played.game.moves().get(start).copied();
        if line_start.is_some() {
            round.game.rewind_to(start);
        }
        Self {
            steps: Steps::new(&round.game, start),
            round,
            showing: Showing::Opening,
            is_line: line_start.is_some(),
            is_forfeit: played.forfeit,
            replaced,
        }
    }

    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    fn show(&mut self, step: usize, showing: Showing, services: &mut Services) {
        let steps = &mut self.steps;
        (steps.step, self.showing) = (step.min(steps.length()), showing);
        self.round.game = steps.game;
        self.round.game.rewind_to(steps.start + steps.step);
        services.tell(News::Stepped);
        services.is_advice_due = true;
    }

    /// Whether `cell` holds the first of a shown line's numbers.
    fn is_next_in_line(&self, cell: Cell) -> bool {
        self.is_line
            && self.showing != Showing::WhatIf
            && self.steps.move_from(self.steps.step).is_some_and(|(_, next)| next == cell)
    }
}

impl Activity for Walk {
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        let step = self.steps.step;
        let (step, showing) = match *event {
            Event::StepTo(step) => (step, Showing::Step),
            // Back from a what-if is the step that it began at.
            Event::StepBy(..0) if self.showing == Showing::WhatIf => (step, Showing::Step),
            Event::StepBy(by) => (step.saturating_add_signed(by.into()), Showing::Step),
            Event::ShowAnswer => (step.saturating_sub(1), Showing::Answer),
            Event::Press(cell) if self.is_next_in_line(cell) => (step + 1, Showing::Step),
            Event::Press(cell) => {
                services.tell(News::Moved(self.round.board().turn(), cell));
                self.round.play(cell);
                return (self.showing, services.is_advice_due) = (Showing::WhatIf, true);
            }
            // The words stay, and the board only gains or loses the values.
            Event::ToggleCoach => return self.round.coach ^= true,
            _ => return,
        };
        self.show(step, showing, services);
    }

    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        while !self.steps.is_whole() {
            let Some(analysis) = services.analyses.request(self.steps.unsolved()) else {
                return Ok(());
            };
            self.steps.learn(analysis, self.is_line);
        }
        match self.showing {
            Showing::Opening if self.is_line => {
                (self.showing, services.is_advice_due) = (Showing::Step, true);
                services.tell(News::LineShown);
            }
            Showing::Opening => {
                self.show(self.steps.turning_point(self.is_forfeit), Showing::Step, services);
            }
            Showing::Step | Showing::Answer | Showing::WhatIf => {}
        }
        Ok(())
    }

    fn describe(&self, view: &mut View, _: &Services) {
        let Self { round, steps, showing, .. } = self;
        let (turn, last) = (round.board().turn(), (round.game.length() as u8).wrapping_sub(1));
        (view.round, view.phase, view.note) = (*round, Phase::Watching, Some(Note::Practice));
        (view.mode, view.task) = (if self.is_line { Mode::Line } else { Mode::Review }, Task::Look);
        (view.status, view.mark) = (Status::Step, (!round.is_over()).then_some(turn));
        view.lead = if steps.step < steps.length() { Lead::Step } else { Lead::Main };
        match (showing, steps.last_move()) {
            (Showing::WhatIf, _) => {
                return (view.status, view.topic) = (Status::WhatIf, Topic::Move(last));
            }
            (Showing::Answer, _) => {
                view.topic = Topic::Hint;
                view.comment.set_aside(turn, steps.move_from(steps.step).map(|(_, cell)| cell));
            }
            (Showing::Step, Some((mover, cell))) => {
                view.topic = Topic::Move(last);
                if steps.is_whole() && steps.turns_at(steps.step) && round.players.is_human(mover) {
                    // A press is another try, so the board is the mover's.
                    (view.task, view.lead) = (Task::Better { index: last, cell }, Lead::Retry);
                    view.mark = Some(mover);
                }
            }
            (Showing::Opening | Showing::Step, _) => {}
        }
        if self.is_line {
            view.task = Task::Watch;
            if let (0, Some(winner)) = (steps.step, steps.standing(0)) {
                view.status = Status::Line(winner);
                view.comment.set_aside(turn, self.replaced);
            }
        } else if self.is_forfeit && steps.step == steps.length() {
            view.comment.note(turn, Claim::TimeRanOut);
        }
    }
}
