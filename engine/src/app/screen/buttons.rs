//! Which buttons are on offer.

use super::{Note, Screen};
use crate::Size;
use crate::app::Event;
use crate::app::state::{Phase, Scene};

/// The state of the button that sends an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    /// It means nothing just now.
    Hidden,
    /// It would do nothing.
    Disabled,
    /// It can be pressed.
    Ready,
    /// It is a toggle or a choice, and is not chosen.
    Off,
    /// It is chosen.
    On,
}

/// What the main button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MainAction {
    /// Abandons the round.
    NewGame,
    /// Clears the finished round.
    PlayAgain,
    /// Leaves practice.
    BackToGame,
}

impl Screen<'_> {
    /// What the main button does.
    pub fn main_action(self) -> MainAction {
        match self.0.scene {
            Scene::Real if self.round().outcome().is_some() => MainAction::PlayAgain,
            Scene::Real => MainAction::NewGame,
            Scene::Practice | Scene::Review(_) => MainAction::BackToGame,
        }
    }

    /// The state of the button that sends `event`.
    pub fn offer(self, event: Event<'_>) -> Offer {
        let (state, round, settings) = (self.0, self.round(), self.settings());
        let chosen = |chosen: bool| if chosen { Offer::On } else { Offer::Off };
        let enabled = |enabled: bool| if enabled { Offer::Ready } else { Offer::Disabled };
        let shown = |shown: bool| if shown { Offer::Ready } else { Offer::Hidden };
        match event {
            Event::Undo | Event::Redo if self.is_fading() => Offer::Disabled,
            Event::Undo => enabled(state.can_take_back() || state.can_restore()),
            Event::Redo => enabled(round.can_redo()),
            Event::Hint => enabled(matches!(state.phase, Phase::Turn)),
            Event::Review => enabled(matches!(state.phase, Phase::Over { .. })),
            Event::ClearHistory => enabled(!self.history().is_empty()),
            Event::Retry | Event::ShowAnswer => shown(state.can_retry()),
            Event::TurnTimerOff => shown(self.note() == Some(Note::TimerCanBeTurnedOff)),
            Event::DismissProblem => shown(self.problem().is_some()),

            Event::ToggleCoach => chosen(round.coach),
            Event::Level(level) => chosen(round.opponent() == Some(level)),
            Event::ToggleTwoPlayer => chosen(round.two_player),
            Event::ToggleSize => chosen(round.game.size() == Size::Five),
            Event::FirstMove(first) => chosen(settings.first_move() == first),
            Event::Style(style) => chosen(settings.style == style),
            Event::ToggleMute => chosen(settings.muted),
            Event::ToggleTimer => chosen(settings.timer),

            Event::Tick
            | Event::Away(_)
            | Event::StoreChanged
            | Event::OtherInput
            | Event::Press(_)
            | Event::MainButton
            | Event::ReviewEntry(_)
            | Event::StepTo(_)
            | Event::StepBy(_)
            | Event::Address(_)
            | Event::Paste(_)
            | Event::Theme(_)
            | Event::ResetScores
            | Event::Erase
            | Event::ReadBoard
            | Event::RepeatLastMove => Offer::Ready,
        }
    }
}
