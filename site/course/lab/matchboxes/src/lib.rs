//! The learner's page: a game against it, and its training.

#![cfg_attr(all(target_arch = "wasm32", not(test)), no_std)]

extern crate alloc;

mod boxes;
mod graph;

use alloc::string::String;

use bench::{Bench, Experiment, Input, REPLY_WAIT};
use common::store::Store;
use engine::{Cells, Game, Outcome, Size};
use machines::matchboxes::{self, FAIR_TRIAL, Keeper, LEARNER, Notebook, Teacher, Trial, Trouble};

common::export_core!(bench::Lab<Matchboxes>);

const KEY: &str = "matchboxes";
const GAMES_A_PRESS: u32 = 100;
const NEW_GAME: Game = Game::new(Size::Three, LEARNER);

struct Beads(Store);

impl matchboxes::Store for Beads {
    fn read(&self) -> Option<String> {
        self.0.read(KEY).ok()
    }

    fn write(&mut self, text: &str) -> bool {
        self.0.write(KEY, text).is_ok()
    }
}

struct Matchboxes {
    keeper: Keeper<Beads>,
    game: Game,
    /// The learner's moves in this game whose box ran out, and was filled again.
    emptied: Cells,
}

impl Matchboxes {
    /// Starts a game, in which the learner has moved at once.
    fn restart(&mut self, bench: &mut Bench) {
        self.game = NEW_GAME;
        self.emptied = Cells::NONE;
        if let Some(cell) = self.keeper.learner().choose(&self.game.board(), &mut bench.rng) {
            let _ = self.game.play(cell);
        }
        bench.wake_in(None);
    }

    fn play(&mut self, bench: &mut Bench, cell: engine::Cell) {
        bench.play(&mut self.game, cell);
        let board = self.game.board();
        if board.outcome().is_some() {
            self.emptied = self.keeper.learn(&self.game);
            bench.tell(&self.status(bench));
            bench.set_goal(0, true);
        } else if board.turn() == LEARNER {
            bench.wake_in(Some(REPLY_WAIT));
        }
    }

    fn press(&mut self, bench: &mut Bench, action: &str) {
        let teacher = Teacher::ALL.into_iter().find(|teacher| teacher.name() == action);
        match action {
            _ if let Some(teacher) = teacher => return self.keeper.choose(teacher),
            "train" => self.keeper.train(GAMES_A_PRESS, &mut bench.rng),
            "forget" => self.keeper.forget(),
            _ => {}
        }
        self.restart(bench);
        if action == "again" {
            bench.board.focus();
            bench.tell(&self.status(bench));
        } else {
            bench.tell(&graph::summary(bench, self.keeper.learner().present()));
        }
    }

    fn status(&self, bench: &Bench) -> String {
        let board = self.game.board();
        let message = match board.outcome() {
            Some(Outcome::Win(LEARNER)) => "it-won",
            Some(Outcome::Win(_)) => "it-lost",
            Some(Outcome::Draw) => "it-drew",
            None if board.turn() == LEARNER => "it-picks",
            None => "your-turn",
        };
        bench.say_with(message, &[("cell", self.game.last_move().map_or("", |cell| cell.name()))])
    }

    fn draw_training(&self, bench: &mut Bench) {
        let learner = self.keeper.learner();
        let Notebook { teacher: chosen, results } = *self.keeper.notebook();
        let panel = bench.root.at("#learner");
        for (button, teacher) in panel.all("#teachers button").zip(Teacher::ALL) {
            button.set_state("aria-pressed", teacher == chosen);
        }
        let (present, can_restore) = (learner.present(), self.keeper.can_restore());
        let forget = panel.at("[data-do=forget]");
        forget.set_text(&bench.say(if can_restore { "restore" } else { "forget" }));
        let has_learned = present.games > 0 || learner.changed_boxes().any(|changed| changed);
        forget.disable(!has_learned && !can_restore);
        graph::draw(bench, &panel, learner);

        graph::draw_results(bench, results);

        let advice = match self.keeper.trial() {
            Trial::Mixed => bench.say("mixed"),
            Trial::NotBegun => bench.say(chosen.name()),
            Trial::Begun => bench.say("keep-going"),
            Trial::Fair => bench.say(chosen.of(["by-random", "by-sensible", "by-perfect"])),
        };
        bench.write_aloud(&panel.at("#advice"), &advice);
        let is_fair = results.map(|result| result.is_some_and(|it| it.games >= FAIR_TRIAL));
        if is_fair.contains(&true) || learner.lessons().iter().sum::<u32>() >= FAIR_TRIAL {
            bench.set_goal(1, true);
        }
        if !is_fair.contains(&false) {
            bench.set_goal(2, true);
        }
    }
}

impl Experiment for Matchboxes {
    const NAME: &str = "matchboxes";

    fn new(bench: &Bench) -> Self {
        for name in ["storage", "pageshow"] {
            bench.browser.listen(name);
        }
        let keeper = Keeper::new(Beads(Store::shared(&bench.browser.window)));
        Self { keeper, game: NEW_GAME, emptied: Cells::NONE }
    }

    fn take(&mut self, bench: &mut Bench, input: Input<'_>) {
        match input {
            Input::Opened => {
                let games = self.keeper.learner().present().games;
                self.keeper.refresh();
                // The boxes under a finished game would no longer show what it changed.
                let is_stale = self.game.board().outcome().is_some()
                    && games != self.keeper.learner().present().games;
                if self.game == NEW_GAME || is_stale {
                    self.restart(bench);
                }
            }
            Input::Cell(cell) => self.play(bench, cell),
            Input::Tick => {
                let board = self.game.board();
                if let Some(cell) = self.keeper.learner().choose(&board, &mut bench.rng) {
                    self.play(bench, cell);
                }
            }
            Input::Press(action, _) => self.press(bench, action),
            Input::Key(..) | Input::Pointer(..) => {}
        }
    }

    fn draw(&mut self, bench: &mut Bench) {
        bench.draw_game(&self.game, LEARNER.other(), None);
        bench.root.at("#status").set_text(&self.status(bench));
        bench.root.at("[data-do=again]").flag("data-next", self.game.board().outcome().is_some());
        boxes::draw(bench, self.keeper.learner(), &self.game, self.emptied);
        self.draw_training(bench);
        let trouble = self.keeper.trouble().map(|trouble| {
            bench.say(match trouble {
                Trouble::Refused => "not-saving",
                Trouble::Newer => "newer-save",
                Trouble::Damaged => "damaged-save",
            })
        });
        bench.notify(&trouble.unwrap_or_default());
    }
}
