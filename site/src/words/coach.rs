//! The coach's sentences.

use engine::app::screen::{Player, Screen, Status};
use engine::app::{Advice, Reason, Round, Verdict};
use engine::{Mark, Outcome, Value};

use super::{Text, winners_moves};

/// How a sentence introduces its move.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Human,
    Ai,
    Hint,
    Found,
}

/// The mover, and the opponent.
fn players(verdict: &Verdict, round: &Round) -> (Player, Player) {
    let player = |mark: Mark| round.player(mark);
    (player(verdict.mover), player(verdict.mover.other()))
}

impl Text {
    pub fn coach(&mut self, screen: Screen<'_>) {
        let round = screen.round();
        match screen.advice() {
            Some(Advice::Move(verdict)) if round.is_human(verdict.mover) => {
                self.explain(verdict, Voice::Human, round)
            }
            Some(Advice::Move(verdict)) => self.explain(verdict, Voice::Ai, round),
            Some(Advice::Solved(verdict)) => self.explain(verdict, Voice::Found, round),
            Some(Advice::Hint(verdict @ Verdict { value: Value::Loss(_), .. })) => {
                self.holds_out(players(verdict, round).1, verdict.cell);
            }
            Some(Advice::Hint(verdict)) => self.explain(verdict, Voice::Hint, round),
            Some(Advice::Puzzle(verdict)) => self.mistake(verdict, screen),
            Some(&Advice::Retry(cell)) => self.task(cell),
            None if screen.shows_values() => self.values_explained(),
            None => {}
        }
        if screen.shows_forfeit() {
            self.then().time_ran_out();
        }
    }

    /// What went wrong, without a cell's name to give the answer away.
    fn mistake(&mut self, verdict: &Verdict, screen: Screen<'_>) {
        let (opponent, cell) = (players(verdict, screen.round()).1, verdict.cell);
        match verdict.value {
            _ if verdict.reason == Reason::MissedWin => self.task_missed_win(cell),
            Value::Loss(2) => self.task_missed_block(opponent, cell),
            Value::Loss(4) => self.task_allowed_fork(opponent, cell),
            value => self.task_allowed_win(opponent, cell, winners_moves(value)),
        }
        if let Status::Step(_) = screen.status() {
            self.then().task_offer()
        } else {
            self.then().task_again()
        }
    }

