//! An exercise: a position, its goal, and the player's tries at it. Every puzzle is one.

use alloc::string::String;
use core::task::Poll;

use super::attempt::{Attempt, Judgement};
use super::interface::Activity;
use crate::ai::Level;
use crate::app::comment::{Task, Topic};
use crate::app::event::{Event, News};
use crate::app::formats::{Link, Opens, read_numbers, read_round, write_numbers, write_round};
use crate::app::goal::Goal;
use crate::app::players::Players;
use crate::app::problem::NoPuzzle;
use crate::app::round::Round;
use crate::app::scene::{ActivityKind, Button, Note, Scene, Status, Wait};
use crate::app::series::Series;
use crate::app::services::Services;
use crate::app::tries::Tries;
use crate::coach::clearest_move;
use crate::names::push_char;
use crate::{Game, Mark};

/// The numbers in a bookmark. The last three are the series' own.
const BOOKMARK_KEYS: &str = "given wrong helped solved place misses helps ";

#[derive(Clone, Copy)]
#[repr(u8)]
enum Readiness {
    /// The series is looking for a position.
    Making,
    /// The solver is finding the position's goal.
    Checking,
    Ready(Goal),
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Exercise {
    attempt: Attempt,
    readiness: Readiness,
    tries: Tries,
    series: Series,
}

/// `game` with best play to its end, once the solver has found that.
fn played_out(mut game: Game, services: &mut Services) -> Option<Game> {
    while game.board().outcome().is_none() {
        game.play(clearest_move(services.analyses.request(game.board())?)).ok()?;
    }
    Some(game)
}

impl Exercise {
    /// The position of `round`, as a link sets it.
    pub fn at(round: &Round) -> Self {
        let mut attempt = Attempt::new(round);
        attempt.play.round.given = round.game.length() as u8;
        attempt.play.round.coach = false;
        Self { attempt, readiness: Readiness::Checking, tries: Tries::NONE, series: Series::Single }
    }

    /// An empty board, until `series` has made its next puzzle.
    pub fn next_of(series: Series) -> Self {
        let mut empty = Round::BLANK;
        empty.restart(series.size(), Mark::X);
        // As they will be once the task is set, which spares the history one rewriting.
        empty.players.level = Level::Hard;
        Self { readiness: Readiness::Making, series, ..Self::at(&empty) }
    }

    fn round(&self) -> &Round {
        &self.attempt.play.round
    }

    /// Its position with no task.
    pub fn as_practice(&self) -> Round {
        let mut round = *self.round();
        round.given = 0;
        round
    }

    pub fn series(&self) -> Series {
        self.series
    }

    /// The position as it was set, for the side to move. Hard gives the longest defence.
    fn start(&self) -> Round {
        let mut round = Round::new(self.round().game, Players::against(Level::Hard, Mark::X));
        round.game.rewind_to(self.round().given.into());
        round.give_to_mover();
        round
    }

    pub fn link(&self) -> Link {
        Link { round: self.start(), opens: self.series.opens() }
    }

    /// A move that has yet to be judged is left out, so every try in a bookmark has been counted.
    pub fn write_bookmark(&self, text: &mut String) {
        if matches!(self.readiness, Readiness::Making) && self.series.opens() == Opens::Puzzle {
            // Its link would name a position that is not made yet.
            return;
        }
        let mut round = *self.round();
        if self.attempt.judgement == Judgement::Pending {
            round.game.undo();
        }
        self.link().write(text);
        push_char(text, '\n');
        write_round(text, &round);
        let Tries { wrong, had_help, is_solved } = self.tries;
        let [place, misses, helps] = self.series.bookmark();
        let numbers = [
            round.given.into(),
            wrong.into(),
            had_help.into(),
            is_solved.into(),
            place,
            misses,
            helps,
        ];
        write_numbers(text, BOOKMARK_KEYS, &numbers);
    }

    /// Gives `None`, and stays at the start, if the bookmark is damaged.
    pub fn resume(&mut self, text: &[u8]) -> Option<()> {
        let [given, wrong, helped, solved, place, misses, helps] =
            read_numbers(text, BOOKMARK_KEYS)?;
        let mut round = Round::BLANK;
        read_round(text, &mut round)?;
        self.tries = Tries { wrong: wrong as u8, had_help: helped > 0, is_solved: solved > 0 };
        self.series.resume([place, misses, helps]);
        if given > 0 && given as usize <= round.game.length() {
            round.given = given as u8;
            self.attempt.play.round = round;
            self.readiness = Readiness::Checking;
        }
        Some(())
    }

