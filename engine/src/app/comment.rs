//! The coach's one judgement of the position on show: its words, rings, threats and values.

use super::analyses::Analyses;
use super::goal::Goal;
use super::round::Round;
use crate::ai::Trap;
use crate::coach::{Claim, Effect, Remark, Verdict, clearest_move, effect, tempting_mistake};
use crate::{Analysis, Board, Cell, Cells, Game, Mark, Value};

/// The clock, a verdict with its better move, the reply, and the outlook.
const MOST_REMARKS: usize = 5;

/// What the coach has been asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    /// The board as it stands.
    Position,
    /// The move with this index, and any reply to it.
    Move(u8),
    Hint,
}

/// What the player is being asked to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    /// Play. The coach speaks only if it is on, or is asked for a hint.
    Play,
    /// Look at a review or a what-if.
    Look,
    /// Look at a line of best play.
    Watch,
    /// Find a better move than the one with this index.
    Better {
        index: u8,
        cell: Cell,
    },
    /// Wait for a puzzle.
    Wait,
    Solve(Goal),
}

/// All that the coach is told.
pub(super) struct Situation<'a> {
    pub round: &'a Round,
    pub topic: Topic,
    pub task: Task,
    /// Whether a press would place a mark.
    pub takes_marks: bool,
}

/// It is made afresh after every event. While the solver is at work it holds only its first part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Comment {
    count: usize,
    remarks: [Remark; MOST_REMARKS],
    pub good: Cells,
    pub danger: Cells,
    /// A move that could have been played earlier, or that was.
    pub faint_mark: Option<(Cell, Mark)>,
    pub draws_threats: bool,
    /// How many moves into the game the last forced win that it claims begins.
    forced_from: Option<u8>,
    /// In a defence, the losing move that Show me makes before that.
    pub wrong_move: Option<Cell>,
    pub values: Option<Analysis>,
}

#[inline(never)]
fn judge(game: &Game, index: u8, analyses: &mut Analyses) -> Option<Verdict> {
    let board = game.board_at(index.into());
    let cell = game.move_at(index.into())?;
    let before = *analyses.request(board)?;
    Verdict::of(&before, cell, analyses.request(board.after(cell))?)
}

impl Comment {
    pub const SILENT: Self = Self {
        count: 0,
        remarks: [Remark { mover: Mark::X, cell: Cell::FIRST, claim: Claim::Did(Effect::Wins) };
            MOST_REMARKS],
        good: Cells::NONE,
        danger: Cells::NONE,
        faint_mark: None,
        draws_threats: false,
        forced_from: None,
        wrong_move: None,
        values: None,
    };

    #[inline(never)]
    pub fn remarks(&self) -> &[Remark] {
        self.remarks.get(..self.count).unwrap_or_default()
    }

    pub fn forced_from(&self) -> Option<usize> {
        self.forced_from.map(usize::from)
    }

    #[inline(never)]
    pub fn add(&mut self, mover: Mark, cell: Cell, claim: Claim) {
        if let Some(slot) = self.remarks.get_mut(self.count) {
            *slot = Remark { mover, cell, claim };
            self.count += 1;
        }
    }

    /// Adds a remark that names no cell.
    pub fn note(&mut self, mover: Mark, claim: Claim) {
        self.add(mover, Cell::FIRST, claim);
    }

