//! The coach's one judgement of the position on show: its words, rings, threats and values.

use super::Advice;
use super::analyses::Analyses;
use super::coaching::{Lesson, Task, Topic};
use crate::coach::{Claim, Effect, Reason, Remark, Verdict, clearest_move};
use crate::{Analysis, Board, Cell, Cells, Game, Mark, Value};

/// The clock, a verdict with its better move, the reply, and the outlook.
const MOST_REMARKS: usize = 5;

/// It is made afresh after every event. While the solver is at work it holds only its first part.
#[derive(Default)]
pub(super) struct Comment {
    pub remarks: [Option<Remark>; MOST_REMARKS],
    count: usize,
    pub good: Cells,
    pub danger: Cells,
    /// A move that could have been played earlier, or that was.
    pub faint_mark: Option<(Cell, Mark)>,
    pub draws_threats: bool,
    /// How many moves into the game the last forced win that it claims begins.
    pub forced_from: Option<usize>,
    pub advice: Option<Advice>,
    pub values: Option<Analysis>,
}

fn moves(value: Value) -> u8 {
    value.winners_moves().unwrap_or_default()
}

fn judge(game: &Game, index: usize, analyses: &mut Analyses) -> Option<Verdict> {
    let (board, cell) = (game.board_at(index), game.move_at(index)?);
    let before = *analyses.request(board)?;
    Verdict::of(&before, cell, Some(analyses.request(board.after(cell))?))
}

impl Comment {
    /// Gives `None` if it had to stop and wait for the solver.
    pub fn compose(
        &mut self,
        topic: Topic,
        lesson: &Lesson<'_>,
        analyses: &mut Analyses,
    ) -> Option<()> {
        let Lesson { round, task, .. } = *lesson;
        let (game, board, length) = (&round.game, round.game.board(), round.game.length());
        if lesson.time_ran_out {
            self.note(board, Claim::TimeRanOut);
        }
        match (topic, task) {
            (Topic::Position, Task::Better { index, cell }) if index == length => {
                self.add(board.turn(), cell, Claim::FindBetter);
                (self.advice, self.faint_mark) =
                    (Some(Advice::Retry(cell)), Some((cell, board.turn())));
                return Some(());
            }
            (_, Task::Wait) => return Some(()),
            (Topic::Position, Task::Solve(moves)) => {
                self.note(board, if moves == 0 { Claim::FindDraw } else { Claim::FindWin(moves) });
                self.forced_from = (moves > 0).then_some(length);
                return Some(());
            }
            (Topic::Move(index), Task::Solve(_)) => {
                return self.mark_answer(index.into(), lesson, analyses);
            }
            (Topic::Position, Task::Watch) if !round.coach => {
                self.note(board, Claim::LineExplained)
            }
            (Topic::Position, _) if round.coach && lesson.takes_marks => {
                self.note(board, Claim::ValuesExplained)
            }
            (Topic::Position, _) if !lesson.is_stepping => return Some(()),
            (Topic::Position | Topic::Hint, _) => {}
            (Topic::Move(index), _) => {
                let index = usize::from(index);
                let verdict = judge(game, index, analyses)?;
                self.advice = Some(Advice::Move(verdict));
                if matches!(task, Task::Better { index: asked, .. } if asked == index) {
                    if verdict.is_mistake() {
                        self.advice = Some(Advice::Puzzle(verdict));
                        self.fault(&verdict, index, false);
                        self.note(board, Claim::CanYouDoBetter);
                        return Some(());
                    }
                    self.advice = Some(Advice::Solved(verdict));
                    self.add(verdict.mover, verdict.cell, Claim::WellFound);
                }
                self.explain(&verdict, game, index, analyses)?;
            }
        }
        self.draws_threats = true;
        if lesson.takes_marks || board.outcome().is_some() {
            let analysis = analyses.request(board)?;
            self.values = Some(*analysis).filter(|_| round.coach && lesson.takes_marks);
            self.outlook(analysis, topic, lesson);
        }
        Some(())
    }

    /// Judges a move in a puzzle. Only a wrong one is followed by the outlook, which refutes it.
    fn mark_answer(
        &mut self,
        index: usize,
        lesson: &Lesson<'_>,
        analyses: &mut Analyses,
    ) -> Option<()> {
        let game = &lesson.round.game;
        let verdict = judge(game, index, analyses)?;
        self.draws_threats = true;
        if verdict.value == verdict.best {
            self.advice = Some(Advice::Solved(verdict));
            self.add(verdict.mover, verdict.cell, Claim::WellFound);
            self.forced_from =
                Some(game.length()).filter(|_| matches!(verdict.value, Value::Win(2..)));
            self.explain(&verdict, game, index, analyses)?;
            if verdict.value == Value::Draw {
                self.note(game.board(), Claim::Drawn);
            }
            return Some(());
        }
        self.advice = Some(Advice::Puzzle(verdict));
        if verdict.is_mistake() {
            self.fault(&verdict, index, false);
            self.outlook(analyses.request(game.board())?, Topic::Position, lesson);
        } else {
            self.add(verdict.mover, verdict.cell, Claim::TooSlow);
            self.forced_from = Some(index);
        }
        Some(())
    }

