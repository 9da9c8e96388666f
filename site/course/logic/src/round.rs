//! A round of the test: a whole game against Hard, and the move that lost it.

use alloc::vec;
use alloc::vec::Vec;

use engine::{Cell, Cells, Game, Mark, Outcome, Rng, Size, Solver, Value, hard_move};

use crate::frame::READING;
use crate::{Frame, Lines, Overlay, Say, Skill, State};

/// The round before the pupil's first move. O opens in one of `openings`, if there are any.
pub(crate) fn open(openings: Cells, rng: &mut Rng) -> Frame {
    let Some(cell) = rng.pick(openings) else {
        let game = Game::new(Size::Three, Mark::X);
        return Frame::new(&game, State::Open(Skill::Draw), Say::YouOpen);
    };
    let place = match (cell.column(), cell.row()) {
        (1, 1) => Say::OpensInCentre,
        (1, _) | (_, 1) => Say::OpensOnEdge,
        _ => Say::OpensInCorner,
    };
    let mut frame = Frame::new(&Game::new(Size::Three, Mark::O), State::Busy, place).after(cell);
    frame.state = State::Open(Skill::Draw);
    frame
}

/// The frames that follow a legal press.
pub(crate) fn answer(open: &Frame, cell: Cell, solver: &mut Solver, rng: &mut Rng) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut last = open.after(cell);
    if let Some(reply) = hard_move(&last.board(), solver, rng) {
        last.say(Say::OsTurn, None);
        frames = vec![last];
        last = last.after(reply);
    }
    match last.board().outcome() {
        None => {
            last.state = open.state;
            last.say(Say::YourTurn, None);
        }
        Some(Outcome::Win(Mark::O)) => {
            last.say(Say::RoundLost, None);
            last.lasts = 2 * READING;
            frames.push(last);
            last = mistake(last.game, solver);
        }
        // Hard never loses.
        Some(_) => {
            last.state = State::Right;
            last.say(Say::RoundDrawn, None);
        }
    }
    frames.push(last);
    frames
}

/// Goes back to the move that lost, and shows beside it one that was safe.
fn mistake(mut game: Game, solver: &mut Solver) -> Frame {
    let mut lost_by = game;
    let mut safe = Cells::NONE;
    while safe.is_empty() && !game.moves().is_empty() {
        lost_by = game;
        game.undo();
        let analysis = solver.analyse(&game.board());
        if game.board().turn() == Mark::X && analysis.best_value() >= Some(Value::Draw) {
            safe = analysis.best_moves();
        }
    }
    let board = lost_by.board();
    let mut o_lines = Lines::of_threats(&board, Mark::O);
    let (skill, cause) = if !o_lines.is_empty() {
        (Skill::Block, Say::LostByNoBlock)
    } else if game.moves().len() == 1 {
        (Skill::Opening, Say::LostByOpening)
    } else {
        let fork = board.forks_of(Mark::O) & solver.analyse(&board).best_moves();
        o_lines = Lines::through(fork.take(1).collect(), &board, Mark::O, 2);
        (Skill::StopFork, Say::LostByFork)
    };
    let mut frame = Frame::new(&lost_by, State::Lost(skill), cause);
    frame.say(cause, Some(Say::GhostWasSafe));
    frame.overlay = Overlay { o_lines, ghost: safe.take(1).collect(), ..Overlay::default() };
    frame
}
