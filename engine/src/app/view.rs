//! A snapshot of all that is on show.

use alloc::vec::Vec;

use super::{Advice, App, Clock, Phase, Problem, Review, Round, Settings, Store, Tally};
use crate::{Analysis, Mark, Outcome};

/// What to draw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The round on the board.
    pub round: Round,
    /// Whether a press on an empty cell would place a mark.
    pub takes_marks: bool,
    /// Whether the marks are fading before a new round.
    pub fading: bool,
    /// Whether a hint can be asked for.
    pub can_hint: bool,
    /// Whether Undo would do anything.
    pub can_undo: bool,
    /// Whether Redo would do anything.
    pub can_redo: bool,
    /// Whether the round on the board can be reviewed.
    pub can_review: bool,
    /// Every empty cell's value, when the coach shows them and they are known.
    pub values: Option<Analysis>,
    /// What the coach is saying.
    pub advice: Option<Advice>,
    /// The review in progress.
    pub review: Option<Review>,
    /// The timer.
    pub clock: Clock,
    /// The score between the players now on the board.
    pub tally: Tally,
    /// Plain wins in a row against the AI.
    pub streak: u32,
    /// The longest streak ever.
    pub best_streak: u32,
    /// The last ten rounds, newest first.
    pub history: Vec<Round>,
    /// The stored choices.
    pub settings: Settings,
    /// A remark on this round.
    pub note: Option<Note>,
    /// What has gone wrong, until it is dismissed.
    pub problem: Option<Problem>,
}

/// A remark on the round on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// It is not counted, and the real round waits beneath it.
    Practice,
    /// It set a new best streak.
    NewRecord,
    /// It was won with help, so the streak did not grow.
    AssistedWin,
    /// The AI won it on the board with the coach off, so a review has something to teach.
    WorthReviewing,
    /// It was lost on time, and the timer is still on.
    TimerCanBeTurnedOff,
}

impl<S: Store> App<S> {
    /// What to draw now.
    pub fn view(&self) -> View {
        let round = self.round();
        let humans_turn = matches!(self.phase, Phase::Turn { .. });
        let fading = matches!(self.phase, Phase::Fading { .. });
        View {
            round: *round,
            takes_marks: humans_turn || self.invites_retry(),
            can_hint: humans_turn,
            fading,
            can_undo: !fading && (self.can_take_back() || self.can_restore()),
            can_redo: !fading && round.next_redo().is_some(),
            can_review: self.can_review(),
            values: self.values(),
            advice: self.advice(),
            review: self.review().cloned(),
            clock: self.clock(),
            tally: if round.two_player { self.between_friends } else { self.against_ai },
            streak: self.streak,
            best_streak: self.saved.best_streak,
            history: self.saved.history.clone(),
            settings: self.saved.settings.clone(),
            note: self.note(),
            problem: self.bad_link.map(Problem::BadLink).or(self.storage_problem),
        }
    }

    fn note(&self) -> Option<Note> {
        let round = self.round();
        let against_ai = round.outcome().filter(|_| !round.two_player);
        match self.phase {
            _ if self.practice.is_some() => Some(Note::Practice),
            Phase::Over { new_record: true } => Some(Note::NewRecord),
            _ if round.forfeit => self.saved.settings.timer.then_some(Note::TimerCanBeTurnedOff),
            _ if against_ai == Some(Outcome::Win(Mark::O)) && !round.coach => {
                Some(Note::WorthReviewing)
            }
            _ if against_ai == Some(Outcome::Win(Mark::X)) && round.assisted => {
                Some(Note::AssistedWin)
            }
            _ => None,
        }
    }
}
