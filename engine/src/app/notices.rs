//! The problems on show. Each kind has its own place, so that neither hides the other for good.

use super::problem::Problem;

pub(super) struct Notices {
    pub of_link: Option<Problem>,
    pub of_storage: Option<Problem>,
    /// Whether the player has played on since the storage problem was shown.
    is_read: bool,
}

impl Notices {
    pub const NONE: Self = Self { of_link: None, of_storage: None, is_read: false };

    pub fn on_show(&self) -> Option<Problem> {
        self.of_link.or(self.of_storage)
    }

    pub fn show_storage_problem(&mut self, problem: Problem) {
        self.of_storage = Some(problem);
        self.is_read = false;
    }

    /// The player has moved on from any link that failed.
    pub fn note_play(&mut self) {
        self.of_link = None;
        self.is_read = true;
    }

    /// A notice has the place of the coach's words, so an old one gives way to new ones.
    pub fn note_advice(&mut self) {
        if self.is_read {
            self.of_storage = None;
        }
    }

    pub fn dismiss(&mut self) {
        if self.of_link.is_some() {
            self.of_link = None;
        } else {
            self.of_storage = None;
        }
    }
}
