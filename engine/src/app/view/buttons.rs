//! Which buttons are on offer. An event whose button is hidden or disabled does nothing.

use super::fields::View;
use super::status::{Lead, Mode, Note, Phase, Progress};
use crate::Size;
use crate::app::comment::Task;
use crate::app::event::Event;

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

impl View {
    /// What the main button does.
    pub fn main_action(&self) -> MainAction {
        match self.mode {
            Mode::Round if self.round.is_over() => MainAction::PlayAgain,
            Mode::Round => MainAction::NewGame,
            Mode::Line if self.covers_practice => MainAction::Back,
            Mode::Practice | Mode::Review | Mode::Line | Mode::Puzzle => MainAction::BackToGame,
        }
    }

    /// The state of the button that sends `event`.
    #[inline(never)]
    pub fn offer(&self, event: &Event<'_>) -> Offer {
        let Self { mode, phase, lead, ref round, ref settings, .. } = *self;
        let chosen = |chosen: bool| if chosen { Offer::On } else { Offer::Off };
        let enabled = |enabled: bool| if enabled { Offer::Ready } else { Offer::Disabled };
        let shown = |shown: bool| if shown { Offer::Ready } else { Offer::Hidden };
        let next = |is_next: bool| if is_next { Offer::Next } else { Offer::Hidden };
        let (is_puzzle, is_over) = (mode == Mode::Puzzle, phase == Phase::Over);
        let is_walk = matches!(mode, Mode::Review | Mode::Line);
        match *event {
            Event::MainButton if lead == Lead::Main => Offer::Next,
            Event::Review if lead == Lead::Review => Offer::Next,
            Event::StepBy(1) if lead == Lead::Step => Offer::Next,
            Event::Retry => next(lead == Lead::Retry && !is_puzzle),
            Event::TryAgain => next(lead == Lead::Retry && is_puzzle),
            Event::NextPuzzle => next(lead == Lead::NextPuzzle),
            Event::ShareResult => next(lead == Lead::ShareResult),

            Event::Undo if phase == Phase::Watching || (is_puzzle && is_over) => Offer::Hidden,
            Event::Undo => enabled(self.can_undo),
            Event::Redo | Event::Hint if is_walk || is_over || phase == Phase::Watching => {
                Offer::Hidden
            }
            Event::Redo | Event::ToggleCoach | Event::ToggleShareAsPuzzle if is_puzzle => {
                Offer::Hidden
            }
            Event::Redo => enabled(self.can_redo),
            Event::Hint => enabled(phase == Phase::Turn),
            Event::Review => shown(is_over && !is_walk && !is_puzzle),
            Event::ShowAnswer => shown(matches!(self.task, Task::Better { index, .. }
                if lead == Lead::Retry || usize::from(index) == round.game.length())),
            Event::ShowMe => shown(
                self.comment.forced_from().is_some()
                    && (self.takes_marks || is_over)
                    && !matches!(self.task, Task::Watch)
                    && (round.assisted || !is_puzzle),
            ),
            Event::Easier | Event::Harder | Event::Daily => match (event, self.progress) {
                (Event::Daily, Some(Progress::Ladder { .. })) => Offer::Off,
                (Event::Daily, Some(Progress::Daily { .. })) => Offer::On,
                (Event::Easier, Some(Progress::Ladder { step, .. })) => {
                    enabled(step.easier().is_some())
                }
                (_, Some(Progress::Ladder { step, .. })) => enabled(step.harder().is_some()),
                // A daily that is too hard has a way back to the ladder.
                (_, Some(Progress::Daily { .. })) => enabled(matches!(event, Event::Easier)),
                _ => Offer::Hidden,
            },
            Event::ToggleShareAsSet if !matches!(self.progress, Some(Progress::Ladder { .. })) => {
                Offer::Hidden
            }
            Event::Level(_) | Event::ToggleTwoPlayer | Event::ToggleSize | Event::Puzzles
                if is_puzzle || mode == Mode::Line =>
            {
                Offer::Hidden
            }
            Event::TurnTimerOff => shown(self.note == Some(Note::TimerCanBeTurnedOff)),
            Event::DismissProblem => shown(self.problem.is_some()),
            Event::ClearOrRestoreHistory => {
                shown(!self.history.is_empty() || self.can_restore_history)
            }
            Event::ToggleTimer | Event::ResetOrRestoreScores if mode != Mode::Round => {
                Offer::Hidden
            }

            Event::ToggleCoach => chosen(round.coach),
            Event::Level(level) => chosen(round.players.opponent() == Some(level)),
            Event::ToggleTwoPlayer => chosen(round.players.two_player),
            Event::ToggleSize => chosen(round.game.size() == Size::Five),
            Event::FirstMove(first) => chosen(settings.first_move() == first),
            Event::YouPlay(mark) => chosen(settings.you == mark),
            Event::Style(style) => chosen(settings.style == style),
            Event::Theme(name) => chosen(settings.theme() == name.as_bytes()),
            Event::ToggleShareAsPuzzle | Event::ToggleShareAsSet => chosen(self.has_share_option),
            Event::ToggleMute => chosen(settings.muted),
            Event::ToggleTimer => chosen(settings.timer),
            _ => Offer::Ready,
        }
    }
}
