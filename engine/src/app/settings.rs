//! The player's choices that outlast a round.

use alloc::string::String;

use super::Style;
use crate::Mark;

const LONGEST_THEME: usize = 16;

/// Who starts each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstMove {
    /// The same mark every time.
    Always(Mark),
    /// It changes after each finished round.
    Alternate,
}

/// The choices that belong to no one round.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Empty until one is chosen.
    pub theme: String,
    /// Whether sound is off.
    pub muted: bool,
    /// Whether moves are timed.
    pub timer: bool,
    /// How Easy and Medium play.
    pub style: Style,
    /// Who starts the next round.
    pub(super) first: Mark,
    pub(super) alternate: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (theme, style, first) = Default::default();
        Self { theme, muted: false, timer: true, style, first, alternate: false }
    }
}

impl Settings {
    /// Who starts each round.
    pub fn first_move(&self) -> FirstMove {
        if self.alternate { FirstMove::Alternate } else { FirstMove::Always(self.first) }
    }

    /// Gives `None`, and changes nothing, unless the name is well formed.
    pub(super) fn set_theme(&mut self, name: &[u8]) -> Option<()> {
        if name.len() > LONGEST_THEME || !name.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        self.theme.clear();
        for &letter in name {
            self.theme.push(letter.into());
        }
        Some(())
    }
}
