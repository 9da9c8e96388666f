//! The two hints of an ask: first the lines that matter, and then the cell.

use engine::{Board, Cell, Cells, Mark, Solver, Value, best_traps};

use crate::{Ask, Lines, Overlay, Say, Skill};

pub(crate) const MOST_HINTS: u8 = 2;

/// What the hint of this number shows and says.
pub(crate) fn hint(ask: &Ask, number: u8, solver: &mut Solver) -> (Overlay, Say) {
    let board = ask.game.board();
    let analysis = solver.analyse(&board);
    let is_attack = ask.skill == Skill::Trap || analysis.best_value() > Some(Value::Draw);
    let forks = if is_attack { Cells::NONE } else { board.forks_of(Mark::O) };
    let best =
        if ask.skill == Skill::Trap { best_traps(&board, solver) } else { analysis.best_moves() };
    let cell = plainest(best, forks, &board);

    let mut overlay = Overlay::threats(&board);
    let threatens = board.play(cell).is_ok_and(|after| !after.threats(Mark::X).is_empty());
    let lines_through_cell = |missing| Lines::through(cell.into(), &board, Mark::X, missing);
    let sentence = if !overlay.x_lines.is_empty() {
        Say::YouCanWin
    } else if !is_attack && !overlay.o_lines.is_empty() {
        Say::OCanWin
    } else if forks.is_empty() {
        let missing = analysis.value(cell).and_then(Value::winners_moves);
        overlay.x_lines = lines_through_cell(missing.unwrap_or(board.size().run()));
        let shared = overlay.x_lines.on(board.size()).reduce(|all, line| all & line);
        match ask.skill {
            Skill::Trap => Say::LookForTrap,
            _ if shared == Some(cell.into()) => Say::LookWhereTheyMeet,
            _ => Say::LookAlong,
        }
    } else if threatens && forks != cell.into() {
        overlay.x_lines = lines_through_cell(2);
        Say::KeepOBusy
    } else {
        overlay.o_lines = Lines::through(forks, &board, Mark::O, 2);
        Say::OWantsFork
    };
    if number < MOST_HINTS {
        return (overlay, sentence);
    }
    overlay.good = cell.into();
    (overlay, Say::TryTheRing)
}

/// The move that is easiest to see the point of: where O would fork, or else the centre.
fn plainest(moves: Cells, forks: Cells, board: &Board) -> Cell {
    let middle = board.size().side() / 2;
    let centre = Cell::new(middle, middle).filter(|&cell| moves.contains(cell));
    (moves & forks).first().or(centre).or(moves.first()).unwrap_or_default()
}
