//! Another go at a mistake in a review.

use super::attempt::{Attempt, Judgement};
use crate::Cell;
use crate::app::comment::Task;
use crate::app::event::Event;
use crate::app::players::Players;
use crate::app::round::Round;
use crate::app::scene::{Button, Scene};
use crate::app::services::Services;

#[derive(Clone, Copy)]
pub(super) struct Retry {
    attempt: Attempt,
    /// The move that was made.
    mistake: Cell,
}

impl Retry {
    /// Takes back the last move of `round`, and asks for a better one.
    pub fn new(round: &Round) -> Self {
        let mut round = *round;
        let mistake = round.game.undo().unwrap_or_default();
        round.give_to_mover();
        Self { attempt: Attempt::new(&round), mistake }
    }

    pub fn set_players(&mut self, players: Players) {
        self.attempt.play.round.players = players;
    }

    pub fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        let attempt = &mut self.attempt;
        let is_found = attempt.judgement == Judgement::Right && attempt.play.round.has_human_move();
        match event {
            // Once the better move is found, the position is played on freely.
            Event::Press(_) if is_found => attempt.play.handle(event, services),
            Event::Retry => {
                attempt.handle(event, services);
                services.is_advice_due = true;
            }
            _ => attempt.handle(event, services),
        }
    }

    pub fn think(&mut self, services: &mut Services) {
        // It asks only for the result, however slowly that comes.
        match self.attempt.judge(services) {
            Some(Judgement::Wrong) => self.attempt.judgement = Judgement::Wrong,
            Some(_) => self.attempt.judgement = Judgement::Right,
            None => {}
        }
        self.attempt.think(services);
    }

    pub fn describe(&self, scene: &mut Scene) {
        self.attempt.describe(scene, Button::Retry);
        let round = &self.attempt.play.round;
        scene.task = Task::Better { index: round.given, cell: self.mistake };
        let is_asking = self.attempt.has_failed() || round.moves_since_given() == 0;
        scene.buttons.show_if(Button::ShowAnswer, is_asking);
    }
}
