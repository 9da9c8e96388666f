//! The scores and the streak, which last only as long as the page.

use super::players::Players;
use super::round::Round;
use crate::Outcome;

/// A scoreboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Rounds won by [`Players::player_one`].
    pub wins: u32,
    /// Rounds won by the other side.
    pub losses: u32,
    /// Rounds drawn.
    pub draws: u32,
}

impl Tally {
    pub(super) const ZERO: Self = Self { wins: 0, losses: 0, draws: 0 };

    fn is_zero(&self) -> bool {
        self.wins | self.losses | self.draws == 0
    }
}

/// The score between one pair of players.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub shown: Tally,
    /// What Reset Scores removed, until the player's next move.
    removed: Tally,
}

impl Score {
    pub fn can_restore(&self) -> bool {
        !self.removed.is_zero()
    }

    /// What comes back is added to the rounds that have ended meanwhile.
    pub fn reset_or_restore(&mut self) {
        let Self { shown, removed } = self;
        if removed.is_zero() {
            (*removed, *shown) = (*shown, Tally::ZERO);
        } else {
            shown.wins += removed.wins;
            shown.losses += removed.losses;
            shown.draws += removed.draws;
            *removed = Tally::ZERO;
        }
    }
}

pub(super) struct Scoreboard {
    against_ai: Score,
    between_friends: Score,
    /// Plain wins in a row against the AI.
    pub streak: u32,
}

impl Scoreboard {
    pub const EMPTY: Self = {
        let zero = Score { shown: Tally::ZERO, removed: Tally::ZERO };
        Self { against_ai: zero, between_friends: zero, streak: 0 }
    };

    pub fn score(&mut self, players: &Players) -> &mut Score {
        if players.two_player { &mut self.between_friends } else { &mut self.against_ai }
    }

    pub fn forget_reset(&mut self) {
        (self.against_ai.removed, self.between_friends.removed) = (Tally::ZERO, Tally::ZERO);
    }

    /// Counts a round that has just ended.
    pub fn count(&mut self, round: &Round, outcome: Outcome) {
        let won = outcome == Outcome::Win(round.players.player_one());
        let tally = &mut self.score(&round.players).shown;
        *match outcome {
            _ if won => &mut tally.wins,
            Outcome::Win(_) => &mut tally.losses,
            Outcome::Draw => &mut tally.draws,
        } += 1;
        if !round.players.two_player {
            self.streak = if won { self.streak + u32::from(!round.assisted) } else { 0 };
        }
    }
}
