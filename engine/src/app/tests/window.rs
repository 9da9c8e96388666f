//! A tab with the browser's history around it, wired as the page wires it.

use super::*;

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// What the address has after its `#`.
    pub link: String,
    pub record: Option<String>,
}

/// The first entry is another page's, from which the player came.
#[derive(Debug)]
pub struct Entries {
    pub all: Vec<Entry>,
    pub at: usize,
    pub is_frame: bool,
    /// The steps back that the game has asked for, which the browser has yet to take.
    pub owed: usize,
}

impl Entries {
    fn push(&mut self, link: &str) {
        self.at += 1;
        self.all.truncate(self.at);
        self.all.push(Entry { link: link.to_owned(), record: None });
    }
}

impl Navigation for Entries {
    fn rewrite(&mut self, record: &str, keeps_link: bool) {
        let entry = &mut self.all[self.at];
        entry.record = Some(record.to_owned());
        if !keeps_link {
            entry.link.clear();
        }
    }

    fn add(&mut self) -> bool {
        if !self.is_frame {
            self.push("");
        }
        !self.is_frame
    }

    fn go_back(&mut self, count: u32) -> bool {
        assert!((count as usize) < self.at, "the game would leave its own page: {self:?}");
        if !self.is_frame {
            self.owed = count as usize;
        }
        !self.is_frame
    }
}

pub struct Window {
    pub tab: Tab,
    pub entries: Entries,
    /// The date, in days since 1970.
    pub day: u32,
}

/// 29 December 2026, a Tuesday, whose daily is number 363.
pub const TODAY: u32 = 20_816;

impl Window {
    /// A link on another page has been followed to the game.
    pub fn on(store: &Memory, link: &str, day: u32) -> Self {
        let mut entries = Entries { all: vec![Entry::default()], at: 0, is_frame: false, owed: 0 };
        entries.push(link);
        let mut window = Self { tab: Tab::on(store, 1), entries, day };
        window.reload();
        window
    }

    pub fn opening(link: &str) -> Self {
        Self::on(&Memory::default(), link, TODAY)
    }

    /// Sends an event, and lets the solver finish. A step back that it leads to is still owed.
    pub fn send_now(&mut self, event: Event<'_>) {
        self.tab.send(Event::Date(self.day)).send(event).app.navigate(&mut self.entries);
        self.tab.wait(0).app.navigate(&mut self.entries);
    }

    pub fn send(&mut self, event: Event<'_>) -> &mut Self {
        self.send_now(event);
        self.settle()
    }

    /// Lets the player act in the tab.
    pub fn with(&mut self, act: impl FnOnce(&mut Tab) -> &mut Tab) -> &mut Self {
        act(&mut self.tab);
        self.send(Event::OtherInput)
    }

    /// Takes the steps that the game has asked for.
    pub fn settle(&mut self) -> &mut Self {
        while self.entries.owed > 0 {
            self.entries.at -= std::mem::take(&mut self.entries.owed);
            self.follow_entry();
        }
        self
    }

    fn follow_entry(&mut self) {
        match self.entry().clone() {
            Entry { record: Some(record), .. } => self.send_now(Event::Revisit(&record)),
            Entry { link, .. } => self.send_now(Event::Address(&link)),
        }
    }

    pub fn entry(&self) -> &Entry {
        &self.entries.all[self.entries.at]
    }

    pub fn is_elsewhere(&self) -> bool {
        self.entries.at == 0
    }

    pub fn type_link(&mut self, link: &str) -> &mut Self {
        self.entries.push(link);
        self.follow_entry();
        self.settle()
    }

    pub fn reload(&mut self) -> &mut Self {
        self.tab.app = App::new(self.tab.store.clone(), 1 + self.tab.now as u32, self.tab.now);
        self.follow_entry();
        self.settle()
    }

    pub fn back(&mut self) -> &mut Self {
        self.entries.at -= 1;
        if self.is_elsewhere() {
            self.tab.send(Event::Away(true));
        } else {
            self.follow_entry();
        }
        self.settle()
    }

    /// From another page, the browser may have kept the game as it was.
    pub fn forward(&mut self, was_kept: bool) -> &mut Self {
        let was_elsewhere = self.is_elsewhere();
        self.entries.at += 1;
        if was_elsewhere && !was_kept {
            return self.reload();
        }
        if was_elsewhere {
            self.tab.send(Event::Away(false)).send(Event::Reload);
        }
        self.follow_entry();
        self.settle()
    }

    pub fn activity(&self) -> ActivityKind {
        self.tab.app.view().activity
    }

    /// All that a reload must keep of what is on the board.
    pub fn kept(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let View { activity, status, round, progress, .. } = self.tab.view();
        // The ladder's stars are the store's, and a climb is celebrated only once.
        let progress = progress.filter(|progress| !matches!(progress, Progress::Ladder { .. }));
        // Help means nothing in practice.
        let assisted = round.assisted && activity != ActivityKind::Practice;
        (
            activity,
            status,
            round.game,
            round.players.opponent(),
            round.is_humans_turn(),
            assisted,
            progress,
        )
    }
}
