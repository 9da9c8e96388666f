//! A walk through the moves of a game: the review of a round, or a shown line of best play.

use super::interface::Activity;
use super::retry::Retry;
use crate::Cell;
use crate::app::comment::{Task, Topic};
use crate::app::event::{Event, News};
use crate::app::players::Players;
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::scene::{ActivityKind, Button, Note, Scene, Status, Wait};
use crate::app::services::Services;
use crate::app::steps::Steps;
use crate::coach::{Claim, Remark};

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
#[repr(C)]
pub struct Walk {
    /// The position on the board.
    round: Round,
    steps: Steps,
    showing: Showing,
    is_line: bool,
    /// Whether the round under review was lost on time.
    is_forfeit: bool,
    /// Where a shown line starts, if not in the position that it has covered.
    preface: Option<Remark>,
    /// While there is one, it has the board. A step ends it.
    retry: Option<Retry>,
}

impl Walk {
    /// The review of `played`, or else best play from so many moves into it.
    pub fn new(played: &Round, line_start: Option<usize>) -> Self {
        let mut round = Round::new(played.game, played.players);
        // In a retry, the AI stands in for a friend who is not here.
        round.players.by_link = false;
        let start = line_start.unwrap_or_default();
        let replaced = played.game.moves().get(start).copied();
        if line_start.is_some() {
            round.game.rewind_to(start);
        }
        let mover = round.board().turn();
        Self {
            steps: Steps::new(&round.game, start),
            round,
            showing: Showing::Opening,
            is_line: line_start.is_some(),
            is_forfeit: played.forfeit,
            preface: replaced.map(|cell| Remark { mover, cell, claim: Claim::InsteadOf }),
            retry: None,
        }
    }

    /// Has a new line start one move later, after `cell`.
    pub fn suppose(&mut self, cell: Cell) {
        let mover = self.round.board().turn();
        self.preface = Some(Remark { mover, cell, claim: Claim::After });
        self.round.play(cell);
        self.steps = Steps::new(&self.round.game, self.round.game.length());
    }

    pub fn is_line(&self) -> bool {
        self.is_line
    }

    /// Whether it asks for a better move. That task outlasts a change of players.
    pub fn has_task(&self) -> bool {
        self.retry.is_some()
    }

    pub fn set_players(&mut self, players: Players, services: &mut Services) {
        if let Some(retry) = &mut self.retry {
            retry.set_players(players);
            services.begin_turn();
        }
    }

    fn show(&mut self, step: usize, showing: Showing, services: &mut Services) {
        let steps = &mut self.steps;
        steps.step = step.min(steps.length());
        self.showing = showing;
        self.retry = None;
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

    /// Whether the step on show is a human's mistake, whose better move is kept from them.
    fn is_at_mistake(&self) -> bool {
        let steps = &self.steps;
        self.showing == Showing::Step
            && steps.is_whole()
            && steps.turns_at(steps.step)
            && self.round.players.is_human(self.round.board().turn().other())
    }

    fn press(&mut self, cell: Cell, services: &mut Services) {
        if self.is_next_in_line(cell) {
            self.show(self.steps.step + 1, Showing::Step, services);
        } else if self.is_at_mistake() {
            // A press on the board is a retry, without the button for one.
            self.retry.insert(Retry::new(&self.round)).handle(&Event::Press(cell), services);
        } else {
            services.tell(News::Moved(self.round.board().turn(), cell));
            services.is_advice_due = true;
            self.round.play(cell);
            self.showing = Showing::WhatIf;
        }
    }

    fn describe_step(&self, scene: &mut Scene) {
        let Self { round, steps, .. } = self;
        let turn = round.board().turn();
        let last = (round.game.length() as u8).saturating_sub(1);
        scene.round = *round;
        scene.wait = Wait::Look;
        scene.task = Task::Look;
        scene.status = Status::Step;
        scene.mark = (!round.is_over()).then_some(turn);
        scene.buttons.next =
            Some(if steps.step < steps.length() { Button::NextStep } else { Button::Main });
        match (self.showing, steps.last_move()) {
            (Showing::WhatIf, _) => {
                scene.status = Status::WhatIf;
                scene.topic = Topic::Move(last);
                return;
            }
            (Showing::Answer, _) => {
                scene.topic = Topic::Hint;
                if let Some((_, played)) = steps.move_from(steps.step) {
                    scene.comment.add(turn, played, Claim::InsteadOf);
                }
            }
            (Showing::Step, Some((mover, cell))) => {
                scene.topic = Topic::Move(last);
                if self.is_at_mistake() {
                    scene.task = Task::Better { index: last, cell };
                    // A press is another try, so the board is the mover's.
                    scene.mark = Some(mover);
                    scene.buttons.next = Some(Button::Retry);
                    scene.buttons.show(Button::ShowAnswer);
                }
            }
            (Showing::Opening | Showing::Step, _) => {}
        }
        if self.is_line {
            scene.task = Task::Watch;
            if steps.step == 0
                && let Some(winner) = steps.standing(0)
            {
                scene.status = Status::Line(winner);
                if let Some(Remark { mover, cell, claim }) = self.preface {
                    scene.comment.add(mover, cell, claim);
                }
            }
        } else if self.is_forfeit && steps.step == steps.length() {
            scene.comment.note(turn, Claim::TimeRanOut);
        }
    }
}

impl Activity for Walk {
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        let step = self.steps.step;
        match (*event, &mut self.retry) {
            (Event::StepTo(step), _) => self.show(step, Showing::Step, services),
            // Back from a what-if is the step that it began at.
            (Event::StepBy(..0), _) if self.showing == Showing::WhatIf => {
                self.show(step, Showing::Step, services);
            }
            (Event::StepBy(by), _) => {
                self.show(step.saturating_add_signed(by.into()), Showing::Step, services);
            }
            (Event::ShowAnswer, _) => self.show(step.saturating_sub(1), Showing::Answer, services),
            (_, Some(retry)) => retry.handle(event, services),
            (Event::Retry, None) => {
                self.retry = Some(Retry::new(&self.round));
                services.is_advice_due = true;
            }
            (Event::Press(cell), None) => self.press(cell, services),
            // The words stay, and the board only gains or loses the values.
            (Event::ToggleCoach, None) => self.round.toggle_coach(),
            _ => {}
        }
    }

    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        if let Some(retry) = &mut self.retry {
            retry.think(services);
        }
        while !self.steps.is_whole() {
            let Some(analysis) = services.analyses.request(self.steps.unsolved()) else {
                return Ok(());
            };
            self.steps.learn(analysis, self.is_line);
        }
        match self.showing {
            Showing::Opening if self.is_line => {
                self.showing = Showing::Step;
                services.is_advice_due = true;
                services.tell(News::LineShown);
            }
            Showing::Opening => {
                self.show(self.steps.turning_point(self.is_forfeit), Showing::Step, services);
            }
            Showing::Step | Showing::Answer | Showing::WhatIf => {}
        }
        Ok(())
    }

    fn describe(&self, scene: &mut Scene, _: &Services) {
        match &self.retry {
            Some(retry) => retry.describe(scene),
            None => self.describe_step(scene),
        }
        scene.activity = if self.is_line { ActivityKind::Line } else { ActivityKind::Review };
        scene.note = Some(Note::Practice);
        scene.steps = Some(self.steps);
        scene.buttons.show(Button::NextStep);
        scene.buttons.show(Button::Coach);
        scene.buttons.show(Button::AsPuzzle);
        scene.buttons.show_if(Button::Setup, !self.is_line);
        scene.buttons.show_if(Button::ShowMe, !matches!(scene.task, Task::Watch));
    }
}
