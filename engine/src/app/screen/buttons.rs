//! Which buttons are on offer.

use super::{Mode, Note, Screen};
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
    /// It is the one to press next.
    Next,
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
    /// Leaves a shown line for the practice that lies under it.
    Back,
}

/// What the player should turn to next.
#[derive(Clone, Copy, PartialEq)]
pub enum Lead {
    /// A move, their own or the AI's.
    Board,
    /// The main button.
    Main,
    /// Review.
    Review,
    /// Retry, or in a puzzle Try again.
    Retry,
    /// The next step.
    Step,
    /// Next puzzle.
    NextPuzzle,
}

impl Screen<'_> {
    /// What the main button does.
    pub fn main_action(self) -> MainAction {
        match self.0.scene {
            Scene::Real if self.round().outcome().is_some() => MainAction::PlayAgain,
            Scene::Real => MainAction::NewGame,
            Scene::Line(_) if !self.0.is_line_over_real_round() => MainAction::Back,
            Scene::Practice | Scene::Review(_) | Scene::Line(_) | Scene::Puzzle(_) => {
                MainAction::BackToGame
            }
        }
    }

    /// Whether Reset Scores has just been pressed, and so offers to bring them back.
    pub fn can_restore_scores(self) -> bool {
        self.0.scoreboard.can_restore(self.round())
    }

    /// The same for Clear History.
    pub fn can_restore_history(self) -> bool {
        self.history().is_empty() && !self.0.cleared_history.is_empty()
    }

    /// What the player should turn to next.
    pub fn lead(self) -> Lead {
        match (self.0.phase, self.walk()) {
            (Phase::Watching, _) if self.0.invites_retry() => Lead::Retry,
            (Phase::Watching, Some(walk)) if walk.step < walk.length() => Lead::Step,
            (Phase::Over { .. }, _) if self.0.puzzle().is_some() => Lead::NextPuzzle,
            (Phase::Over { .. }, _) if self.note() == Some(Note::WorthReviewing) => Lead::Review,
            (Phase::Watching | Phase::Over { .. }, _) => Lead::Main,
            (Phase::Turn | Phase::Reply { .. } | Phase::Fading { .. } | Phase::Preparing, _) => {
                Lead::Board
            }
        }
    }

    /// The state of the button that sends `event`.
    pub fn offer(self, event: Event<'_>) -> Offer {
        let (state, round, settings) = (self.0, self.round(), self.settings());
        let (mode, lead) = (self.mode(), self.lead());
        let is_over = matches!(state.phase, Phase::Over { .. });
        let chosen = |chosen: bool| if chosen { Offer::On } else { Offer::Off };
        let enabled = |enabled: bool| if enabled { Offer::Ready } else { Offer::Disabled };
        let shown = |shown: bool| if shown { Offer::Ready } else { Offer::Hidden };
        let next = |is_next: bool| if is_next { Offer::Next } else { Offer::Hidden };
        let (is_puzzle, is_watching) =
            (mode == Mode::Puzzle, matches!(state.phase, Phase::Watching));
        match event {
            Event::MainButton if lead == Lead::Main => Offer::Next,
            Event::Review if lead == Lead::Review => Offer::Next,
            Event::StepBy(1) if lead == Lead::Step => Offer::Next,
            Event::Retry if lead == Lead::Retry => next(!is_puzzle),
            Event::TryAgain => next(lead == Lead::Retry && is_puzzle),
            Event::NextPuzzle => next(lead == Lead::NextPuzzle),

            Event::Undo | Event::Hint if is_watching || (is_puzzle && is_over) => Offer::Hidden,
            Event::Redo | Event::Hint | Event::Review if self.walk().is_some() => Offer::Hidden,
            Event::Level(_) | Event::ToggleTwoPlayer | Event::ToggleSize | Event::Puzzles
                if is_puzzle || mode == Mode::Line =>
            {
                Offer::Hidden
            }
            Event::Redo | Event::ToggleCoach | Event::ToggleShareAsPuzzle if is_puzzle => {
                Offer::Hidden
            }
            Event::Easier | Event::Harder if self.ladder().is_none() => Offer::Hidden,
            Event::Easier => enabled(state.rung().easier().is_some()),
            Event::Harder => enabled(state.rung().harder().is_some()),
            Event::Redo | Event::Hint if is_over => Offer::Hidden,
            Event::Review => shown(state.can_review()),
            Event::Undo | Event::Redo if self.is_fading() => Offer::Disabled,
            Event::Undo => enabled(state.can_take_back() || state.can_restore()),
            Event::Redo => enabled(state.can_redo()),
            Event::Hint => enabled(matches!(state.phase, Phase::Turn)),
            Event::Retry => shown(is_watching && state.can_retry()),
            Event::ShowAnswer => shown(!is_puzzle && state.hides_answer()),
            Event::ShowMe => shown(state.line_start().is_some()),
            Event::TurnTimerOff => shown(self.note() == Some(Note::TimerCanBeTurnedOff)),
            Event::DismissProblem => shown(self.problem().is_some()),
            Event::ClearOrRestoreHistory => {
                shown(!self.history().is_empty() || self.can_restore_history())
            }
            Event::ToggleTimer | Event::ResetOrRestoreScores if mode != Mode::Round => {
                Offer::Hidden
            }

            Event::ToggleCoach => chosen(round.coach),
            Event::Level(level) => chosen(round.opponent() == Some(level)),
            Event::ToggleTwoPlayer => chosen(round.two_player),
            Event::ToggleSize => chosen(round.game.size() == Size::Five),
            Event::FirstMove(first) => chosen(settings.first_move() == first),
            Event::Style(style) => chosen(settings.style == style),
            Event::ToggleShareAsPuzzle => chosen(state.shares_as_puzzle),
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
            | Event::ResetOrRestoreScores
            | Event::ClearHistory
            | Event::Puzzles
            | Event::Erase
            | Event::ReadBoard
            | Event::RepeatLastMove => Offer::Ready,
        }
    }
}
