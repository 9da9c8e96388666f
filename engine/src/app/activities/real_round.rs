//! The real round: the only one that is timed, counted and saved.

use super::interface::Activity;
use super::play::Play;
use crate::ai::Level;
use crate::app::comment::Topic;
use crate::app::event::{Event, News};
use crate::app::players::Players;
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::scene::{Button, FADE, MainAction, Note, Scene, Status, Wait};
use crate::app::services::Services;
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

    pub fn round(&self) -> &Round {
        &self.play.round
    }

    /// A finished round has been counted as it was.
    pub fn note_help(&mut self) {
        if !self.play.round.is_over() {
            self.play.round.assisted = true;
        }
    }

    /// Empties the board with no news of it.
    pub fn clear(&mut self, services: &Services) {
        let round = &mut self.play.round;
        round.restart(round.game.size(), services.saved.settings.first);
        round.players.you = services.saved.settings.you;
        *self = Self::new(&self.play.round);
    }

    /// A board with no human mark can still take up who starts and who has which mark. Returns
    /// whether it did.
    pub fn follow_settings(&mut self, follows_first: bool, services: &Services) -> bool {
        let round = &self.play.round;
        let settings = &services.saved.settings;
        let is_first_new = follows_first && round.game.first() != settings.first;
        let changes =
            !round.has_human_move() && (is_first_new || round.players.you != settings.you);
        if changes {
            self.clear(services);
        }
        changes
    }

    pub fn start_next(&mut self, size: Size, players: Players, services: &mut Services) {
        let round = &mut self.play.round;
        let saved = &mut services.saved;
        if !round.is_over() && round.has_human_move() {
            saved.abandoned = Some(*round);
        }
        round.restart(size, saved.settings.first);
        round.players = Players { you: saved.settings.you, ..players };
        self.is_fading = false;
        self.is_record = false;
        self.play.change_position(News::Started, services);
    }

    fn take_turn(&mut self, event: &Event<'_>, services: &mut Services) {
        let was_over = self.play.round.is_over();
        let length = self.play.round.game.length();
        if matches!(event, Event::Tick) && services.timer.has_run_out() {
            self.play.forfeit(services);
        } else {
            self.play.handle(event, services);
        }
        let round = &mut self.play.round;
        let saved = &mut services.saved;
        if round.game.length() > length && round.has_human_move() {
            saved.abandoned = None;
            saved.has_moved = true;
            if round.id == 0 {
                // Random, so that no write need succeed. The rest parts tabs that share a seed.
                let seed = services.rng.word() ^ saved.last_id ^ services.now as u32;
                round.id = Rng::new(seed).word().max(1);
                saved.last_id = round.id;
            }
        }
        if !was_over && let Some(outcome) = round.outcome() {
            self.count(outcome, services);
        }
    }

    fn count(&mut self, outcome: Outcome, services: &mut Services) {
        let round = &self.play.round;
        let Services { saved, scoreboard, .. } = services;
        saved.history.add(round);
        if saved.settings.alternate {
            saved.settings.first = round.game.first().other();
        }
        scoreboard.count(round, outcome);
        if scoreboard.streak > saved.best_streak {
            saved.best_streak = scoreboard.streak;
            self.is_record = true;
        }
    }

    fn note(&self, scene: &Scene, services: &Services) -> Option<Note> {
        let Round { players, assisted, coach, .. } = self.play.round;
        match scene.status {
            _ if self.is_record => Some(Note::NewRecord),
            Status::WonOnTime => services.saved.settings.timer.then_some(Note::TimerCanBeTurnedOff),
            Status::Turn if self.play.round.has_human_move() => None,
            Status::Turn => services.saved.abandoned.is_some().then_some(Note::CanRestore),
            _ if players.two_player => None,
            Status::Draw => {
                (players.level == Level::Hard && !assisted).then_some(Note::PerfectDraw)
            }
            _ if scene.mark == Some(players.you) => assisted.then_some(Note::AssistedWin),
            _ => (!coach).then_some(Note::WorthReviewing),
        }
    }
}

impl Activity for RealRound {
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        let round = &mut self.play.round;
        let size = round.game.size();
        let players = round.players;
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
                if let Some(mut abandoned) = services.saved.abandoned.take() {
                    abandoned.coach = round.coach;
                    *round = abandoned;
                    self.play.change_position(News::Restored, services);
                }
            }
            _ => self.take_turn(event, services),
        }
    }

    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        self.play.think(services);
        Ok(())
    }

    fn describe(&self, scene: &mut Scene, services: &Services) {
        let round = &self.play.round;
        self.play.describe(scene);
        scene.note = self.note(scene, services);

        let buttons = &mut scene.buttons;
        self.play.offer_free_play(buttons);
        buttons.show(Button::TimerAndScores);
        buttons.show_if(Button::PlayByLink, round.players.two_player && round.game.length() == 0);
        buttons.main_action =
            if round.is_over() { MainAction::PlayAgain } else { MainAction::NewGame };
        match scene.note {
            Some(Note::CanRestore) => buttons.show(Button::Undo),
            Some(Note::TimerCanBeTurnedOff) => buttons.show(Button::TurnTimerOff),
            Some(Note::WorthReviewing) => buttons.next = Some(Button::Review),
            _ => {}
        }
        if self.is_fading {
            scene.wait = Wait::Fade;
            buttons.next = None;
            buttons.hide(Button::Review);
            buttons.enable_if(Button::Undo, false);
            buttons.enable_if(Button::Redo, false);
            buttons.enable_if(Button::Hint, false);
        }
        // A hint takes a while to read, and stays until the next move.
        scene.is_timed = scene.wait == Wait::Move
            && scene.topic != Topic::Hint
            && services.saved.settings.timer
            && round.has_new_move()
            && !round.coach;
    }
}
