//! Practice: a position from a link, a review or a finished round, played on without being counted.

use super::interface::Activity;
use super::play::Play;
use crate::app::event::Event;
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::services::Services;
use crate::app::view::{Mode, Note, View};

#[derive(Clone, Copy)]
pub struct Practice(Play);

impl Practice {
    pub fn new(round: &Round) -> Self {
        Self(Play::new(round))
    }
}

impl Activity for Practice {
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        self.0.handle(event, services);
    }

    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        self.0.think(services);
        Ok(())
    }

    fn describe(&self, view: &mut View, _: &Services) {
        self.0.describe(view);
        (view.mode, view.note) = (Mode::Practice, Some(Note::Practice));
    }
}
