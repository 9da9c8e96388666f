//! The status, the cells, the notes and the history.

use engine::app::{
    CellView, Clock, Dial, MainAction, Note, Player, Players, Progress, Round, Status, Steps, View,
};
use engine::{Cell, Mark, Outcome, Value};

use super::text::Text;

fn winners_moves(value: Value) -> u8 {
    value.winners_moves().unwrap_or_default()
}

/// A player as the coach names them: you, or else by their mark.
pub(super) fn side(players: &Players, mark: Mark) -> Player {
    match (players.of(mark), mark) {
        (Player::You, _) => Player::You,
        (Player::Ai | Player::X | Player::O, Mark::X) => Player::X,
        (Player::Ai | Player::X | Player::O, Mark::O) => Player::O,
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
            Status::Solved => self.solved(),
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
            Dial::Seconds => _ = self.number(clock.seconds.into()),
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

    pub fn note(&mut self, note: Option<Note>, view: &View) {
        match note {
            // "Not counted" alone would seem to speak of the streak beside it.
            Some(Note::Practice) if matches!(view.progress, Some(Progress::Daily { .. })) => {
                self.daily_puzzle()
            }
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
            Some(value @ Value::Win(_)) => self.value_win(winners_moves(value)),
            Some(Value::Draw) => self.value_draw(),
            Some(value @ Value::Loss(_)) => self.value_loss(winners_moves(value)),
            None => {}
        }
    }

    pub fn cell_name(&mut self, cell: Cell, view: &CellView) {
        if let (Some(mark), Some(step)) = (view.faint_mark, view.step) {
            return self.cell_in_line(mark, cell, step.into());
        }
        match (view.mark, view.value) {
            (Some(mark), _) => self.cell_marked(mark, cell),
            (None, Some(value @ Value::Win(_))) => self.cell_wins(cell, winners_moves(value)),
            (None, Some(Value::Draw)) => self.cell_draws(cell),
            (None, Some(value @ Value::Loss(_))) => self.cell_loses(cell, winners_moves(value)),
            (None, None) => self.cell_empty(cell),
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
