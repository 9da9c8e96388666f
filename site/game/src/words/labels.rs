//! The status, the cells, the notes and the history.

use engine::app::{
    CellView, Clock, Dial, MainAction, Note, Player, Players, Round, Status, Steps, View,
};
use engine::{Cell, Mark, Outcome, Value};

use super::text::Text;

/// A player as the coach names them: you, or else by their mark.
pub(super) fn side(players: &Players, mark: Mark) -> Player {
    match (players.of(mark), mark) {
        (Player::You, _) => Player::You,
        (_, Mark::X) => Player::X,
        (_, Mark::O) => Player::O,
    }
}

impl Text {
    pub fn status(&mut self, view: &View) {
        let players = &view.round.players;
        let player = players.of(view.mark.unwrap_or_default());
        match view.status {
            Status::Turn => self.turn(player),
            Status::Won => self.won(player),
            Status::WonOnTime => self.won_on_time(player),
            Status::Draw => self.drawn(),
            Status::Line(winner) => self.line_won_by(side(players, winner)),
            Status::Solve(goal) => self.goal(goal),
            Status::NotQuite => self.not_quite(),
            Status::TooSlow => self.nearly(),
            Status::Solved | Status::SetSolved(_) => self.solved(),
            Status::Preparing => self.puzzle(),
            Status::WhatIf => self.what_if(),
            Status::Step => view.steps.iter().for_each(|steps| self.place_in(steps)),
        }
    }

    pub fn place_in(&mut self, steps: &Steps) {
        match steps.last_move() {
            Some((_, cell)) => self.step(cell, steps.step as u32, steps.length() as u32),
            None => self.start(),
        }
    }

    pub fn dial(&mut self, clock: &Clock) {
        match clock.dial {
            Dial::Off => self.timer_off(),
            Dial::Unused => self.timer_unused(),
            Dial::Seconds => {
                self.number(clock.seconds.into());
            }
        }
    }

    pub fn main_action(&mut self, action: MainAction) {
        match action {
            MainAction::NewGame => self.new_game(),
            MainAction::PlayAgain => self.play_again(),
            MainAction::BackToGame => self.back_to_game(),
            MainAction::Back => self.back(),
        }
    }

    pub fn note(&mut self, view: &View) {
        match view.note {
            Some(Note::DailyPuzzle) => self.daily_puzzle(),
            Some(Note::LinkGame) => self.link_game(view.round.players.you),
            Some(Note::LinkToSend) => self.link_to_send(),
            Some(Note::TimerIsOff) => self.timer_is_off(),
            Some(Note::Practice) => self.practice(),
            Some(Note::WorthReviewing) => self.worth_reviewing(),
            Some(Note::NewRecord) => self.new_record(),
            Some(Note::AssistedWin) => self.assisted_win(),
            Some(Note::CanRestore) => self.can_restore(),
            Some(Note::PerfectDraw) => self.perfect_draw(),
            Some(Note::DailySolved) => self.daily_solved(),
            Some(Note::AtTheTop) => self.at_the_top(),
            Some(Note::SetFinished) => self.set_finished(),
            Some(Note::Climbed) => self.climbed(),
            Some(Note::LadderPuzzle) => self.ladder_puzzle(),
            Some(Note::TimerCanBeTurnedOff) => self.time_limit(),
            None => {}
        }
    }

    pub fn value(&mut self, value: Option<Value>) {
        match value {
            Some(value @ Value::Win(_)) => self.value_win(value.moves()),
            Some(Value::Draw) => self.value_draw(),
            Some(value @ Value::Loss(_)) => self.value_loss(value.moves()),
            None => {}
        }
    }

    pub fn cell_name(&mut self, cell: Cell, view: &CellView) {
        if let (Some(mark), Some(step)) = (view.faint_mark, view.step) {
            return self.cell_in_line(mark, cell, step.into());
        }
        match view.mark {
            Some(mark) => self.cell_marked(mark, cell),
            None => self.cell_empty(cell),
        }
        // The value is said as it is shown, so that voice control can find the cell by it.
        if view.value.is_some() {
            self.row_comma();
            self.then().value(view.value);
        }
    }

    pub fn entry_result(&mut self, round: &Round) {
        match round.outcome() {
            Some(Outcome::Win(mark)) => self.entry_won(round.players.of(mark)),
            Some(Outcome::Draw) | None => self.entry_drawn(),
        }
    }

    pub fn entry_facts(&mut self, round: &Round) {
        self.entry_details(
            round.game.size(),
            round.players.level,
            round.players.two_player,
            round.game.moves().len() as u8,
        );
        if round.assisted {
            self.entry_assisted();
        }
        if round.forfeit {
            self.entry_forfeit();
        }
    }
}
