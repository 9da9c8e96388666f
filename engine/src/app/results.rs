//! What a finished round counts towards: the score, the streak and the history.

use super::saved::{HISTORY_LENGTH, Saved};
use super::{App, News, Phase, Round, Store};
use crate::{Mark, Outcome};

/// A scoreboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Rounds that X won.
    pub x: u32,
    /// Rounds that O won.
    pub o: u32,
    /// Rounds drawn.
    pub draws: u32,
}

impl<S: Store> App<S> {
    pub(super) fn tally_mut(&mut self) -> &mut Tally {
        if self.round().two_player { &mut self.between_friends } else { &mut self.against_ai }
    }

    /// Counts the real round, which has just ended.
    pub(super) fn count(&mut self, outcome: Outcome) {
        let tally = self.tally_mut();
        match outcome {
            Outcome::Win(Mark::X) => tally.x += 1,
            Outcome::Win(Mark::O) => tally.o += 1,
            Outcome::Draw => tally.draws += 1,
        }

        // Another tab may have added to the history or beaten the record since we last looked.
        self.storage.refresh(&mut self.saved);
        let Saved { round, history, best_streak, settings, .. } = &mut self.saved;
        if history.iter().all(|listed| listed.id != round.id) {
            let number = history.first().map_or(1, |newest| newest.number.saturating_add(1));
            history.truncate(HISTORY_LENGTH - 1);
            history.insert(0, Round { number, ..*round });
        }
        if settings.alternate {
            settings.first = round.game.first().other();
        }

        if round.two_player {
            return;
        }
        if outcome != Outcome::Win(Mark::X) {
            self.streak = 0;
        } else if !round.assisted {
            self.streak += 1;
            self.phase = Phase::Over { new_record: self.streak > *best_streak };
            *best_streak = self.streak.max(*best_streak);
        }
    }

    pub(super) fn clear_history(&mut self) {
        self.storage.refresh(&mut self.saved);
        self.saved.history.clear();
    }

    pub(super) fn erase(&mut self) {
        self.leave_practice();
        (self.saved, self.abandoned, self.streak) = Default::default();
        (self.bad_link, self.storage_problem) = (None, None);
        self.storage.erase();
        self.change_scene(News::Started);
    }
}
