//! Keeps the learner in a store that other tabs share, and that may refuse or hold anything.

use alloc::string::String;

use engine::{Cells, Game, Rng};

use super::learner::Memory;
use super::{Learner, Point, Teacher, format};

/// So many games with one teacher show what it teaches.
pub const FAIR_TRIAL: u32 = 300;

/// One stored text.
pub trait Store {
    /// The text, which is empty if there is none. `None` if the store refuses.
    fn read(&self) -> Option<String>;
    /// Replaces the text, and returns whether it could.
    fn write(&mut self, text: &str) -> bool;
}

/// Something about the store that the pupil is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Nothing is being saved, because the store refuses.
    Refused,
    /// Nothing is being saved, because the text is of a version that this build does not know.
    Newer,
    /// A part of the text was lost, and the rest kept.
    Damaged,
}

/// How the trial of the chosen teacher stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// Another teacher has had a hand in the learner.
    Mixed,
    /// It has taught no game yet.
    NotBegun,
    /// It has taught fewer than [`FAIR_TRIAL`].
    Begun,
    /// It has taught enough to judge by.
    Fair,
}

/// What outlasts the learner's forgetting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notebook {
    /// The teacher that it trains against.
    pub teacher: Teacher,
    /// For each teacher, how the last learner stood that no other had taught, and after how many
    /// of its lessons.
    pub results: [Option<Point>; 3],
}

/// The learner and its notebook. Each change starts from what is stored, and is then stored.
pub struct Keeper<S> {
    learner: Learner,
    notebook: Notebook,
    /// What "Forget" took, until the learner next learns.
    forgotten: Option<Memory>,
    trouble: Option<Trouble>,
    store: S,
    /// The stored text, as last read or written. While it stays so, memory is at least as new.
    seen: String,
}

impl<S: Store> Keeper<S> {
    /// Opens what is in the store.
    pub fn new(store: S) -> Self {
        let (learner, notebook, seen) = Default::default();
        let mut keeper = Self { learner, notebook, forgotten: None, trouble: None, store, seen };
        keeper.refresh();
        keeper
    }

    /// The learner.
    pub fn learner(&self) -> &Learner {
        &self.learner
    }

    /// The chosen teacher, and what each has taught.
    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    /// How the trial of the chosen teacher stands.
    pub fn trial(&self) -> Trial {
        let teacher = self.notebook.teacher;
        match teacher.of(self.learner.lessons()) {
            _ if self.learner.has_met_others(teacher) => Trial::Mixed,
            0 => Trial::NotBegun,
            1..FAIR_TRIAL => Trial::Begun,
            _ => Trial::Fair,
        }
    }

    /// What is wrong with the store, if anything.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Whether [`Self::forget`] would now take forgetting back.
    pub fn can_restore(&self) -> bool {
        self.forgotten.is_some()
    }

    /// Takes up what another tab has stored or erased.
    pub fn refresh(&mut self) {
        match self.store.read() {
            None => self.trouble = Some(Trouble::Refused),
            Some(text) if text == self.seen => {}
            Some(text) => {
                let known = (self.learner.forget(), self.notebook);
                self.notebook = Notebook::default();
                self.trouble = format::read(&text, &mut self.learner, &mut self.notebook).err();
                if self.trouble == Some(Trouble::Newer) {
                    (self.learner.memory, self.notebook) = known;
                }
                if text.is_empty() || self.learner.memory.games > 0 {
                    self.forgotten = None;
                }
                self.seen = text;
            }
        }
    }

    /// Chooses the teacher.
    pub fn choose(&mut self, teacher: Teacher) {
        self.refresh();
        self.notebook.teacher = teacher;
        self.save();
    }

    /// Plays games against the chosen teacher.
    pub fn train(&mut self, games: u32, rng: &mut Rng) {
        self.refresh();
        let teacher = self.notebook.teacher;
        self.learner.train(teacher, games, rng);
        if !self.learner.has_met_others(teacher) {
            let result =
                Point { games: teacher.of(self.learner.lessons()), ..self.learner.present() };
            let noted = teacher.of(self.notebook.results.each_mut());
            // A finished trial stays until the next one is finished too.
            if noted.is_none_or(|noted| result.games >= noted.games.min(FAIR_TRIAL)) {
                *noted = Some(result);
            }
        }
        self.forgotten = None;
        self.save();
    }

    /// Learns from a finished game against the pupil. Returns its moves that emptied a box.
    pub fn learn(&mut self, game: &Game) -> Cells {
        self.refresh();
        let emptied = self.learner.learn(game);
        self.forgotten = None;
        self.save();
        emptied
    }

    /// Puts every box back as it began, or takes that back.
    pub fn forget(&mut self) {
        let restores = self.can_restore();
        self.refresh();
        match self.forgotten.take() {
            Some(memory) => self.learner.memory = memory,
            None if restores => {}
            None => self.forgotten = Some(self.learner.forget()),
        }
        self.save();
    }

    fn save(&mut self) {
        if self.trouble == Some(Trouble::Newer) {
            return;
        }
        let text = format::write(&self.learner, &self.notebook);
        self.trouble = Some(Trouble::Refused);
        if self.store.write(&text) {
            self.trouble = None;
            self.seen = text;
        }
    }
}
