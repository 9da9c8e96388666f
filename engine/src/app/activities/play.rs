//! Taking turns, which every activity but a walk does: moves, replies, undo, redo and hints.

use crate::Cell;
use crate::Outcome;
use crate::ai::{Level, Method, TRAP_NODES};
use crate::app::comment::Topic;
use crate::app::event::{Event, News};
use crate::app::round::Round;
use crate::app::scene::{Button, Buttons, REPLY_DELAY, Scene, Status, Wait};
use crate::app::services::Services;

#[derive(Clone, Copy)]
pub(super) struct Play {
    pub round: Round,
    pub topic: Topic,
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
                    self.topic = Topic::Position;
                    services.is_advice_due = false;
                    self.end_turn(Some(cell), services);
                    if self.round.is_humans_turn() {
                        break;
                    }
                }
            }
            Event::Hint => {
                services.begin_turn();
                self.raise(Topic::Hint, services);
            }
            Event::ToggleCoach => {
                self.round.toggle_coach();
                self.raise(Topic::Position, services);
            }
            _ => {}
        }
    }

    fn raise(&mut self, topic: Topic, services: &mut Services) {
        self.topic = topic;
        services.is_advice_due = true;
    }

    pub fn change_position(&mut self, news: News, services: &mut Services) {
        self.topic = Topic::Position;
        services.change_position(news);
    }

    pub fn forfeit(&mut self, services: &mut Services) {
        self.round.forfeit = true;
        self.topic = Topic::Position;
        self.end_turn(None, services);
    }

    #[inline(never)]
    fn awaits_reply(&self) -> bool {
        !self.round.is_over() && !self.round.is_humans_turn()
    }

    fn reply(&mut self, services: &mut Services) {
        let board = self.round.board();
        let Services { rng, analyses, saved, .. } = services;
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

    /// Of the buttons, this offers only Undo, and at the end makes the main one the next.
    pub fn describe(&self, scene: &mut Scene) {
        let round = &self.round;
        scene.round = *round;
        scene.topic = self.topic;
        scene.status = match round.outcome() {
            None => Status::Turn,
            Some(Outcome::Win(_)) if round.forfeit => Status::WonOnTime,
            Some(Outcome::Win(_)) => Status::Won,
            Some(Outcome::Draw) => Status::Draw,
        };
        scene.mark = match round.outcome() {
            None => Some(round.board().turn()),
            Some(Outcome::Win(winner)) => Some(winner),
            Some(Outcome::Draw) => None,
        };
        if round.is_over() {
            scene.wait = Wait::Nothing;
            scene.buttons.next = Some(Button::Main);
        } else if self.awaits_reply() {
            scene.wait = Wait::Reply;
        }
        scene.buttons.enable_if(Button::Undo, round.has_human_move());
    }

    /// The other buttons of a round that sets no task.
    pub fn offer_free_play(&self, buttons: &mut Buttons) {
        buttons.show(Button::Setup);
        buttons.show(Button::Coach);
        buttons.show(Button::ShowMe);
        buttons.show(Button::AsPuzzle);
        if self.round.is_over() {
            buttons.show(Button::Review);
        } else {
            buttons.enable_if(Button::Redo, self.round.can_redo());
            buttons.enable_if(Button::Hint, self.round.is_humans_turn());
        }
    }
}
