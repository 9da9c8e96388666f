//! The state of each button: whether it is on offer, and whether it is chosen.

use super::fields::View;
use crate::Size;
use crate::app::event::Event;
use crate::app::scene::{Button, MainAction, Offer};

impl View {
    /// What the main button does.
    pub fn main_action(&self) -> MainAction {
        self.buttons.main_action
    }

    /// The button to press next, unless that is a cell or the player has only to wait.
    pub fn next_button(&self) -> Option<Button> {
        self.buttons.next
    }

    /// The state of the button that sends `event`.
    pub fn offer(&self, event: &Event<'_>) -> Offer {
        if matches!(event, Event::DismissProblem) && self.problem.is_none() {
            return Offer::Hidden;
        }
        match (self.buttons.offer(event), self.is_chosen(event)) {
            (Offer::Ready, Some(true)) => Offer::On,
            (Offer::Ready, Some(false)) => Offer::Off,
            (offer, _) => offer,
        }
    }

    /// `None` unless the event is a toggle's or a choice's.
    fn is_chosen(&self, event: &Event<'_>) -> Option<bool> {
        let Self { round, settings, .. } = self;
        Some(match *event {
            Event::ToggleCoach => round.coach,
            Event::Level(level) => round.players.opponent() == Some(level),
            Event::ToggleTwoPlayer => round.players.two_player,
            Event::ToggleSize => round.game.size() == Size::Five,
            Event::FirstMove(first) => settings.first_move() == first,
            Event::YouPlay(mark) => settings.you == mark,
            Event::Style(style) => settings.style == style,
            Event::Theme(name) => settings.theme() == name.as_bytes(),
            Event::ToggleMute => settings.muted,
            Event::ToggleTimer => settings.timer,
            _ => return None,
        })
    }
}