    /// What the move does, and then what follows from it.
    fn explain(&mut self, verdict: &Verdict, voice: Voice, round: &Round) {
        let Verdict { cell, value, best, left_open, .. } = *verdict;
        let ((mover, opponent), better) = (players(verdict, round), verdict.better.unwrap_or(cell));
        match verdict.reason {
            Reason::MissedWin => match left_open {
                Some(at) => self.misses_win_and_loses(voice, opponent, cell, at),
                None => self.misses_win(voice, cell),
            },
            Reason::MissedBlock(at) => self.misses_block(voice, opponent, cell, at),
            Reason::AllowedFork(at, _) => self.allows_fork(voice, opponent, cell, at),
            Reason::AllowedWin(at) => {
                self.allows_win(voice, opponent, cell, at, winners_moves(value))
            }
            Reason::Wins => self.wins(voice, cell),
            Reason::WinsSlowly => self.wins_slowly(voice, cell, better),
            Reason::Forks(threats) => self.forks(voice, opponent, cell, threats),
            Reason::Blocks => self.blocks(voice, opponent, cell),
            Reason::Threatens(at) => self.threatens(voice, opponent, cell, at),
            Reason::StopsFork(at) if voice == Voice::Hint && at == cell => {
                self.stops_fork_there(opponent, cell)
            }
            Reason::StopsFork(at) => self.stops_fork(voice, opponent, cell, at),
            Reason::Keeps => match value {
                Value::Win(_) => self.keeps_win(voice, cell),
                Value::Draw
                    if round.outcome() == Some(Outcome::Draw)
                        && round.game.moves().last() == Some(&cell) =>
                {
                    self.fills_board(voice, cell);
                }
                Value::Draw => self.keeps_draw(voice, cell),
                Value::Loss(_) => self.not_to_blame(voice, cell),
            },
        }
        match (verdict.is_mistake(), value, best, left_open) {
            (true, _, Value::Win(1), _) => self.then().could_win_at_once(mover, better),
            (true, _, Value::Win(_), _) => {
                self.then().could_win(mover, better, winners_moves(best))
            }
            (true, ..) => self.then().could_draw(mover, better),
            (false, Value::Win(5..), Value::Win(2..), _) => {
                self.then().can_force_win(mover, winners_moves(value) - 1)
            }
            (false, Value::Loss(_), _, Some(at)) => self.then().already_lost_at(opponent, at),
            (false, Value::Loss(_), _, None) => self.then().already_lost(opponent),
            (false, ..) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::app::{App, Event};

    use super::*;

    /// What the coach says when `last`, a cell or `hint`, follows `moves`.
    fn said(link: &str, last: &str) -> String {
        let mut app = App::new((), 1, 0);
        app.update(0, Event::Paste(&format!("{link}&coach=1")));
        app.update(0, engine::Cell::parse(last).map_or(Event::Hint, Event::Press));
        while app.deadline() == Some(0) {
            app.update(0, Event::Tick);
        }
        let mut text = Text::default();
        text.coach(app.screen());
        text.string
    }

    #[test]
    fn each_kind_of_move_has_its_sentence() {
        for (link, last, sentence) in [
            ("vs=easy", "b2", "Playing b2 is safe: if both sides play their best, it is a draw."),
            (
                "vs=easy&size=5&moves=c3b2a1b4",
                "hint",
                "Try b3. It stops O from playing there and making two threats at once.",
            ),
            (
                "vs=easy&size=5&moves=c3b2a1b4",
                "b1",
                "That stops O from playing b3 and making two threats at once.",
            ),
            (
                "vs=easy&moves=a1b1b2c3",
                "hint",
                "Try a3. It makes a fork, two threats at once: O can block only one of c1 and a2.",
            ),
            ("vs=easy&moves=a1b2", "b1", "That threatens to win at c1, so O must block."),
            ("vs=easy&moves=a1b2b1c1", "a3", "That blocks O from winning at a3."),
            (
                "vs=easy&moves=a1b2b1c1",
                "a2",
                "That misses a block, and lets O win at a3. You could have drawn with a3.",
            ),
            (
                "moves=a1b2c3",
                "c1",
                "That lets X play a3 and make two threats at once. O could have drawn with b1.",
            ),
            (
                "vs=easy&first=o&moves=b2",
                "b1",
                "That lets O play a3 and force a win in 3 moves. You could have drawn with a1.",
            ),
            (
                "vs=easy&moves=a1b1",
                "b2",
                "That threatens to win at c3, so O must block. You can force a win in 2 more moves.",
            ),
            (
                "vs=easy&moves=a1b1",
                "c1",
                "That misses a win. You could have won in 3 moves, starting with b2.",
            ),
            (
                "vs=easy&moves=a1a2b1b2",
                "c3",
                "That misses a win, and lets O win at c2. You could have won at once with c1.",
            ),
            (
                "vs=easy&moves=a1b1b2c3",
                "a2",
                "That makes a fork, two threats at once: O can block only one of c2 and a3.",
            ),
            ("vs=easy&moves=a1b1b2c1", "a2", "That still wins, though c3 would have won at once."),
            ("vs=easy&moves=a1b1b2c1", "c3", "Playing c3 completes a line and wins."),
            (
                "moves=a1b2c3c1a3",
                "b1",
                "Playing b1 is not to blame. X could already force a win, and can now finish at a2.",
            ),
            ("moves=a1b2c1b1b3a2c2c3", "a3", "Playing a3 fills the board, so it is a draw."),
            ("vs=easy&moves=a1b2b1c1", "hint", "Try a3. It blocks O from winning there."),
            ("moves=a1b1b2", "hint", "Try c3. It holds out longest, though X can force a win."),
        ] {
            assert_eq!(said(link, last), sentence);
        }
    }
}
