//! Taking turns, which the real round, practice and an exercise all do: moves, replies, undo, redo
//! and hints.

use crate::Cell;
use crate::Outcome;
use crate::ai::{Level, Method, TRAP_NODES};
use crate::app::comment::Topic;
use crate::app::event::{Event, News};
use crate::app::round::Round;
use crate::app::services::Services;
use crate::app::view::{Lead, Phase, REPLY_DELAY, Status, View};

#[derive(Clone, Copy)]
pub(super) struct Play {
    pub round: Round,
    topic: Topic,
}

impl Play {
    pub const fn new(round: &Round) -> Self {
        Self { round: *round, topic: Topic::Position }
    }

    pub fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        match *event {
            Event::Press(cell) => {
                self.raise(Topic::Move(self.round.game.length() as u8), services);
                self.round.play(cell);
                self.end_turn(Some(cell), services);
            }
            Event::Tick if self.awaits_reply() && services.has_waited(REPLY_DELAY) => {
                self.reply(services);
            }
            Event::Undo => {
                self.round.take_back();
                self.change_position(News::Undone, services);
            }
            Event::Redo => {
                while let Some(cell) = self.round.redo() {
                    (self.topic, services.is_advice_due) = (Topic::Position, false);
                    self.end_turn(Some(cell), services);
                    if self.round.is_humans_turn() {
                        break;
                    }
                }
            }
            Event::Hint => {
                self.round.assisted = true;
                services.begin_turn();
                self.raise(Topic::Hint, services);
            }
            Event::ToggleCoach => {
                self.round.coach ^= true;
                self.raise(Topic::Position, services);
            }
            _ => {}
        }
    }

    fn raise(&mut self, topic: Topic, services: &mut Services) {
        (self.topic, services.is_advice_due) = (topic, true);
    }

    pub fn change_position(&mut self, news: News, services: &mut Services) {
        self.topic = Topic::Position;
        services.change_position(news);
    }

    pub fn forfeit(&mut self, services: &mut Services) {
        (self.round.forfeit, self.topic) = (true, Topic::Position);
        self.end_turn(None, services);
    }

    #[inline(never)]
    fn awaits_reply(&self) -> bool {
        !self.round.is_over() && !self.round.is_humans_turn()
    }

    fn reply(&mut self, services: &mut Services) {
        let (board, Services { rng, analyses, saved, .. }) = (self.round.board(), &mut *services);
        let cell = match Method::draw(self.round.players.level, saved.settings.style, rng) {
            Method::Perfect => {
                analyses.request_traps(board, TRAP_NODES).map(|traps| traps.choose(rng))
            }
            method => method.quick_move(&board, rng),
        };
        if let Some(cell) = cell {
            self.round.play(cell);
            self.end_turn(Some(cell), services);
        }
    }

    fn end_turn(&mut self, played: Option<Cell>, services: &mut Services) {
        services.begin_turn();
        if let Some(cell) = played {
            services.tell(News::Moved(self.round.board().turn().other(), cell));
        }
        if self.round.is_over() {
            services.tell(News::Ended);
        }
    }

    /// Hard thinks while it waits.
    pub fn think(&self, services: &mut Services) {
        if self.awaits_reply() && self.round.players.level == Level::Hard {
            services.analyses.request_traps(self.round.board(), TRAP_NODES);
        }
    }

    pub fn describe(&self, view: &mut View) {
        let round = &self.round;
        (view.round, view.topic) = (*round, self.topic);
        (view.can_undo, view.can_redo) = (round.has_human_move(), round.can_redo());
        let turn = round.board().turn();
        (view.status, view.mark) = match round.outcome() {
            None => (Status::Turn, Some(turn)),
            Some(Outcome::Win(mark)) if round.forfeit => (Status::WonOnTime, Some(mark)),
            Some(Outcome::Win(mark)) => (Status::Won, Some(mark)),
            Some(Outcome::Draw) => (Status::Draw, None),
        };
        if round.is_over() {
            (view.phase, view.lead) = (Phase::Over, Lead::Main);
        } else if self.awaits_reply() {
            view.phase = Phase::Reply;
        }
    }
}
