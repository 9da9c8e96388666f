//! An activity that covers the real round. Each duty is passed on to the one that it is.

use alloc::string::String;

use super::activities::{Activity, Exercise, LinkGame, Practice, Walk};
use super::event::Event;
use super::problem::NoPuzzle;
use super::scene::Scene;
use super::services::Services;

#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Layer {
    Practice(Practice),
    Walk(Walk),
    Exercise(Exercise),
    LinkGame(LinkGame),
}

impl Layer {
    pub fn is_line(&self) -> bool {
        matches!(self, Self::Walk(walk) if walk.is_line())
    }

    /// Writes its link, and on further lines whatever else it needs to go on from where it is. A
    /// walk writes nothing, and so gives way to what lies under it.
    pub fn write_bookmark(&self, text: &mut String) {
        match self {
            Self::Practice(practice) => practice.write_bookmark(text),
            Self::Walk(_) => {}
            Self::Exercise(exercise) => exercise.write_bookmark(text),
            Self::LinkGame(game) => game.write_bookmark(text),
        }
    }

    /// It has just been opened by the link of a bookmark, and `rest` is what follows that.
    pub fn resume(&mut self, rest: &[u8]) {
        match self {
            Self::Practice(_) | Self::Walk(_) => {}
            Self::Exercise(exercise) => {
                exercise.resume(rest);
            }
            Self::LinkGame(game) => game.resume(rest),
        }
    }
}

impl Activity for Layer {
    #[inline(never)]
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        match self {
            Self::Practice(practice) => practice.handle(event, services),
            Self::Walk(walk) => walk.handle(event, services),
            Self::Exercise(exercise) => exercise.handle(event, services),
            Self::LinkGame(game) => game.handle(event, services),
        }
    }

    #[inline(never)]
    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        match self {
            Self::Practice(practice) => practice.think(services),
            Self::Walk(walk) => walk.think(services),
            Self::Exercise(exercise) => exercise.think(services),
            Self::LinkGame(game) => game.think(services),
        }
    }

    #[inline(never)]
    fn describe(&self, scene: &mut Scene, services: &Services) {
        match self {
            Self::Practice(practice) => practice.describe(scene, services),
            Self::Walk(walk) => walk.describe(scene, services),
            Self::Exercise(exercise) => exercise.describe(scene, services),
            Self::LinkGame(game) => game.describe(scene, services),
        }
    }
}
