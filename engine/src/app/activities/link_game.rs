//! A game with a friend at another device. Nothing holds it but the link, which they pass to and fro.

use alloc::string::String;

use super::interface::Activity;
use super::play::Play;
use crate::app::event::{Event, News};
use crate::app::formats::{Link, Opens, read_numbers, write_numbers};
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::scene::{ActivityKind, Button, Note, Scene, Wait};
use crate::app::services::Services;
use crate::names::push_char;

/// The number in a bookmark: whether the friend is to move.
const BOOKMARK_KEYS: &str = "waits ";

#[derive(Clone, Copy)]
pub struct LinkGame {
    play: Play,
}

impl LinkGame {
    /// Whoever opens a link plays the side to move.
    pub fn new(received: &Round) -> Self {
        let mut round = Round::new(received.game, received.players);
        round.players.two_player = false;
        round.players.by_link = true;
        round.give_to_mover();
        Self { play: Play::new(&round) }
    }

    /// Whether the player has moved, or has let the friend start a rematch.
    fn waits(&self) -> bool {
        !self.play.round.is_humans_turn()
    }

    pub fn write_bookmark(&self, text: &mut String) {
        Link { round: self.play.round, opens: Opens::LinkGame }.write(text);
        push_char(text, '\n');
        write_numbers(text, BOOKMARK_KEYS, &[self.waits().into()]);
    }

    /// The link alone would hand the player their friend's turn.
    pub fn resume(&mut self, text: &[u8]) {
        if read_numbers(text, BOOKMARK_KEYS) != Some([0]) {
            let round = &mut self.play.round;
            round.players.you = round.players.you.other();
            round.given = round.given.saturating_sub(1);
        }
    }
}

impl Activity for LinkGame {
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        match event {
            Event::Press(_) | Event::Undo => self.play.handle(event, services),
            Event::Rematch => {
                let round = &mut self.play.round;
                round.restart(round.game.size(), round.game.first().other());
                services.change_position(News::PracticeBegan);
            }
            _ => {}
        }
    }

    fn think(&mut self, _: &mut Services) -> Result<(), NoPuzzle> {
        Ok(())
    }

    fn describe(&self, scene: &mut Scene, _: &Services) {
        self.play.describe(scene);
        scene.activity = ActivityKind::LinkGame;
        scene.note = Some(Note::LinkGame);
        scene.link.opens = Opens::LinkGame;
        if self.play.round.is_over() {
            scene.buttons.show(Button::Review);
            scene.buttons.show(Button::Rematch);
            scene.buttons.next = Some(Button::Rematch);
        }
        if self.waits() {
            scene.wait = Wait::Nothing;
            scene.note = Some(Note::LinkToSend);
            scene.buttons.next = Some(Button::SendMove);
        }
    }
}
