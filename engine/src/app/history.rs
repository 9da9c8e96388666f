//! The last ten finished rounds.

use super::round::Round;

const LENGTH: usize = 10;

/// The last ten finished rounds.
#[derive(Clone, Copy, Debug)]
pub struct History {
    count: usize,
    rounds: [Round; LENGTH],
}

impl History {
    pub(super) const EMPTY: Self = Self { count: 0, rounds: [Round::BLANK; LENGTH] };

    /// Newest first.
    #[inline(never)]
    pub fn rounds(&self) -> &[Round] {
        self.rounds.get(..self.count).unwrap_or_default()
    }

    /// The newest round, or a blank one whose number is zero.
    pub fn newest(&self) -> &Round {
        self.rounds().first().unwrap_or(&Round::BLANK)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    /// A round that two tabs played on differently is two rounds.
    fn lists(&self, round: &Round) -> bool {
        self.rounds().iter().any(|listed| listed.id == round.id && listed.game == round.game)
    }

    /// Puts a round that is being read below the others, unless it has no place there.
    pub(super) fn add_older(&mut self, round: &Round) -> Option<()> {
        if self.lists(round) {
            return None;
        }
        *self.rounds.get_mut(self.count)? = *round;
        self.count += 1;
        Some(())
    }

    /// Puts `round` on top with the next number. Returns false if it is listed already.
    pub(super) fn add(&mut self, round: &Round) -> bool {
        if self.lists(round) {
            return false;
        }
        let number = self.newest().number.saturating_add(1);
        self.rounds.copy_within(..LENGTH - 1, 1);
        self.rounds[0] = *round;
        (self.rounds[0].number, self.count) = (number, LENGTH.min(self.count + 1));
        true
    }

    /// Adds the rounds of `other` that are missing, but none that newer ones have pushed off the
    /// end of a list whose newest number is `newest`. Returns whether there were any.
    pub(super) fn merge(&mut self, other: &Self, newest: u32) -> bool {
        let mut has_grown = false;
        for round in other.rounds().iter().rev() {
            has_grown |= newest.saturating_sub(round.number) < LENGTH as u32 && self.add(round);
        }
        has_grown
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.rounds() == other.rounds()
    }
}
