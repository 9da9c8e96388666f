//! The scores and the streak, which last only as long as the page.

use super::Round;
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

#[derive(Default)]
struct Score {
    shown: Tally,
    /// What Reset Scores removed, until the next move.
    removed: Option<Tally>,
}

#[derive(Default)]
pub(super) struct Scoreboard {
    against_ai: Score,
    between_friends: Score,
    /// Plain wins in a row against the AI.
    pub streak: u32,
}

impl Scoreboard {
    fn score(&self, round: &Round) -> &Score {
        if round.two_player { &self.between_friends } else { &self.against_ai }
    }

    fn score_mut(&mut self, round: &Round) -> &mut Score {
        if round.two_player { &mut self.between_friends } else { &mut self.against_ai }
    }

    /// The score between the players of `round`.
    pub fn tally(&self, round: &Round) -> &Tally {
        &self.score(round).shown
    }

    pub fn reset(&mut self, round: &Round) {
        *self.score_mut(round) = Score::default();
    }

    pub fn can_restore(&self, round: &Round) -> bool {
        self.score(round).removed.is_some()
    }

    pub fn reset_or_restore(&mut self, round: &Round) {
        let Score { shown, removed } = self.score_mut(round);
        match removed.take() {
            Some(tally) => *shown = tally,
            None if *shown == Tally::default() => {}
            None => *removed = Some(core::mem::take(shown)),
        }
    }

    pub fn forget_reset(&mut self) {
        (self.against_ai.removed, self.between_friends.removed) = (None, None);
    }

    /// Counts a round that has just ended. Returns whether it made the streak longer.
    pub fn count(&mut self, round: &Round, outcome: Outcome) -> bool {
        self.forget_reset();
        let tally = &mut self.score_mut(round).shown;
        *match outcome {
            Outcome::Win(Mark::X) => &mut tally.x,
            Outcome::Win(Mark::O) => &mut tally.o,
            Outcome::Draw => &mut tally.draws,
        } += 1;

        let won = outcome == Outcome::Win(Mark::X);
        if round.two_player || (won && round.assisted) {
            return false;
        }
        self.streak = if won { self.streak + 1 } else { 0 };
        won
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_wins_against_the_ai_lengthen_the_streak() {
        let (plain, win) = (Round::default(), Outcome::Win(Mark::X));
        let (mut assisted, mut friends) = (plain, plain);
        (assisted.assisted, friends.two_player) = (true, true);
        let mut scoreboard = Scoreboard::default();
        let rounds = [
            (plain, win),
            (assisted, win),
            (friends, Outcome::Draw),
            (plain, win),
            (assisted, Outcome::Draw),
        ];
        let streaks =
            rounds.map(|(round, outcome)| (scoreboard.count(&round, outcome), scoreboard.streak));
        assert_eq!(streaks, [(true, 1), (false, 1), (false, 1), (true, 2), (false, 0)]);
        assert_eq!(*scoreboard.tally(&plain), Tally { x: 3, o: 0, draws: 1 });
        assert_eq!(*scoreboard.tally(&friends), Tally { x: 0, o: 0, draws: 1 });
    }
}
