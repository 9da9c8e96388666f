//! Looking for the right move, as a puzzle and a retry both ask. The solver judges each try; the
//! coach only describes it.

use super::play::Play;
use crate::Value;
use crate::app::event::Event;
use crate::app::round::Round;
use crate::app::scene::{Button, Scene, Status, Wait};
use crate::app::services::Services;

/// How the last try stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Judgement {
    /// All moves so far were right.
    Right,
    /// The solver has yet to say.
    Pending,
    /// It let the result go. It stays on the board until the player tries again.
    Wrong,
    /// The same, but it only wins too late.
    TooSlow,
    /// It completed the line, or holds the draw.
    Solved,
}

#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub play: Play,
    pub judgement: Judgement,
}

impl Attempt {
    pub fn new(round: &Round) -> Self {
        Self { play: Play::new(round), judgement: Judgement::Right }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.judgement, Judgement::Wrong | Judgement::TooSlow)
    }

    pub fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        match event {
            Event::Tick if self.judgement != Judgement::Right => {}
            // The words stay, and the board only gains or loses the values.
            Event::ToggleCoach => self.play.round.toggle_coach(),
            Event::Retry | Event::TryAgain => self.try_again(services),
            Event::Press(_) => {
                // A press on the board is another try, without the button for one.
                if self.has_failed() {
                    self.try_again(services);
                }
                self.judgement = Judgement::Pending;
                self.play.handle(event, services);
            }
            Event::Undo => {
                self.judgement = Judgement::Right;
                self.play.handle(event, services);
            }
            _ => self.play.handle(event, services),
        }
    }

    /// Unlike Undo, this leaves nothing to redo, and so is no help.
    fn try_again(&mut self, services: &mut Services) {
        self.judgement = Judgement::Right;
        self.play.handle(&Event::Undo, services);
        self.play.round.forget_undone();
    }

    /// The judgement that was pending, once the solver has it.
    pub fn judge(&self, services: &mut Services) -> Option<Judgement> {
        if self.judgement == Judgement::Pending { self.judge_last_move(services) } else { None }
    }

    /// Every move that does the task is right.
    pub fn judge_last_move(&self, services: &mut Services) -> Option<Judgement> {
        let game = &self.play.round.game;
        // A line needs no solver, so the news of the end never comes before its verdict.
        if !game.board().completed_lines().is_empty() {
            return Some(Judgement::Solved);
        }
        let before = services.analyses.request(game.board_at(game.length() - 1))?;
        let value = before.value(game.last_move()?)?;
        let best = before.best_value()?;
        Some(match value {
            _ if value.result() < best.result() => Judgement::Wrong,
            Value::Draw => Judgement::Solved,
            _ if value == best => Judgement::Right,
            _ => Judgement::TooSlow,
        })
    }

    pub fn think(&self, services: &mut Services) {
        if self.judgement == Judgement::Right {
            self.play.think(services);
        }
    }

    /// `again` is the button that takes a failed try back.
    pub fn describe(&self, scene: &mut Scene, again: Button) {
        self.play.describe(scene);
        match self.judgement {
            Judgement::Right => {}
            Judgement::Pending => scene.wait = Wait::Reply,
            Judgement::Wrong | Judgement::TooSlow => {
                let is_wrong = self.judgement == Judgement::Wrong;
                scene.status = if is_wrong { Status::NotQuite } else { Status::TooSlow };
                scene.mark = None;
                scene.wait = Wait::Look;
                scene.buttons.next = Some(again);
                scene.buttons.hide(Button::Undo);
            }
            Judgement::Solved => {
                scene.status = Status::Solved;
                scene.mark = Some(self.play.round.players.you);
                scene.wait = Wait::Nothing;
                scene.buttons.next = Some(Button::NextPuzzle);
                scene.buttons.hide(Button::Undo);
            }
        }
    }
}
