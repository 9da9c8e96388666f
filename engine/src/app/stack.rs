//! The real round and the activities that cover it, and the events that open and leave them.
//!
//! Only the one on top gets events, so leaving it shows what was under it exactly as it was.

use alloc::vec::Vec;

use super::activities::{Activity, Exercise, Practice, RealRound, Source, Walk};
use super::event::{Event, News};
use super::formats::{Link, Opens};
use super::problem::NoPuzzle;
use super::round::Round;
use super::services::Services;
use super::view::{Lead, Mode, Phase, Progress, View};
use crate::{Mark, Size};

#[derive(Clone, Copy)]
enum Layer {
    Practice(Practice),
    Walk(Walk),
    Exercise(Exercise),
}

/// At its deepest it holds a review, a retry in it, and a shown line over that.
pub(super) struct Stack {
    layers: Vec<Layer>,
    pub real: RealRound,
}

impl Stack {
    pub const fn new() -> Self {
        Self { layers: Vec::new(), real: RealRound::new(&Round::BLANK) }
    }

    fn top(&mut self) -> &mut dyn Activity {
        match self.layers.last_mut() {
            None => &mut self.real,
            Some(Layer::Practice(practice)) => practice,
            Some(Layer::Walk(walk)) => walk,
            Some(Layer::Exercise(exercise)) => exercise,
        }
    }

    #[inline(never)]
    fn push(&mut self, layer: &Layer) {
        self.layers.push(*layer);
    }

    /// Puts `layer` straight over the real round.
    #[inline(never)]
    fn open(&mut self, layer: &Layer, services: &mut Services) {
        self.layers.clear();
        self.push(layer);
        services.change_position(News::PracticeBegan);
    }

    #[inline(never)]
    fn practise(&mut self, round: &Round, services: &mut Services) {
        self.open(&Layer::Practice(Practice::new(round)), services);
    }

    #[inline(never)]
    fn review(&mut self, round: &Round, services: &mut Services) {
        self.open(&Layer::Walk(Walk::new(round, None)), services);
    }

    pub fn open_link(&mut self, link: &Link, services: &mut Services) {
        let source = match link.opens {
            Opens::Position => return self.practise(&link.round, services),
            Opens::Puzzle => Source::Link,
            Opens::Daily(daily) => Source::daily(daily, services),
            Opens::Set(set) => Source::set(set, services),
        };
        self.open_puzzle(link.round, source, services);
    }

    /// `round` is a link's position. Any other source has an empty board until its puzzle is made.
    #[inline(never)]
    fn open_puzzle(&mut self, mut round: Round, source: Source, services: &mut Services) {
        if !matches!(source, Source::Link) {
            round.restart(source.size(), Mark::X);
        }
        self.open(&Layer::Exercise(Exercise::new(&round, source)), services);
    }

    /// Where one of the buttons that open a puzzle leads.
    fn next_source(&self, event: &Event<'_>, view: &View, services: &mut Services) -> Source {
        match (event, view.progress, self.layers.last()) {
            (Event::NextPuzzle, _, Some(Layer::Exercise(puzzle))) => {
                return puzzle.source().next(services);
            }
            (_, Some(Progress::Daily { daily, .. }), _) if daily == services.today => {}
            (Event::Daily, ..) => return Source::daily(services.today, services),
            (_, Some(Progress::Ladder { step, .. }), _) => {
                let next =
                    if matches!(event, Event::Harder) { step.harder() } else { step.easier() };
                services.saved.ladder.step = next.unwrap_or(step);
            }
            _ => {}
        }
        Source::ladder(services)
    }

    pub fn leave_all(&mut self, services: &mut Services) {
        if !self.layers.is_empty() {
            self.layers.clear();
            services.change_position(News::PracticeEnded);
        }
    }

