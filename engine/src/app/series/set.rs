//! A set: six puzzles that are the same for everyone, and then a result.

use crate::app::scene::{Button, Note, Progress, Scene, Status};
use crate::app::services::Services;
use crate::app::tries::{SetTally, Tries};
use crate::puzzle::Set;

#[derive(Clone, Copy)]
pub struct SetPuzzle {
    pub set: Set,
    /// Its place in the set, from one.
    place: u8,
    /// How many puzzles the maker has given. After a reload it has to catch up.
    made: u8,
    tally: SetTally,
}

impl SetPuzzle {
    pub fn start(set: Set, services: &mut Services) -> Self {
        services.fixed_maker = set.maker();
        Self { set, place: 1, made: 0, tally: SetTally::CLEAN }
    }

    pub fn next(self) -> Self {
        Self { place: self.place + 1, ..self }
    }

    /// The maker has given a puzzle. Returns whether it is this one.
    pub fn takes_made(&mut self) -> bool {
        self.made += 1;
        self.made >= self.place
    }

    pub fn count(&mut self, tries: Tries) {
        self.tally.add(self.place, tries);
    }

    pub fn bookmark(&self) -> [u32; 3] {
        [self.place.into(), self.tally.misses.into(), self.tally.helps.into()]
    }

    pub fn resume(&mut self, [place, misses, helps]: [u32; 3]) {
        self.place = place as u8;
        self.tally = SetTally { misses: misses as u8, helps: helps as u8 };
    }

    pub fn describe(&self, scene: &mut Scene) {
        let Self { set, place, tally, .. } = *self;
        scene.progress = Some(Progress::Set { set, place, tally });
        if usize::from(place) >= Set::LENGTH && scene.status == Status::Solved {
            scene.status = Status::SetSolved(tally.clean());
            scene.note = Some(Note::SetFinished);
            scene.buttons.next = Some(Button::ShareResult);
        }
    }
}
