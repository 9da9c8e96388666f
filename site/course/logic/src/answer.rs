//! How a press on an ask is answered: on the board, and in at most two sentences.

use alloc::vec;
use alloc::vec::Vec;

use engine::{Analysis, Board, Cell, Cells, Mark, Solver, Value};

use crate::frame::READING;
use crate::skill::{LINE, tempting_replies};
use crate::{Ask, Frame, Lines, Say, Skill, State};

/// A best move, and a block wherever one is as good as any. There is none once the game is over.
pub fn reply(board: &Board, solver: &mut Solver) -> Option<Cell> {
    let best = solver.analyse(board).best_moves();
    (best & board.threats(board.turn().other())).first().or(best.first())
}

/// The frames that follow a legal press on an open frame. `praise` opens the words of a solved one.
pub(crate) fn answer(
    open: &Frame,
    skill: Skill,
    cell: Cell,
    praise: Say,
    solver: &mut Solver,
) -> Vec<Frame> {
    let before = open.board();
    let analysis = solver.analyse(&before);
    let value = analysis.value(cell).unwrap_or(Value::Draw);
    let best = analysis.best_value().unwrap_or(Value::Draw);
    let is_right = Ask { game: open.game, skill }.right_moves(solver).contains(cell);
    let mut pressed = open.after(cell);
    let makes_threat = !pressed.board().threats(Mark::X).is_empty();

    if is_right && (value == LINE || (value == Value::Draw && skill != Skill::Trap)) {
        pressed.state = State::Right;
        pressed.say(praise, Some(merit(&before, &pressed.board(), cell)));
        pressed.show_threats();
        vec![pressed]
    } else if is_right {
        play_on(pressed, value, solver)
    } else if !pressed.board().threats(Mark::O).is_empty() {
        lose_at_once(pressed, before.threats(Mark::X), solver)
    } else if value == Value::Draw && best != LINE && makes_threat {
        get_blocked(pressed, falls_short(best), solver)
    } else if best > Value::Draw {
        let verdict = if value < Value::Draw {
            Say::NotQuite
        } else if best == LINE && before.threats(Mark::O).contains(cell) {
            Say::NeedlessBlock
        } else {
            falls_short(best)
        };
        vec![miss_chance(pressed, &analysis, verdict)]
    } else if value < Value::Draw {
        punish(pressed, makes_threat, solver)
    } else {
        pressed.state = State::Wrong;
        pressed.say(falls_short(best), Some(Say::CannotGoWrong));
        vec![pressed]
    }
}

/// What a move did that won the game or held the draw.
fn merit(before: &Board, after: &Board, cell: Cell) -> Say {
    if before.threats(Mark::X).contains(cell) {
        Say::YouWon
    } else if before.threats(Mark::O).contains(cell) {
        Say::YouBlocked
    } else if before.forks_of(Mark::O).is_empty() {
        Say::IsSafe
    } else if after.forks_of(Mark::O).is_empty() {
        Say::NoForkNow
    } else {
        // O could still fork, so only a threat can have held the draw.
        Say::KeptBusy
    }
}

/// What is said of a safe move that is not the task, where the best move has this value.
fn falls_short(best: Value) -> Say {
    match best.winners_moves() {
        Some(1) => Say::SafeButNoLine,
        Some(2) => Say::SafeButNoFork,
        Some(_) => Say::SafeButNoWin,
        None => Say::SafeButNoTrap,
    }
}

/// After a trap or a move towards a win: O replies, and the pupil goes on.
fn play_on(mut pressed: Frame, value: Value, solver: &mut Solver) -> Vec<Frame> {
    let board = pressed.board();
    let (comment, answer, what_o_did) = match (value, board.threats(Mark::X).len()) {
        (Value::Draw, _) => {
            (Say::TrapIsSet, tempting_replies(&board, solver).first(), Some(Say::FellIn))
        }
        (_, 0) => (Say::GoodMove, reply(&board, solver), None),
        (_, 1) => (Say::GoodMove, reply(&board, solver), Some(Say::HadToBlock)),
        _ => (Say::YouForked, reply(&board, solver), Some(Say::BlockedOne)),
    };
    pressed.say(comment, None);
    pressed.show_threats();
    pressed.lasts = READING;

    let mut open = pressed.after(answer.unwrap_or_default());
    let skill = match solver.analyse(&open.board()).best_value().and_then(Value::winners_moves) {
        Some(1) => Skill::Finish,
        Some(2) => Skill::Fork,
        _ => Skill::Win,
    };
    open.state = State::Open(skill);
    let must_block = skill == Skill::Fork && !open.board().threats(Mark::O).is_empty();
    open.words = [what_o_did, Some(if must_block { Say::BlockAndFork } else { skill.task() })];
    vec![pressed, open]
}

/// O had a threat, and completes it. `wins` are the cells in which X could have won first.
fn lose_at_once(pressed: Frame, wins: Cells, solver: &mut Solver) -> Vec<Frame> {
    let cell = reply(&pressed.board(), solver).unwrap_or_default();
    let mut lost = pressed.after(cell);
    lost.state = State::Wrong;
    lost.overlay.ghost = wins - cell.into();
    let lesson = if lost.overlay.ghost.is_empty() { Say::FillTheGap } else { Say::MissedLine };
    lost.say(Say::OWon, Some(lesson));
    vec![pressed, lost]
}

/// Shows a move that would have won, and the lines that it would have used.
fn miss_chance(mut pressed: Frame, before: &Analysis, verdict: Say) -> Frame {
    let (chance, missing) = match before.best_value().and_then(Value::winners_moves) {
        Some(1) => (Say::MissedLine, 1),
        Some(2) => (Say::MissedFork, 2),
        _ => (Say::MissedWin, 2),
    };
    let ghost = before.best_moves().take(1).collect();
    pressed.state = State::Wrong;
    pressed.say(verdict, Some(chance));
    pressed.overlay.ghost = ghost;
    pressed.overlay.x_lines = Lines::through(ghost, before.board(), Mark::X, missing);
    pressed
}

/// Plays on from a losing move, for both sides, until O has a fork.
fn punish(pressed: Frame, made_threat: bool, solver: &mut Solver) -> Vec<Frame> {
    let (mut frames, mut last) = (Vec::new(), pressed);
    while last.board().threats(Mark::O).len() < 2
        && let Some(cell) = reply(&last.board(), solver)
    {
        let is_block = last.board().threats(Mark::O).contains(cell);
        frames.push(last);
        last = last.after(cell);
        last.show_threats();
        let comment = match (is_block, last.overlay.o_lines.is_empty()) {
            (true, _) => Say::YouMustBlock,
            (false, false) => Say::OThreatens,
            (false, true) => Say::WatchO,
        };
        last.say(comment, None);
        last.lasts = READING;
    }
    let fork = match frames.len() {
        1 if made_threat => Say::BlockWasFork,
        1 => Say::OForked,
        _ => Say::OForcedFork,
    };
    last.state = State::Wrong;
    last.say(fork, Some(Say::CanBlockOnlyOne));
    frames.push(last);
    frames
}

/// A safe move whose one threat O blocks.
fn get_blocked(mut pressed: Frame, verdict: Say, solver: &mut Solver) -> Vec<Frame> {
    pressed.show_threats();
    let mut blocked = pressed.after(reply(&pressed.board(), solver).unwrap_or_default());
    blocked.state = State::Wrong;
    blocked.say(verdict, Some(Say::ThreatIsSeen));
    vec![pressed, blocked]
}
