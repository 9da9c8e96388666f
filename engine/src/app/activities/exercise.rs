//! An exercise: a position, a goal and a judge. The judge asks the solver; the coach only describes.

use core::task::Poll;

use super::interface::Activity;
use super::play::Play;
use super::source::{Deed, Source};
use crate::ai::Level;
use crate::app::analyses::SLICE_NODES;
use crate::app::comment::Task;
use crate::app::event::{Event, News};
use crate::app::goal::Goal;
use crate::app::players::Players;
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::services::Services;
use crate::app::view::{Lead, Phase, Status, View};
use crate::{Analysis, Cell, Mark, Value};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The maker is looking for a position.
    Making,
    /// The solver is finding the position's goal.
    Checking,
    /// All moves so far were right.
    Open,
    /// The move in this cell awaits its verdict.
    Judging(Cell),
    /// The move let the result go. It stays on the board until the player tries again.
    Wrong,
    /// The same, but the move only wins too late.
    TooSlow,
    Solved,
}

#[derive(Clone, Copy)]
pub struct Exercise {
    play: Play,
    source: Source,
    goal: Goal,
    stage: Stage,
}

impl Exercise {
    /// Sets the position of `round`, or else the one that the maker is to find in its place.
    pub fn new(round: &Round, source: Source) -> Self {
        let stage = match source {
            Source::Retry(_) => Stage::Open,
            Source::Link => Stage::Checking,
            Source::Ladder { .. } | Source::Daily { .. } | Source::Set { .. } => Stage::Making,
        };
        Self { play: Play::new(round), source, goal: Goal::Win(0), stage }
    }

    /// The position as it was set.
    pub fn start(&self) -> Round {
        let mut round = self.play.round;
        if !matches!(self.stage, Stage::Making | Stage::Checking) {
            round.game.rewind_to(round.given.into());
        }
        round
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Only a retry shows the levels, and it keeps its task through a change.
    pub fn set_players(&mut self, players: Players) {
        self.play.round.players = players;
    }

    fn is_retry(&self) -> bool {
        matches!(self.source, Source::Retry(_))
    }

    fn set_task(&mut self, goal: Goal, services: &mut Services) {
        let round = &mut self.play.round;
        // Hard gives the longest defence.
        *round = Round::new(round.game, Players::against(Level::Hard, Mark::X));
        round.give_to_mover();
        (self.goal, self.stage, services.is_advice_due) = (goal, Stage::Open, true);
        services.tell(News::Board);
    }

    /// Every move that does the task is right. A retry asks only for the result, however slowly.
    fn judge(&self, before: &Analysis, cell: Cell) -> Stage {
        match (before.value(cell), before.best_value()) {
            (Some(value), Some(best)) if value.result() < best.result() => Stage::Wrong,
            _ if self.is_retry() => Stage::Open,
            (Some(Value::Win(1) | Value::Draw), _) => Stage::Solved,
            (value, best) if value == best => Stage::Open,
            _ => Stage::TooSlow,
        }
    }

    fn take_verdict(&mut self, verdict: Stage, services: &mut Services) {
        self.stage = verdict;
        let round = &mut self.play.round;
        match verdict {
            Stage::Wrong | Stage::TooSlow => {
                round.assisted = true;
                self.source.note(Deed::WentWrong, services);
            }
            Stage::Solved => {
                let deed = if round.assisted { Deed::Solved } else { Deed::SolvedCleanly };
                self.source.note(deed, services);
                // A draw is held before its game is over.
                if !round.is_over() {
                    services.tell(News::Ended);
                }
            }
            _ => {}
        }
    }
}

impl Activity for Exercise {
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        match (*event, self.stage) {
            (Event::Tick, Stage::Making) => {
                let maker =
                    self.source.maker(&mut services.ladder_maker, &mut services.fixed_maker);
                if let Poll::Ready(game) = maker.poll(&mut services.analyses.solver, SLICE_NODES) {
                    (self.play.round.game, self.stage) = (game, Stage::Checking);
                }
            }
            (Event::Tick, Stage::Open) => self.play.handle(event, services),
            // The words stay, and the board only gains or loses the values.
            (Event::ToggleCoach, _) => self.play.round.coach ^= true,
            (Event::Press(cell), _) => {
                // After its first move, a retry is played on freely.
                if !(self.is_retry() && self.play.round.has_human_move()) {
                    self.stage = Stage::Judging(cell);
                }
                self.play.handle(event, services);
            }
            (Event::Hint | Event::Undo, _) => {
                self.stage = Stage::Open;
                self.source.note(Deed::TookHelp, services);
                self.play.handle(event, services);
            }
            (Event::Retry | Event::TryAgain, _) => {
                self.play.handle(&Event::Undo, services);
                (self.stage, services.is_advice_due) = (Stage::Open, self.is_retry());
            }
            _ => {}
        }
    }

    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        let game = &self.play.round.game;
        match self.stage {
            Stage::Checking => {
                if let Some(analysis) = services.analyses.request(game.board()) {
                    self.set_task(Goal::of(analysis)?, services);
                }
            }
            Stage::Judging(cell) => {
                if let Some(before) = services.analyses.request(game.board_at(game.length() - 1)) {
                    self.take_verdict(self.judge(before, cell), services);
                }
            }
            _ => {}
        }
        if self.stage == Stage::Open {
            self.play.think(services);
        }
        Ok(())
    }

    fn describe(&self, view: &mut View, services: &Services) {
        self.play.describe(view);
        let round = &self.play.round;
        let made = (round.game.length() as u8 - round.given) / 2;
        let goal = match self.goal {
            Goal::Win(moves) => Goal::Win(moves.saturating_sub(made)),
            draw => draw,
        };
        view.task = match self.source {
            Source::Retry(cell) => Task::Better { index: round.given, cell },
            _ => Task::Solve(goal),
        };
        match self.stage {
            Stage::Making | Stage::Checking => {
                (view.phase, view.status, view.mark) = (Phase::Preparing, Status::Preparing, None);
                (view.task, view.lead, view.can_undo) = (Task::Wait, Lead::Board, false);
            }
            Stage::Open if view.phase == Phase::Turn && !self.is_retry() => {
                view.status = Status::Solve(goal);
            }
            Stage::Open => {}
            Stage::Judging(_) => (view.phase, view.lead) = (Phase::Reply, Lead::Board),
            Stage::Wrong | Stage::TooSlow => {
                let is_wrong = self.stage == Stage::Wrong;
                view.status = if is_wrong { Status::NotQuite } else { Status::TooSlow };
                (view.phase, view.lead, view.mark) = (Phase::Watching, Lead::Retry, None);
            }
            Stage::Solved => {
                (view.phase, view.lead) = (Phase::Over, Lead::NextPuzzle);
                (view.status, view.mark) = (Status::Solved, Some(round.players.you));
            }
        }
        self.source.describe(view, services);
    }
}
