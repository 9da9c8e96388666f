//! What can be said about a question without trying a move: its answer, or the moves that matter.

use super::pairing;
use super::question::Question;
use super::table::Table;
use crate::Cells;
use crate::rules::{Geometry, Prospects};

pub(super) enum Finding {
    /// Whether the attacker wins.
    Settled(bool),
    /// If any move gives the mover the answer they want, one of these does. Never empty.
    Try(Cells),
}

#[inline(always)]
pub(super) fn examine(question: &Question, table: &Table) -> Finding {
    const ATTACK_FAILS: Finding = Finding::Settled(false);
    let Question { empty, moves, attackers_turn, .. } = *question;
    let geometry = question.geometry();
    let (mover, waiter) = question.sides();
    let mover_prevails = Finding::Settled(attackers_turn);
    let waiter_prevails = Finding::Settled(!attackers_turn);

    // One move: a threat wins on its owner's turn, and two cannot both be blocked.
    if moves == 0 {
        return ATTACK_FAILS;
    }
    if !mover.within_one.is_empty() {
        return mover_prevails;
    }
    let must_block = waiter.threats(geometry, empty);
    if must_block.len() > 1 {
        return waiter_prevails;
    }
    if moves == 1 {
        return ATTACK_FAILS;
    }

    // Two moves: a fork wins, provided that it also blocks whatever must be blocked.
    let mut cells = if must_block.is_empty() { empty } else { must_block };
    if fork_stoppers(geometry, mover, cells, empty).is_some() {
        return mover_prevails;
    }
    if attackers_turn && moves == 2 {
        return ATTACK_FAILS;
    }
    if !must_block.is_empty() {
        return Finding::Try(must_block);
    }

    // A fork that is coming must be stopped, or put off with a threat.
    match fork_stoppers(geometry, waiter, empty, empty) {
        Some(stoppers) => cells = stoppers | (geometry.cover(mover.within_two) & empty),
        None if moves == 2 => return ATTACK_FAILS,
        None => {}
    }

    // Three moves: the first must prepare the fork that the second makes.
    if attackers_turn && moves == 3 {
        cells = fork_preparations(geometry, mover, cells, empty);
    }
    if cells.is_empty() {
        return if empty.is_empty() { ATTACK_FAILS } else { waiter_prevails };
    }

    // Further than that: memory, then a proof that no line can be completed at all.
    match table.recall(question) {
        Some(wins) => Finding::Settled(wins),
        None if pairing::defence_holds(question) => ATTACK_FAILS,
        None => Finding::Try(cells),
    }
}

/// If `side` can make two threats at once in a cell of `among`, the cells that stop all such forks.
#[inline(always)]
fn fork_stoppers(
    geometry: &Geometry,
    side: &Prospects,
    among: Cells,
    empty: Cells,
) -> Option<Cells> {
    let mut stoppers = None;
    for cell in geometry.crossings(Cells::NONE, side.within_two) & among {
        let threats = geometry.cover(side.within_two & geometry.lines_through(cell)) & empty;
        let threats = threats - cell.into();
        // Of two threats, taking either leaves no fork. Of three, only the fork's own cell will do.
        let spoilers = match threats.len() {
            0 | 1 => continue,
            2 => threats | cell.into(),
            _ => cell.into(),
        };
        stoppers = Some(stoppers.unwrap_or(empty) & spoilers);
    }
    stoppers
}

/// The cells of `among` after which two of `side`'s lines, each lacking two marks, newly meet.
fn fork_preparations(geometry: &Geometry, side: &Prospects, among: Cells, empty: Cells) -> Cells {
    let half_made = geometry.cover(side.within_two);
    let mut preparations = Cells::NONE;
    for cell in among {
        let advanced = (side.within_three - side.within_two) & geometry.lines_through(cell);
        if !(geometry.crossings(half_made, advanced) & (empty - cell.into())).is_empty() {
            preparations = preparations | cell.into();
        }
    }
    preparations
}