    #[inline(never)]
    fn add(&mut self, mover: Mark, cell: Cell, claim: Claim) {
        if let Some(slot) = self.remarks.get_mut(self.count) {
            (*slot, self.count) = (Some(Remark { mover, cell, claim }), self.count + 1);
        }
    }

    /// Adds a remark that names no cell.
    fn note(&mut self, board: Board, claim: Claim) {
        self.add(board.turn(), Cell::default(), claim);
    }

    /// Covers the move with this index, and the AI's reply if that has come.
    fn explain(
        &mut self,
        verdict: &Verdict,
        game: &Game,
        index: usize,
        analyses: &mut Analyses,
    ) -> Option<()> {
        let Verdict { mover, cell, value, best, .. } = *verdict;
        match (verdict.reason, verdict.effect(game.board_at(index)), value) {
            _ if verdict.is_mistake() => self.fault(verdict, index, true),
            (Reason::WinsSlowly, ..) => self.add(mover, cell, Claim::WonSlowly),
            (_, Effect::Builds(lines), Value::Draw) => self.add(mover, cell, Claim::WasSafe(lines)),
            (_, Effect::Closes(_), Value::Draw) => self.add(mover, cell, Claim::WasSafe(0)),
            (_, effect, _) => self.add(mover, cell, Claim::Did(effect)),
        }

        let has_reply = index + 1 < game.length();
        let reply = if has_reply { judge(game, index + 1, analyses) } else { None };
        if let (Some(reply), true, Value::Loss(_)) = (&reply, verdict.is_mistake(), value)
            && reply.is_mistake()
        {
            self.add(reply.mover, reply.cell, Claim::MissedIt);
            return Some(());
        }
        if let Some(better) = verdict.better {
            self.faint_mark = Some((better, mover));
            match (best, value) {
                (Value::Win(_), _) => {
                    self.add(mover, better, Claim::WouldHaveWon(moves(best)));
                    self.forced_from.get_or_insert(index);
                }
                // The block has been named already.
                (_, Value::Loss(2)) => {}
                _ => self.add(mover, better, Claim::WouldHaveDrawn),
            }
        }
        if has_reply {
            let reply = reply?;
            let effect = Claim::Did(reply.effect(game.board_at(index + 1)));
            let claim = match reply.reason {
                _ if reply.is_mistake() => Claim::WasMistake,
                Reason::WinsSlowly => Claim::WonSlowly,
                _ => effect,
            };
            self.add(reply.mover, reply.cell, claim);
        }
        Some(())
    }

    /// Says what went wrong: in detail, or else without giving the better move away.
    fn fault(&mut self, verdict: &Verdict, index: usize, in_detail: bool) {
        let (claim, forced_from) = match (verdict.best, verdict.value, verdict.reason) {
            (_, Value::Draw, _) => (Claim::MissedWin, index),
            (Value::Win(_), ..) => (Claim::MissedWinAndLost, index + 1),
            (.., Reason::MissedBlock(at)) if in_detail => {
                return self.add(verdict.mover, verdict.cell, Claim::MissedBlock(at));
            }
            (.., Reason::AllowedFork(_, threats)) => {
                (Claim::AllowedFork(threats.len() as u8), index + 1)
            }
            (_, value, _) => (Claim::AllowedWin(moves(value)), index + 1),
        };
        self.add(verdict.mover, verdict.cell, claim);
        self.forced_from = Some(forced_from);
    }

    /// Ends in the present: what the side to move can do, or must.
    fn outlook(&mut self, analysis: &Analysis, topic: Topic, lesson: &Lesson<'_>) {
        let (board, cell) = (*analysis.board(), clearest_move(analysis));
        let Some(best) = analysis.best_value() else {
            if analysis.winner().is_none() {
                self.note(board, Claim::BoardFull);
            }
            return;
        };
        let (mover, threats) = (board.turn(), board.threats(board.turn().other()));
        let hint = Verdict::of(analysis, cell, None).filter(|_| matches!(topic, Topic::Hint));
        if let Some(hint) = hint {
            self.add(mover, cell, Claim::Try(hint.effect(board)));
            self.advice = Some(Advice::Hint(hint));
        }
        // A shown line names its own moves, as a hint does.
        let is_named = hint.is_some() || matches!(lesson.task, Task::Watch);
        let claim = match best {
            Value::Win(_) if is_named => Claim::CanWin(moves(best)),
            Value::Win(_) => Claim::CanWinFrom(moves(best)),
            Value::Loss(2) => Claim::CannotBlockAll,
            Value::Loss(_) => Claim::WillLose(moves(best)),
            Value::Draw if !is_named && matches!(lesson.task, Task::Solve(_)) => Claim::CanDraw,
            Value::Draw if threats.is_empty() || is_named => Claim::Drawn,
            Value::Draw => Claim::MustBlock,
        };
        self.add(mover, cell, claim);
        if best != Value::Draw {
            self.forced_from = Some(lesson.round.game.length());
        }
        // A ring on the AI's move would look like advice to the player.
        if lesson.round.is_human(mover) {
            if hint.is_some() || matches!(claim, Claim::CanWinFrom(_)) {
                self.good = cell.into();
            }
            if !matches!(best, Value::Win(_)) {
                self.danger = threats - self.good;
            }
        }
    }
}
