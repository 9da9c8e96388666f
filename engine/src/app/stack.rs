//! The real round and the activities that cover it, and the events that open and leave them.
//!
//! Only the one on top gets events, so leaving it shows what was under it exactly as it was.

use alloc::string::String;
use alloc::vec::Vec;

use super::activities::{Activity, Exercise, LinkGame, Practice, RealRound, Walk};
use super::event::{Event, News};
use super::formats::{Link, Opens};
use super::layer::Layer;
use super::problem::NoPuzzle;
use super::round::Round;
use super::scene::{Button, MainAction, Note, Scene, Wait};
use super::series::Series;
use super::services::Services;
use crate::names::push_char;
use crate::{Mark, Size};

pub(super) struct Stack {
    /// The lowest first.
    layers: Vec<Layer>,
    pub real: RealRound,
}

impl Stack {
    pub const fn new() -> Self {
        Self { layers: Vec::new(), real: RealRound::new(&Round::BLANK) }
    }

    /// Has `round` as the real one, and nothing over it.
    pub fn start_over(&mut self, round: &Round) {
        self.layers.clear();
        self.real = RealRound::new(round);
    }

    /// How many layers cover the real round.
    pub fn depth(&self) -> u32 {
        self.layers.len() as u32
    }

    /// Puts `layer` over what is on the board.
    #[inline(never)]
    fn cover(&mut self, layer: &Layer, services: &mut Services) {
        self.layers.push(*layer);
        services.change_position(News::PracticeBegan);
    }

    /// Puts `layer` straight over the real round.
    fn open(&mut self, layer: &Layer, services: &mut Services) {
        self.layers.clear();
        self.cover(layer, services);
    }

    #[inline(never)]
    fn practise(&mut self, round: &Round, services: &mut Services) {
        self.open(&Layer::Practice(Practice::new(round, Note::Practice)), services);
    }

    #[inline(never)]
    fn review(&mut self, round: &Round, services: &mut Services) {
        // A puzzle has tries to keep, and a game by link may still have to be sent.
        let waits = matches!(self.layers.first(), Some(Layer::Exercise(_) | Layer::LinkGame(_)));
        self.layers.truncate(if waits { 1 } else { 0 });
        self.cover(&Layer::Walk(Walk::new(round, None)), services);
    }

    fn open_link_game(&mut self, round: &Round, services: &mut Services) {
        self.open(&Layer::LinkGame(LinkGame::new(round)), services);
        if round.is_over() {
            services.tell(News::Ended);
        }
    }

    #[inline(never)]
    fn open_series(&mut self, series: Series, services: &mut Services) {
        self.open(&Layer::Exercise(Exercise::next_of(series)), services);
    }

    pub fn open_link(&mut self, link: &Link, services: &mut Services) {
        match link.opens {
            Opens::Position => self.practise(&link.round, services),
            Opens::Puzzle => self.open(&Layer::Exercise(Exercise::at(&link.round)), services),
            Opens::LinkGame => self.open_link_game(&link.round, services),
            Opens::Daily(daily) => self.open_series(Series::daily(daily, services), services),
            Opens::Set(set) => self.open_series(Series::set(set, services), services),
        }
    }

    /// Where the lowest layer is: a line with its link, and any more that it needs.
    pub fn bookmark(&self) -> String {
        let mut text = String::new();
        if let Some(layer) = self.layers.first() {
            layer.write_bookmark(&mut text);
        }
        push_char(&mut text, '\n');
        text
    }

    /// The link of a bookmark has just been opened, and `rest` is what follows it.
    pub fn resume(&mut self, rest: &[u8]) {
        if let Some(layer) = self.layers.first_mut() {
            layer.resume(rest);
        }
    }

    pub fn leave_all(&mut self, services: &mut Services) {
        self.leave_down_to(0, services);
    }

    /// Leaves what covers the lowest `depth` layers.
    pub fn leave_down_to(&mut self, depth: usize, services: &mut Services) {
        if let Some(lowest_left) = self.layers.get(depth) {
            let was_line = lowest_left.is_line();
            self.layers.truncate(depth);
            services.change_position(if depth == 0 { News::PracticeEnded } else { News::Stepped });
            // The coach says again what the line interrupted.
            services.is_advice_due = was_line;
        }
    }

    /// The real round takes up who starts and who has which mark, if it still can.
    pub fn follow_settings(&mut self, follows_first: bool, services: &mut Services) {
        if self.real.follow_settings(follows_first, services) && self.layers.is_empty() {
            services.change_position(News::Started);
        }
    }

