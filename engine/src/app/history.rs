//! The last ten finished rounds, in a list that tabs can merge.
//!
//! Each round has an `order`, and the list is sorted by it. Clearing only notes the highest so far.
//! So a tab that still holds a cleared round cannot bring it back, and a later round is kept.

use super::round::Round;

const LENGTH: usize = 10;
/// Orders rise by two, which leaves a place for restored rounds just above the cleared ones.
const ORDER_GAP: u32 = 2;

/// The last ten finished rounds.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct History {
    /// Rounds up to this order have been cleared.
    pub(super) cleared: u32,
    count: usize,
    rounds: [Round; LENGTH],
}

impl History {
    pub(super) const EMPTY: Self = Self { cleared: 0, count: 0, rounds: [Round::BLANK; LENGTH] };

    /// Newest first.
    #[inline(never)]
    pub fn rounds(&self) -> &[Round] {
        self.rounds.get(..self.count).unwrap_or_default()
    }

    /// The newest round, or a blank one whose number is zero.
    #[inline(never)]
    pub fn newest(&self) -> &Round {
        self.rounds().first().unwrap_or(&Round::BLANK)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn lists(&self, id: u32) -> bool {
        self.rounds().iter().any(|round| round.id == id)
    }

    fn highest_order(&self) -> u32 {
        self.newest().order.max(self.cleared)
    }

    /// Empties this copy of the list. A merge can fill it again.
    pub(super) fn forget(&mut self) {
        self.count = 0;
    }

    /// Empties the list for good, in every tab.
    pub(super) fn clear(&mut self) {
        self.cleared = self.highest_order();
        self.forget();
    }

    /// Puts a round that has just ended on top.
    pub(super) fn add(&mut self, round: &Round) {
        self.insert(round, self.highest_order() + ORDER_GAP);
    }

    /// Brings back a list that was cleared, under the rounds that have ended since.
    pub(super) fn restore(&mut self, list: &Self) {
        for round in list.rounds() {
            self.insert(round, self.cleared + 1);
        }
    }

    /// Puts `round` in its place, unless it was cleared, is listed already or is too old.
    #[inline(never)]
    pub(super) fn insert(&mut self, round: &Round, order: u32) {
        let mut place = 0;
        for listed in self.rounds() {
            // A round that two tabs played on differently is two rounds.
            if listed.id == round.id && listed.game == round.game {
                return;
            }
            if listed.order >= order {
                place += 1;
            }
        }
        if order <= self.cleared || place >= LENGTH {
            return;
        }
        self.rounds.copy_within(place..LENGTH - 1, place + 1);
        if let Some(listed) = self.rounds.get_mut(place) {
            *listed = *round;
            listed.order = order;
        }
        self.count = LENGTH.min(self.count + 1);

        // Two tabs may each have given the same number.
        let mut below = 0;
        for index in (0..self.count).rev() {
            if let Some(listed) = self.rounds.get_mut(index) {
                below = listed.number.max(below + 1);
                listed.number = below;
            }
        }
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.rounds() == other.rounds()
    }
}
