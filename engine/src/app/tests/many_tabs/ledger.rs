//! Which finished rounds the history must list, going by what each tab was seen to do.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Listed,
    Gone,
    /// It ended as another tab cleared the history, and neither could know of the other.
    Either,
}

#[derive(Debug)]
struct Entry {
    round: Round,
    fate: Fate,
    /// The periods in which it first and last ended. Within one, rounds may be listed in any order.
    periods: (u32, u32),
    /// Whether it was restored or finished again in this period.
    is_renewed: bool,
}

#[derive(Default)]
pub struct Ledger {
    entries: Vec<Entry>,
    /// How often the tabs have settled.
    period: u32,
    was_cleared: bool,
    /// Whether a tab has cleared a round that another had not yet heard of, in this period.
    is_contested: bool,
}

fn is_same(one: &Round, other: &Round) -> bool {
    (one.id, one.game) == (other.id, other.game)
}

fn lists(history: &History, round: &Round) -> bool {
    history.rounds().iter().any(|listed| is_same(listed, round))
}

impl Ledger {
    /// `is_informed` says that the tab could see all that the others had done. Returns whether the
    /// same round has ended before.
    pub fn finish(&mut self, round: &Round, is_informed: bool) -> bool {
        let now = self.period + 1;
        let Some(entry) = self.entries.iter_mut().find(|entry| is_same(&entry.round, round)) else {
            let fate = if self.is_contested && !is_informed { Fate::Either } else { Fate::Listed };
            self.entries.push(Entry {
                round: *round,
                fate,
                periods: (now, now),
                is_renewed: false,
            });
            return false;
        };
        if entry.fate != Fate::Listed {
            entry.fate = if is_informed { Fate::Listed } else { Fate::Either };
        }
        (entry.periods.1, entry.is_renewed) = (now, true);
        true
    }

    pub fn clear(&mut self, removed: &History, tabs: &[Tab], is_informed: bool) {
        for entry in self.entries.iter_mut().filter(|entry| entry.fate != Fate::Gone) {
            let is_sure = is_informed || (lists(removed, &entry.round) && !entry.is_renewed);
            entry.fate = if is_sure { Fate::Gone } else { Fate::Either };
        }
        let has_heard = |tab: &&Tab| tab.app.view().history.rounds().contains(removed.newest());
        // The tab that has just cleared it is the one that does not list it.
        let all_have_heard = tabs.iter().filter(has_heard).count() == tabs.len() - 1;
        self.is_contested |= !all_have_heard || self.was_cleared;
        self.was_cleared = true;
    }

    pub fn restore(&mut self, removed: &History, is_informed: bool) {
        for entry in self.entries.iter_mut().filter(|entry| lists(removed, &entry.round)) {
            entry.fate =
                if self.is_contested && !is_informed { Fate::Either } else { Fate::Listed };
            (entry.periods.0, entry.is_renewed) = (0, true);
        }
    }

    /// Every round is listed once, unless it was cleared or ten later ones have pushed it off.
    pub fn check(&mut self, history: &History) -> Result<(), String> {
        let rounds = history.rounds();
        let listed = || self.entries.iter().filter(|entry| lists(history, &entry.round));
        if listed().count() != rounds.len() {
            return Err(format!("a round is listed twice, or was erased: {rounds:?}"));
        }
        if !rounds.is_sorted_by(|newer, older| newer.number > older.number) {
            return Err(format!("the numbers do not rise: {rounds:?}"));
        }
        let oldest = listed().map(|entry| entry.periods.1).min().filter(|_| rounds.len() == 10);
        for entry in &mut self.entries {
            let is_pushed_off = oldest.is_some_and(|oldest| entry.periods.0 <= oldest);
            entry.is_renewed = false;
            entry.fate = match (entry.fate, lists(history, &entry.round)) {
                (Fate::Gone, true) => return Err(format!("a round came back: {entry:?}")),
                (Fate::Listed, false) if !is_pushed_off => {
                    return Err(format!("a round is lost: {entry:?}"));
                }
                (_, true) => Fate::Listed,
                (_, false) => Fate::Gone,
            };
        }
        (self.period, self.was_cleared, self.is_contested) = (self.period + 1, false, false);
        Ok(())
    }
}
