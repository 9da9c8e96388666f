//! The real round: the only one that is timed, counted and saved.

use super::interface::Activity;
use super::play::Play;
use crate::ai::Level;
use crate::app::event::{Event, News};
use crate::app::players::Players;
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::services::Services;
use crate::app::view::{FADE, Lead, Note, Phase, Status, View};
use crate::rng::Rng;
use crate::{Outcome, Size};

pub struct RealRound {
    play: Play,
    /// Whether its marks are fading before the next round.
    is_fading: bool,
    /// Whether it has set a new best streak.
    is_record: bool,
}

impl RealRound {
    pub const fn new(round: &Round) -> Self {
        Self { play: Play::new(round), is_fading: false, is_record: false }
    }

    /// Starts a new round, unless this one has that board and those players.
    pub fn change_setup(&mut self, size: Size, players: Players, services: &mut Services) {
        let round = &self.play.round;
        if round.game.size() != size || round.players != players {
            self.start_next(size, players, services);
        }
    }

    /// A board with no human mark can still take up who starts and who has which mark. Returns
    /// whether it did.
    pub fn follow_settings(&mut self, follows_first: bool, services: &mut Services) -> bool {
        let (round, settings) = (&mut self.play.round, &services.saved.settings);
        let is_first_new = follows_first && round.game.first() != settings.first;
        let changes =
            !round.has_human_move() && (is_first_new || round.players.you != settings.you);
        if changes {
            round.restart(round.game.size(), settings.first);
            round.players.you = settings.you;
            services.saved.round = *round;
            *self = Self::new(&services.saved.round);
        }
        changes
    }

    fn start_next(&mut self, size: Size, players: Players, services: &mut Services) {
        let (round, saved) = (&mut self.play.round, &mut services.saved);
        if !round.is_over() && round.has_human_move() {
            saved.abandoned = Some(*round);
        }
        round.restart(size, saved.settings.first);
        round.players = Players { you: saved.settings.you, ..players };
        (self.is_fading, self.is_record) = (false, false);
        self.play.change_position(News::Started, services);
    }

    fn take_turn(&mut self, event: &Event<'_>, services: &mut Services) {
        let (was_over, length) = (self.play.round.is_over(), self.play.round.game.length());
        if matches!(event, Event::Tick) && services.timer.has_run_out() {
            self.play.forfeit(services);
        } else {
            self.play.handle(event, services);
        }
        let (round, saved) = (&mut self.play.round, &mut services.saved);
        if round.game.length() > length && round.has_human_move() {
            (saved.abandoned, saved.has_moved) = (None, true);
            if round.id == 0 {
                // Random, so that no write need succeed. The rest parts tabs that share a seed.
                let seed = services.rng.word() ^ saved.last_id ^ services.now as u32;
                round.id = Rng::new(seed).word().max(1);
                saved.last_id = round.id;
            }
        }
        if let (false, Some(outcome)) = (was_over, round.outcome()) {
            self.count(outcome, services);
        }
    }

    fn count(&mut self, outcome: Outcome, services: &mut Services) {
        let (round, Services { saved, scoreboard, .. }) = (&self.play.round, services);
        saved.history.add(round);
        if saved.settings.alternate {
            saved.settings.first = round.game.first().other();
        }
        scoreboard.count(round, outcome);
        if scoreboard.streak > saved.best_streak {
            (saved.best_streak, self.is_record) = (scoreboard.streak, true);
        }
    }

    fn note(&self, view: &View, services: &Services) -> Option<Note> {
        let Round { players, assisted, coach, .. } = self.play.round;
        match view.status {
            _ if self.is_record => Some(Note::NewRecord),
            Status::WonOnTime => services.saved.settings.timer.then_some(Note::TimerCanBeTurnedOff),
            Status::Turn if view.can_undo => None,
            Status::Turn => services.saved.abandoned.is_some().then_some(Note::CanRestore),
            _ if players.two_player => None,
            Status::Draw => {
                (players.level == Level::Hard && !assisted).then_some(Note::PerfectDraw)
            }
            _ if view.mark == Some(players.you) => assisted.then_some(Note::AssistedWin),
            _ => (!coach).then_some(Note::WorthReviewing),
        }
    }
}

impl Activity for RealRound {
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        let round = &mut self.play.round;
        let (size, players) = (round.game.size(), round.players);
        match event {
            Event::Tick if self.is_fading && services.has_waited(FADE) => {
                self.start_next(size, players, services);
            }
            Event::Tick | Event::MainButton if self.is_fading => {}
            Event::MainButton if round.game.length() == 0 => {
                self.start_next(size, players, services);
            }
            Event::MainButton => {
                self.is_fading = true;
                services.begin_turn();
            }
            Event::Undo if !round.has_human_move() => {
                if let Some(abandoned) = &mut services.saved.abandoned {
                    abandoned.coach = round.coach;
                    (*round, services.saved.abandoned) = (*abandoned, None);
                    self.play.change_position(News::Restored, services);
                }
            }
            _ => self.take_turn(event, services),
        }
    }

    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        let round = &mut self.play.round;
        // Values on an empty board give nothing away, so a coach left on counts from the first mark.
        round.assisted |= round.coach && round.game.length() > 0 && !round.is_over();
        services.saved.round = *round;
        self.play.think(services);
        Ok(())
    }

    fn describe(&self, view: &mut View, services: &Services) {
        self.play.describe(view);
        view.note = self.note(view, services);
        match view.note {
            Some(Note::CanRestore) => view.can_undo = true,
            Some(Note::WorthReviewing) => view.lead = Lead::Review,
            _ => {}
        }
        if self.is_fading {
            (view.phase, view.lead) = (Phase::Fading, Lead::Board);
            (view.can_undo, view.can_redo) = (false, false);
        }
        let round = &self.play.round;
        view.is_timed = view.phase == Phase::Turn
            && services.saved.settings.timer
            && round.has_new_move()
            && !round.coach;
    }
}