    /// Gives `None` if it had to stop and wait for the solver.
    pub fn compose(&mut self, situation: &Situation<'_>, analyses: &mut Analyses) -> Option<()> {
        let Situation { round, topic, task, takes_marks } = *situation;
        let board = round.board();
        let length = round.game.length() as u8;
        let turn = board.turn();
        match (topic, task) {
            (_, Task::Wait) => return Some(()),
            (Topic::Hint, _) => {}
            (_, Task::Play) if !round.coach => return Some(()),
            (Topic::Move(index), _) => {
                let wants_outlook = self.cover_move(index, situation, analyses)?;
                if !wants_outlook {
                    return Some(());
                }
            }
            (_, Task::Better { index, cell }) if index == length => {
                self.add(turn, cell, Claim::FindBetter);
                self.faint_mark = Some((cell, turn));
                return Some(());
            }
            (_, Task::Solve(Goal::Win(moves))) => {
                self.note(turn, Claim::FindWin(moves));
                self.forced_from = Some(length);
                return Some(());
            }
            (_, Task::Solve(Goal::Draw(moves))) => {
                self.note(turn, Claim::FindDraw(moves));
                self.wrong_move = tempting_mistake(analyses.request(board)?);
                self.forced_from = Some(length);
                return Some(());
            }
            _ if round.coach && takes_marks => self.note(turn, Claim::ValuesExplained),
            // A line of one move has no steps to explain.
            (_, Task::Watch) if board.threats(turn).is_empty() => {
                self.note(turn, Claim::LineExplained);
            }
            (_, Task::Play) => return Some(()),
            _ => {}
        }
        self.draws_threats = true;
        if takes_marks || board.outcome().is_some() {
            let analysis = *analyses.request(board)?;
            if round.coach && takes_marks {
                self.values = Some(analysis);
            }
            // A puzzle or a review has asked for something else than a trap.
            let seeks_trap = matches!((topic, task), (Topic::Hint, Task::Play));
            let trap =
                if seeks_trap { analyses.request_traps(board, u32::MAX)?.best() } else { None };
            self.outlook(&analysis, trap, situation);
        }
        Some(())
    }

    /// Says what the task calls for about the move with this index. Returns whether the outlook is
    /// to follow: in a puzzle it refutes a wrong move, and would give the rest of a right one away.
    #[inline(never)]
    fn cover_move(
        &mut self,
        index: u8,
        situation: &Situation<'_>,
        analyses: &mut Analyses,
    ) -> Option<bool> {
        let game = &situation.round.game;
        let verdict = &judge(game, index, analyses)?;
        let Verdict { mover, cell, value, best, .. } = *verdict;
        let is_puzzle = matches!(situation.task, Task::Solve(_));
        self.draws_threats = is_puzzle;
        if is_puzzle
            || matches!(situation.task, Task::Better { index: asked, .. } if asked == index)
        {
            if verdict.is_mistake() {
                self.fault(verdict, index, false);
                if !is_puzzle {
                    self.note(mover, Claim::CanYouDoBetter);
                }
                return Some(is_puzzle);
            }
            if is_puzzle && value != best {
                self.add(mover, cell, Claim::TooSlow);
                self.forced_from = Some(index);
                return Some(false);
            }
            self.add(mover, cell, Claim::WellFound);
        }
        self.explain(verdict, game, index, analyses)?;
        match value {
            Value::Win(2..) if is_puzzle => self.forced_from = Some(game.length() as u8),
            Value::Draw if is_puzzle => {
                self.name_stopped_fork(game.board_at(index.into()), cell);
                self.note(mover.other(), Claim::Drawn);
            }
            _ => {}
        }
        Some(!is_puzzle)
    }

    /// A defence that makes a threat is told as that, so the danger that it met is named after it.
    fn name_stopped_fork(&mut self, board: Board, cell: Cell) {
        if let Effect::Threatens(_) = effect(board, cell, Value::Draw)
            && let Some(fork) = board.after_pass().forks().first()
        {
            self.add(board.turn(), fork, Claim::AlsoStopsFork);
        }
    }

