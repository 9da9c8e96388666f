//! All that outlives the page.

use super::days::Days;
use super::event::News;
use super::history::History;
use super::ladder::Ladder;
use super::players::Players;
use super::round::Round;
use super::settings::{FirstMove, Settings};
use crate::Mark;
use crate::ai::Level;

#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub(super) struct Saved {
    /// Whether this tab has moved in `round` since that was last stored.
    pub has_moved: bool,
    pub settings: Settings,
    /// The id that any tab last gave to a round. It is only stirred into the next.
    pub last_id: u32,
    pub best_streak: u32,
    pub ladder: Ladder,
    pub days: Days,
    /// The real round. Its board and players are the chosen ones.
    pub round: Round,
    /// The unfinished round that Undo can bring back.
    pub abandoned: Option<Round>,
    pub history: History,
    /// What Clear History removed, until the player's next move in the real round.
    pub cleared: History,
}

impl Saved {
    pub const DEFAULT: Self = Self {
        has_moved: false,
        settings: Settings::DEFAULT,
        last_id: 0,
        best_streak: 0,
        ladder: Ladder::START,
        days: Days::NONE,
        round: Round::new(Round::BLANK.game, Players::against(Level::Medium, Mark::X)),
        abandoned: None,
        history: History::EMPTY,
        cleared: History::EMPTY,
    };

    pub fn choose_first_move(&mut self, choice: FirstMove) {
        let Self { settings, round, history, .. } = self;
        settings.alternate = choice == FirstMove::Alternate;
        let last_finished = if round.is_over() { round } else { history.newest() };
        settings.first = match choice {
            FirstMove::Always(mark) => mark,
            FirstMove::Alternate if last_finished.id != 0 => last_finished.game.first().other(),
            FirstMove::Alternate => settings.first,
        };
    }

    pub fn can_restore_history(&self) -> bool {
        !self.cleared.is_empty()
    }

    /// What comes back goes under the rounds that have ended meanwhile.
    pub fn clear_or_restore_history(&mut self) -> News {
        if self.can_restore_history() {
            self.history.restore(&self.cleared);
            self.cleared.forget();
            News::Recovered
        } else {
            self.cleared = self.history;
            self.history.clear();
            News::Cleared
        }
    }
}
