//! The buttons that come and go. An event whose button is hidden or disabled does nothing.

use crate::app::event::Event;

/// A button, or a group that comes and goes together. It is hidden until something offers it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// New Game, Play Again, Back to my game or Back.
    Main,
    /// The levels, 2 Player, 5×5 Mode and Puzzles.
    Setup,
    /// Timer and Reset Scores.
    TimerAndScores,
    /// Turn timer off.
    TurnTimerOff,
    /// Clear History, or Restore History.
    ClearHistory,
    /// Undo.
    Undo,
    /// Redo.
    Redo,
    /// Hint.
    Hint,
    /// Coach.
    Coach,
    /// Show me.
    ShowMe,
    /// Review.
    Review,
    /// The step forward in a review or a shown line.
    NextStep,
    /// Retry, in a review.
    Retry,
    /// Show answer.
    ShowAnswer,
    /// Try again, in a puzzle.
    TryAgain,
    /// Next puzzle.
    NextPuzzle,
    /// Easier.
    Easier,
    /// Harder.
    Harder,
    /// Daily.
    Daily,
    /// Share result.
    ShareResult,
    /// Play by link, beside the board.
    PlayByLink,
    /// Send move.
    SendMove,
    /// Rematch.
    Rematch,
    /// As a puzzle, in Share.
    AsPuzzle,
    /// A set of six, in Share.
    AsSet,
}

impl Button {
    /// The button that sends `event`, unless that can be sent at any time.
    fn of(event: &Event<'_>) -> Option<Self> {
        if let Event::StepBy(1) = event {
            return Some(Self::NextStep);
        }
        Some(match event {
            Event::MainButton => Self::Main,
            Event::Level(_) | Event::ToggleTwoPlayer | Event::ToggleSize | Event::Puzzles => {
                Self::Setup
            }
            Event::ToggleTimer | Event::ResetOrRestoreScores => Self::TimerAndScores,
            Event::TurnTimerOff => Self::TurnTimerOff,
            Event::ClearOrRestoreHistory => Self::ClearHistory,
            Event::Undo => Self::Undo,
            Event::Redo => Self::Redo,
            Event::Hint => Self::Hint,
            Event::ToggleCoach => Self::Coach,
            Event::ShowMe => Self::ShowMe,
            Event::Review => Self::Review,
            Event::Retry => Self::Retry,
            Event::ShowAnswer => Self::ShowAnswer,
            Event::TryAgain => Self::TryAgain,
            Event::NextPuzzle => Self::NextPuzzle,
            Event::Easier => Self::Easier,
            Event::Harder => Self::Harder,
            Event::Daily => Self::Daily,
            Event::ShareResult => Self::ShareResult,
            Event::PlayByLink => Self::PlayByLink,
            Event::SendMove => Self::SendMove,
            Event::Rematch => Self::Rematch,
            Event::ToggleShareAsPuzzle => Self::AsPuzzle,
            Event::ToggleShareAsSet => Self::AsSet,
            _ => return None,
        })
    }
}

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
    /// Goes back to the practice that lies under what is on the board.
    Back,
}

/// More than there are buttons.
const SLOTS: usize = 32;

/// The state of each button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Buttons {
    /// The one to press next, which is on show for that reason alone.
    pub next: Option<Button>,
    pub main_action: MainAction,
    offers: [Offer; SLOTS],
}

impl Buttons {
    pub const HIDDEN: Self =
        Self { next: None, main_action: MainAction::BackToGame, offers: [Offer::Hidden; SLOTS] };

    pub fn set(&mut self, button: Button, offer: Offer) {
        if let Some(slot) = self.offers.get_mut(button as usize) {
            *slot = offer;
        }
    }

    #[inline(never)]
    pub fn show(&mut self, button: Button) {
        self.set(button, Offer::Ready);
    }

    #[inline(never)]
    pub fn hide(&mut self, button: Button) {
        self.set(button, Offer::Hidden);
    }

    #[inline(never)]
    pub fn show_if(&mut self, button: Button, is_shown: bool) {
        self.set(button, if is_shown { Offer::Ready } else { Offer::Hidden });
    }

    #[inline(never)]
    pub fn enable_if(&mut self, button: Button, is_enabled: bool) {
        self.set(button, if is_enabled { Offer::Ready } else { Offer::Disabled });
    }

    /// The state of the button that sends `event`.
    pub fn offer(&self, event: &Event<'_>) -> Offer {
        match Button::of(event) {
            None => Offer::Ready,
            Some(button) if self.next == Some(button) => Offer::Next,
            Some(button) => self.offers.get(button as usize).copied().unwrap_or(Offer::Hidden),
        }
    }

    pub fn allows(&self, event: &Event<'_>) -> bool {
        !matches!(self.offer(event), Offer::Hidden | Offer::Disabled)
    }
}
