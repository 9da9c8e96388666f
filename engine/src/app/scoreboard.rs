//! The scores and the streak, which last only as long as the page.

use super::event::News;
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
}

/// The score between one pair of players.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub shown: Tally,
    /// What Reset Scores removed, until the player's next move in the real round.
    removed: Tally,
}

impl Score {
    pub fn can_restore(&self) -> bool {
        self.removed != Tally::ZERO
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

    pub fn score(&self, players: &Players) -> &Score {
        if players.two_player { &self.between_friends } else { &self.against_ai }
    }

    fn score_mut(&mut self, players: &Players) -> &mut Score {
        if players.two_player { &mut self.between_friends } else { &mut self.against_ai }
    }

    /// What comes back is added to the rounds that have ended meanwhile.
    pub fn reset_or_restore(&mut self, players: &Players) -> News {
        let score = self.score_mut(players);
        if score.can_restore() {
            score.shown.wins += score.removed.wins;
            score.shown.losses += score.removed.losses;
            score.shown.draws += score.removed.draws;
            score.removed = Tally::ZERO;
            News::Recovered
        } else {
            score.removed = score.shown;
            score.shown = Tally::ZERO;
            News::Cleared
        }
    }

    pub fn forget_reset(&mut self) {
        self.against_ai.removed = Tally::ZERO;
        self.between_friends.removed = Tally::ZERO;
    }

    /// Counts a round that has just ended.
    pub fn count(&mut self, round: &Round, outcome: Outcome) {
        let has_won = outcome == Outcome::Win(round.players.player_one());
        let tally = &mut self.score_mut(&round.players).shown;
        match outcome {
            Outcome::Win(_) if has_won => tally.wins += 1,
            Outcome::Win(_) => tally.losses += 1,
            Outcome::Draw => tally.draws += 1,
        }
        if round.players.two_player {
            return;
        }
        if !has_won {
            self.streak = 0;
        } else if !round.assisted {
            self.streak += 1;
        }
    }
}
