//! The player's choices that outlast a round.

use crate::Mark;
use crate::ai::Style;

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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    theme: [u8; LONGEST_THEME],
    theme_length: usize,
    /// Whether sound is off.
    pub muted: bool,
    /// Whether moves are timed.
    pub timer: bool,
    /// How Easy and Medium play.
    pub style: Style,
    /// The human's mark against the AI.
    pub you: Mark,
    /// Who starts the next round.
    pub(super) first: Mark,
    pub(super) alternate: bool,
}

impl Settings {
    pub(super) const DEFAULT: Self = Self {
        theme: [0; LONGEST_THEME],
        theme_length: 0,
        muted: false,
        timer: true,
        style: Style::Mixed,
        you: Mark::X,
        first: Mark::X,
        alternate: false,
    };

    /// Who starts each round.
    pub fn first_move(&self) -> FirstMove {
        if self.alternate { FirstMove::Alternate } else { FirstMove::Always(self.first) }
    }

    /// The theme's name, in lower-case ASCII. It is empty until one is chosen.
    pub fn theme(&self) -> &[u8] {
        self.theme.get(..self.theme_length).unwrap_or_default()
    }

    /// Gives `None`, and changes nothing, unless the name is well formed.
    pub(super) fn set_theme(&mut self, name: &[u8]) -> Option<()> {
        let mut theme = [0; LONGEST_THEME];
        for (index, letter) in name.iter().enumerate() {
            if !letter.is_ascii_lowercase() {
                return None;
            }
            *theme.get_mut(index)? = *letter;
        }
        self.theme = theme;
        self.theme_length = name.len();
        Some(())
    }
}