    pub fn note_help(&mut self, services: &mut Services) {
        self.count(Tries { had_help: true, ..self.tries }, services);
    }

    /// Tells the series of any change, up to the solution.
    fn count(&mut self, tries: Tries, services: &mut Services) {
        if !self.tries.is_solved && tries != self.tries {
            self.tries = tries;
            self.series.count(tries, services);
        }
    }

    /// Sets the task, and judges again any try that a bookmark has put on the board. It gives `None`
    /// while it waits for the solver.
    fn set_task(&mut self, goal: Goal, services: &mut Services) -> Option<()> {
        let mut round = self.start();
        let shows_solution = self.tries.is_solved && matches!(goal, Goal::Win(_));
        round.game = if shows_solution && !self.round().is_over() {
            played_out(round.game, services)?
        } else {
            self.round().game
        };
        let mut attempt = Attempt::new(&round);
        if round.moves_since_given() % 2 == 1 {
            attempt.judgement = attempt.judge_last_move(services)?;
            attempt.play.topic = Topic::Move(round.game.length() as u8 - 1);
        }
        self.attempt = attempt;
        self.readiness = Readiness::Ready(goal);
        services.is_advice_due = true;
        services.tell(if self.tries.is_solved { News::Stepped } else { News::Board });
        Some(())
    }

    fn take_judgement(&mut self, judgement: Judgement, services: &mut Services) {
        self.attempt.judgement = judgement;
        let mut tries = self.tries;
        if self.attempt.has_failed() {
            tries.wrong = tries.wrong.saturating_add(1);
        } else if judgement == Judgement::Solved {
            tries.is_solved = true;
            // A draw is held before its game is over.
            if !self.round().is_over() {
                services.tell(News::Ended);
            }
        }
        self.count(tries, services);
    }

    fn describe_task(&self, goal: Goal, scene: &mut Scene) {
        let goal = goal.after(self.round().moves_since_given() / 2);
        scene.task = Task::Solve(goal);
        if scene.wait == Wait::Move {
            scene.status = Status::Solve(goal);
        }
        scene.round.assisted = !self.tries.is_clean();
        scene.buttons.show_if(Button::ShowMe, scene.round.assisted);
    }
}

impl Activity for Exercise {
    fn handle(&mut self, event: &Event<'_>, services: &mut Services) {
        match self.readiness {
            Readiness::Making if matches!(event, Event::Tick) => {
                if let Poll::Ready(game) = self.series.make(services) {
                    self.attempt.play.round.game = game;
                    self.attempt.play.round.given = game.length() as u8;
                    self.readiness = Readiness::Checking;
                }
            }
            Readiness::Making | Readiness::Checking => {}
            Readiness::Ready(_) => self.attempt.handle(event, services),
        }
    }

    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle> {
        self.series.recall(&mut self.tries, services);
        // It may have been solved in another tab.
        let is_behind = self.tries.is_solved && self.attempt.judgement != Judgement::Solved;
        if is_behind && matches!(self.readiness, Readiness::Ready(_)) {
            self.readiness = Readiness::Checking;
        }
        match self.readiness {
            Readiness::Making => {}
            Readiness::Checking => {
                if let Some(analysis) = services.analyses.request(self.start().board()) {
                    self.set_task(Goal::of(analysis)?, services);
                }
            }
            Readiness::Ready(_) => {
                if let Some(judgement) = self.attempt.judge(services) {
                    self.take_judgement(judgement, services);
                }
            }
        }
        if let Readiness::Ready(_) = self.readiness {
            self.attempt.think(services);
        }
        Ok(())
    }

    fn describe(&self, scene: &mut Scene, services: &Services) {
        self.attempt.describe(scene, Button::TryAgain);
        scene.activity = ActivityKind::Puzzle;
        scene.note = Some(Note::Practice);
        if let Readiness::Ready(goal) = self.readiness {
            self.describe_task(goal, scene);
        } else {
            scene.status = Status::Preparing;
            scene.mark = None;
            scene.wait = Wait::Puzzle;
            scene.task = Task::Wait;
            scene.buttons.next = None;
            scene.buttons.enable_if(Button::Undo, false);
        }
        if !matches!(scene.wait, Wait::Look | Wait::Nothing) {
            scene.buttons.enable_if(Button::Hint, scene.wait == Wait::Move);
        }
        self.series.describe(self.tries, scene, services);
    }
}