    /// Covers the move with this index, and the AI's reply if that has come.
    fn explain(
        &mut self,
        verdict: &Verdict,
        game: &Game,
        index: u8,
        analyses: &mut Analyses,
    ) -> Option<()> {
        let Verdict { mover, cell, value, best, .. } = *verdict;
        match (verdict.merit, value) {
            _ if verdict.is_mistake() => self.fault(verdict, index, true),
            (Claim::Did(Effect::Builds(lines)), Value::Draw) => {
                self.add(mover, cell, Claim::WasSafe(lines));
            }
            (Claim::Did(Effect::Closes(_)), Value::Draw) => {
                self.add(mover, cell, Claim::WasSafe(0))
            }
            (merit, _) => self.add(mover, cell, merit),
        }

        let has_reply = usize::from(index) + 1 < game.length();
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
                    self.add(mover, better, Claim::WouldHaveWon(best.moves()));
                    self.forced_from = Some(index);
                }
                // The block has been named already.
                (_, Value::Loss(2)) => {}
                _ => self.add(mover, better, Claim::WouldHaveDrawn),
            }
        }
        if has_reply {
            let reply = reply?;
            self.add(reply.mover, reply.cell, reply.merit);
        }
        Some(())
    }

    /// Says what went wrong: in detail, or else without giving the better move away.
    fn fault(&mut self, verdict: &Verdict, index: u8, in_detail: bool) {
        let claim = match (verdict.best, verdict.value) {
            (_, Value::Draw) => Claim::MissedWin,
            (Value::Win(_), _) => Claim::MissedWinAndLost,
            (_, Value::Loss(2)) if in_detail => {
                return self.add(verdict.mover, verdict.cell, Claim::MissedBlock(verdict.reply));
            }
            (_, Value::Loss(4)) => Claim::AllowedFork(verdict.replys_threats),
            (_, value) => Claim::AllowedWin(value.moves()),
        };
        self.add(verdict.mover, verdict.cell, claim);
        self.forced_from = Some(index + u8::from(verdict.value != Value::Draw));
    }

    /// Says how a defence can go wrong.
    fn warn(&mut self, analysis: &Analysis) {
        self.wrong_move = tempting_mistake(analysis);
        if let Some(cell) = self.wrong_move
            && let Some(value) = analysis.value(cell)
        {
            self.add(analysis.board().turn(), cell, Claim::WouldLose(value.moves()));
        }
    }

    /// Ends in the present: what the side to move can do, or must.
    fn outlook(&mut self, analysis: &Analysis, trap: Option<Trap>, situation: &Situation<'_>) {
        let board = *analysis.board();
        let cell = trap.map_or(clearest_move(analysis), |trap| trap.cell);
        let mover = board.turn();
        let threats = board.threats(mover.other());
        let Some(best) = analysis.best_value() else {
            if analysis.winner().is_none() {
                self.note(mover, Claim::BoardFull);
            }
            return;
        };
        let is_hint = matches!(situation.topic, Topic::Hint);
        if is_hint {
            let effect = effect(board, cell, best);
            // A move that has to be made is told as that first.
            let is_only_trap =
                trap.is_some() && matches!(effect, Effect::Builds(_) | Effect::Closes(_));
            self.add(mover, cell, if is_only_trap { Claim::TryTrap } else { Claim::Try(effect) });
            if let Some(Trap { safe, replies, .. }) = trap {
                if !is_only_trap {
                    self.add(mover, cell, Claim::AlsoTrap);
                }
                self.add(mover, cell, Claim::FewSafeReplies { safe, replies });
            }
        }
        // A shown line names its own moves, as a hint does.
        let is_named = is_hint || matches!(situation.task, Task::Watch);
        let claim = match best {
            Value::Win(_) if is_named => Claim::CanWin(best.moves()),
            Value::Win(_) => Claim::CanWinFrom(best.moves()),
            Value::Loss(2) => Claim::CannotBlockAll,
            Value::Loss(_) => Claim::WillLose(best.moves()),
            Value::Draw if !is_named && matches!(situation.task, Task::Solve(_)) => Claim::CanDraw,
            Value::Draw if threats.is_empty() || is_named => Claim::Drawn,
            Value::Draw => Claim::MustBlock,
        };
        let is_defence = is_hint && matches!(situation.task, Task::Solve(Goal::Draw(_)));
        if is_defence {
            self.name_stopped_fork(board, cell);
            self.warn(analysis);
        } else {
            self.add(mover, cell, claim);
        }
        if best != Value::Draw || is_defence {
            self.forced_from = Some(situation.round.game.length() as u8);
        }
        // A ring on the AI's move would look like advice to the player.
        if situation.round.players.is_human(mover) {
            if is_hint || matches!(claim, Claim::CanWinFrom(_)) {
                self.good = cell.into();
            }
            if !matches!(best, Value::Win(_)) {
                self.danger = threats - self.good;
            }
        }
    }
}