    /// Routes an event that `view` had on offer.
    pub fn handle(&mut self, event: &Event<'_>, view: &View, services: &mut Services) {
        let (mut round, mode) = (view.round, view.mode);
        match *event {
            Event::MainButton if mode == Mode::Line => {
                self.layers.pop();
                let is_last = self.layers.is_empty();
                services.change_position(if is_last { News::PracticeEnded } else { News::Stepped });
                services.is_advice_due = true;
            }
            Event::MainButton if mode != Mode::Round => self.leave_all(services),
            // A finished round has been counted, so only a copy of it can be played on.
            Event::Undo | Event::TurnTimerOff
                if mode == Mode::Round && view.phase == Phase::Over =>
            {
                round.take_back();
                self.practise(&round, services);
            }
            Event::Review => self.review(&round, services),
            Event::ReviewEntry(index) => {
                if let Some(played) = view.history.rounds().get(index) {
                    self.review(played, services);
                }
            }
            Event::ShowMe => {
                // A line for a what-if within a line takes its place.
                if mode == Mode::Line {
                    self.layers.pop();
                }
                self.push(&Layer::Walk(Walk::new(&round, view.comment.forced_from())));
                services.change_position(News::PracticeBegan);
            }
            Event::Retry if matches!(self.layers.last(), Some(Layer::Walk(_))) => {
                let mistake = round.game.undo().unwrap_or_default();
                round.give_to_mover();
                self.push(&Layer::Exercise(Exercise::new(&round, Source::Retry(mistake))));
                services.is_advice_due = true;
            }
            Event::Puzzles | Event::NextPuzzle | Event::Easier | Event::Harder | Event::Daily => {
                let source = self.next_source(event, view, services);
                self.open_puzzle(round, source, services);
            }

            Event::Level(level) => {
                round.players.set_opponent(Some(level));
                self.change_players(&round, view, services);
            }
            Event::ToggleTwoPlayer => {
                round.players.two_player ^= true;
                self.change_players(&round, view, services);
            }
            Event::ToggleSize => {
                let size = if round.game.size() == Size::Three { Size::Five } else { Size::Three };
                self.leave_all(services);
                self.real.change_setup(size, services.saved.round.players, services);
            }

            Event::Press(_) if view.lead == Lead::Retry => {
                // A press on the board is another try, without the button for one.
                self.handle(&Event::Retry, view, services);
                self.top().handle(event, services);
            }
            Event::StepTo(_) | Event::StepBy(_) | Event::ShowAnswer => {
                // These belong to the review that a retry lies over.
                if let [_, Layer::Exercise(_)] = self.layers[..] {
                    self.layers.pop();
                }
                self.top().handle(event, services);
            }
            _ => self.top().handle(event, services),
        }
    }

    /// `round` is the one on the board, with its new players.
    fn change_players(&mut self, round: &Round, view: &View, services: &mut Services) {
        match self.layers.last_mut() {
            None => self.real.change_setup(round.game.size(), round.players, services),
            Some(Layer::Exercise(retry)) => {
                retry.set_players(round.players);
                services.begin_turn();
            }
            Some(Layer::Practice(_)) if round.players == view.round.players => {}
            Some(Layer::Practice(_) | Layer::Walk(_)) => self.practise(round, services),
        }
    }

    /// Lets the top activity think, and has it describe itself in a blank `view`. An exercise that
    /// turns out to be none gives way to practice, and the reason is returned.
    pub fn describe(&mut self, view: &mut View, services: &mut Services) -> Result<(), NoPuzzle> {
        let thought = self.top().think(services);
        if let (Err(_), Some(layer @ &mut Layer::Exercise(exercise))) =
            (thought, self.layers.last_mut())
        {
            *layer = Layer::Practice(Practice::new(&exercise.start()));
            services.begin_turn();
            let _ = self.top().think(services);
        }
        self.top().describe(view, services);
        view.link.round = view.round;
        view.covers_practice = self.layers.len() > 1;
        for layer in &self.layers {
            if let Layer::Walk(walk) = layer {
                view.steps = Some(*walk.steps());
            }
        }
        // A puzzle shares as itself, even from under a shown line.
        if let Some(Layer::Exercise(puzzle)) = self.layers.first() {
            view.link = Link { round: puzzle.start(), opens: puzzle.source().opens() };
        }
        thought
    }
}