    /// Routes an event that `scene` had on offer.
    pub fn handle(&mut self, event: &Event<'_>, scene: &Scene, services: &mut Services) {
        let mut round = scene.round;
        let is_real = self.layers.is_empty();
        match *event {
            Event::MainButton if !is_real => self.leave_down_to(self.layers.len() - 1, services),
            // A finished round has been counted, so only a copy of it can be played on.
            Event::Undo if is_real && scene.wait == Wait::Nothing => {
                round.take_back();
                self.practise(&round, services);
            }
            Event::TurnTimerOff => {
                services.saved.settings.timer = false;
                self.real.clear(services);
                round.take_back();
                self.open(&Layer::Practice(Practice::new(&round, Note::TimerIsOff)), services);
            }
            Event::Review => self.review(&round, services),
            Event::ReviewEntry(index) => {
                if let Some(&played) = services.saved.history.rounds().get(index) {
                    self.review(&played, services);
                }
            }
            Event::ShowMe => {
                let mut line = Walk::new(&round, scene.comment.forced_from());
                if let Some(cell) = scene.comment.wrong_move {
                    line.suppose(cell);
                }
                self.cover(&Layer::Walk(line), services);
            }
            Event::PlayByLink | Event::PlayByLinkInShare => {
                round.restart(round.game.size(), Mark::X);
                self.open_link_game(&round, services);
            }
            Event::Puzzles => self.open_series(Series::ladder(services), services),
            Event::NextPuzzle | Event::Easier | Event::Harder | Event::Daily => {
                if let Some(Layer::Exercise(puzzle)) = self.layers.last() {
                    let series = puzzle.series().after(event, services);
                    self.open_series(series, services);
                }
            }
            Event::Level(level) => {
                round.players.set_opponent(Some(level));
                self.change_players(&round, scene, services);
            }
            Event::ToggleTwoPlayer => {
                round.players.two_player = !round.players.two_player;
                self.change_players(&round, scene, services);
            }
            Event::ToggleSize => {
                let size = if round.game.size() == Size::Three { Size::Five } else { Size::Three };
                self.leave_all(services);
                self.real.start_next(size, services.saved.round.players, services);
            }
            _ => match self.layers.last_mut() {
                Some(layer) => layer.handle(event, services),
                None => self.real.handle(event, services),
            },
        }
    }

    /// `round` is the one on the board, with its new players.
    fn change_players(&mut self, round: &Round, scene: &Scene, services: &mut Services) {
        match self.layers.last_mut() {
            _ if round.players == scene.round.players => {}
            None => self.real.start_next(round.game.size(), round.players, services),
            Some(Layer::Walk(walk)) if walk.has_task() => walk.set_players(round.players, services),
            Some(_) => self.practise(round, services),
        }
    }

    /// Lets the top activity think. An exercise that turns out to be none gives way to practice,
    /// and the reason is returned.
    pub fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        let Some(layer) = self.layers.last_mut() else { return self.real.think(services) };
        let thought = layer.think(services);
        if thought.is_err()
            && let Layer::Exercise(exercise) = layer
        {
            *layer = Layer::Practice(Practice::new(&exercise.as_practice(), Note::Practice));
            services.begin_turn();
        }
        thought
    }

    /// Help counts against the puzzle, or else the real round, even from under a shown line.
    pub fn note_help(&mut self, services: &mut Services) {
        match self.layers.iter_mut().rfind(|layer| !layer.is_line()) {
            None => self.real.note_help(),
            Some(Layer::Exercise(puzzle)) => puzzle.note_help(services),
            Some(_) => {}
        }
    }

    /// Sets the scene afresh, as the top activity describes it.
    pub fn describe(&self, scene: &mut Scene, services: &Services) {
        *scene = Scene::BLANK;
        scene.buttons.show(Button::Main);
        match self.layers.last() {
            Some(layer) => layer.describe(scene, services),
            None => self.real.describe(scene, services),
        }
        if self.layers.len() > 1 {
            scene.buttons.main_action = MainAction::Back;
        }
        scene.link.round = scene.round;
        // A puzzle shares as itself, even from under a shown line.
        if let Some(Layer::Exercise(puzzle)) = self.layers.iter().rfind(|layer| !layer.is_line()) {
            scene.link = puzzle.link();
            scene.buttons.hide(Button::AsPuzzle);
        }
    }
}
