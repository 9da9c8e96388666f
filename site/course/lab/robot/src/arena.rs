//! The game against the robot, with the card behind each of its moves.

use alloc::string::String;

use bench::{Bench, Input, REPLY_WAIT, names};
use engine::app::Ring;
use engine::{Mark, Outcome};
use machines::robot::{Duel, Luck, Mistake, PUPIL, ROBOT, Record};

use crate::{card_of, title};

/// Between the moves of a game that is being shown.
const SHOWING_WAIT: u64 = 900;

pub struct Arena {
    duel: Duel,
    /// Whether the page makes the pupil's moves too.
    is_showing: bool,
}

impl Arena {
    pub fn new() -> Self {
        Self { duel: Duel::new(PUPIL, Luck::Fair), is_showing: false }
    }

    pub fn take(&mut self, bench: &mut Bench, record: &mut Record, input: &Input<'_>) {
        let cell = match *input {
            Input::Press(action @ ("beat" | "start"), button) => {
                let first = if button.get("value") == "robot" { ROBOT } else { PUPIL };
                let luck = if action == "beat" { Luck::Worst } else { Luck::Fair };
                *self = Self { duel: Duel::new(first, luck), is_showing: false };
                bench.root.at("#status").set_text("");
                bench.board.focus();
                bench.root.at("#arena").reveal();
                None
            }
            Input::Press("show", _) => {
                if self.duel.guide(record).is_none() {
                    self.duel = Duel::new(self.duel.game.first(), Luck::Worst);
                }
                self.is_showing = true;
                self.duel.guide(record)
            }
            Input::Cell(cell) => {
                self.is_showing = false;
                Some(cell)
            }
            Input::Tick if self.is_showing => self.duel.guide(record),
            Input::Tick => self.duel.reply(record, &mut bench.rng),
            _ => return,
        };
        if let Some(cell) = cell {
            let board = self.duel.game.board();
            bench.play(&mut self.duel.game, cell);
            if board.turn() == ROBOT {
                let card = title(bench, record.rules().obey(&board).0);
                bench.tell(&bench.say_with("because", &[("card", &card)]));
            }
        }
        self.is_showing &= self.duel.guide(record).is_some();
        let reply = self.duel.awaits(ROBOT).then_some(REPLY_WAIT);
        bench.wake_in(self.is_showing.then_some(SHOWING_WAIT).or(reply));
    }

    pub fn draw(&self, bench: &mut Bench, record: &mut Record) {
        let (duel, mistake) = (&self.duel, self.duel.mistake());
        let guide = duel.guide(record).filter(|_| duel.awaits(PUPIL) && !self.is_showing);
        let blunder = mistake.and_then(|mistake| duel.game.moves().get(mistake.index));
        let ring = guide.map(|cell| (cell, Ring::Good)).or(blunder.map(|&it| (it, Ring::Danger)));
        bench.draw_game(&duel.game, PUPIL, ring);

        let status = match (mistake, duel.game.board().outcome(), guide) {
            (Some(mistake), ..) => self.explain(bench, record, mistake),
            (_, Some(Outcome::Win(_)), _) => bench.say("won"),
            (_, Some(Outcome::Draw), _) => bench.say("drawn"),
            (.., Some(cell)) => {
                let is_first = duel.game.board().marks(PUPIL).is_empty();
                let message = if is_first { "play-here" } else { "play-next" };
                bench.say_with(message, &[("cell", cell.name())])
            }
            _ if self.is_showing => bench.say("showing"),
            _ if duel.luck == Luck::Worst && duel.guide(record).is_none() => bench.say("escaped"),
            _ if duel.luck == Luck::Worst => bench.say("unlucky"),
            _ => bench.say("you-are-x"),
        };
        // While the robot is about to move, it would only be cut off.
        if duel.awaits(ROBOT) && !self.is_showing {
            bench.root.at("#status").set_text(&status);
        } else {
            bench.write_aloud(&bench.root.at("#status"), &status);
        }
        bench.root.at("[data-do=show]").hide(duel.luck == Luck::Fair);
        let remedy = mistake.and_then(|mistake| mistake.remedy);
        bench.root.at("[data-do=mend]").hide(remedy.is_none());
        for card in bench.root.all("[data-card]") {
            card.flag("data-advised", card_of(&card) == remedy);
        }

        let list = bench.root.at("#reasons");
        list.resize(duel.game.board().marks(Mark::O).len(), &bench.root.at("#reason"));
        for (item, (index, cell, card)) in list.all("li").zip(duel.reasons(record.rules())) {
            item.flag("data-mistake", mistake.is_some_and(|mistake| mistake.index == index));
            item.at("b").set_text(cell.name());
            item.at("span").set_text(&title(bench, card));
        }
    }

    fn explain(&self, bench: &Bench, record: &Record, mistake: Mistake) -> String {
        let game = &self.duel.game;
        let cell = game.moves().get(mistake.index).map_or("", |cell| cell.name());
        let obeyed = record.rules().obey(&game.board_at(mistake.index)).0;
        let (remedy, card) = (title(bench, mistake.remedy), title(bench, obeyed));
        let safe = names(mistake.safe);
        let values = [("cell", cell), ("cells", &safe), ("remedy", &remedy), ("card", &card)];
        let mut text = bench.say_with("lost", &values);
        if mistake.remedy.is_some() {
            let advice = if obeyed.is_some() { "put-above" } else { "add-card" };
            bench.join(&mut text, &bench.say_with(advice, &values));
        }
        text
    }
}
