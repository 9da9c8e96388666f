//! Practice: a position from a link, a review or a finished round, played on without being counted.

use alloc::string::String;

use super::interface::Activity;
use super::play::Play;
use crate::app::event::Event;
use crate::app::formats::{Link, Opens};
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::scene::{ActivityKind, Note, Scene};
use crate::app::services::Services;

#[derive(Clone, Copy)]
pub struct Practice {
    play: Play,
    note: Note,
}

impl Practice {
    pub fn new(round: &Round, note: Note) -> Self {
        Self { play: Play::new(round), note }
    }

    pub fn write_bookmark(&self, text: &mut String) {
        Link { round: self.play.round, opens: Opens::Position }.write(text);
    }
}

impl Activity for Practice {
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        self.play.handle(event, services);
    }

    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        self.play.think(services);
        Ok(())
    }

    fn describe(&self, scene: &mut Scene, _: &Services) {
        self.play.describe(scene);
        self.play.offer_free_play(&mut scene.buttons);
        scene.activity = ActivityKind::Practice;
        scene.note = Some(self.note);
    }
}
