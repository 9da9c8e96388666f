use std::collections::HashSet;

use super::*;
use crate::fixtures::{Known, Paper, cell, game, known, sweep};
use crate::{Size, Solver};

fn hint_for(analysis: &Analysis) -> Verdict {
    Verdict::of(analysis, clearest_move(analysis), None).unwrap()
}

fn check(known: &Known, verdict: Verdict, after: &Analysis) {
    let Verdict { mover, cell, value, best, better, left_open, reason } = verdict;
    let (board, opponent) = (known.game.board(), mover.other());
    let before = Paper::of(&board);
    let played = before.with(cell, mover);
    let kind = std::mem::discriminant::<Value>;
    let could_win_at_once = !before.winning_cells(mover).is_empty();
    let is_safe = played.winning_cells(opponent).is_empty();

    assert_eq!((mover, value, best), (board.turn(), known.value(cell), known.best()));
    assert_eq!(verdict.is_mistake(), kind(&value) != kind(&best));
    assert_eq!(better.is_some(), verdict.is_mistake() || reason == Reason::WinsSlowly);
    assert!(better.is_none_or(|better| known.value(better) == best));
    assert_eq!(reason == Reason::Wins, before.winning_cells(mover).contains(&cell));

    assert_eq!(left_open.is_some(), value == Value::Loss(2));
    assert!(left_open.is_none_or(|at| played.winning_cells(opponent).contains(&at)));

    let (blames, is_true) = match reason {
        Reason::MissedWin => {
            (true, matches!(best, Value::Win(_)) && (value == Value::Draw || could_win_at_once))
        }
        Reason::MissedBlock(at) => (true, played.winning_cells(opponent).contains(&at)),
        Reason::AllowedFork(at, threats) => {
            let forked = played.with(at, opponent);
            let stands = forked.winning_cells(mover).is_empty() && is_safe;
            (
                true,
                stands && threats.len() >= 2 && forked.winning_cells(opponent) == threats.collect(),
            )
        }
        Reason::AllowedWin(at) => {
            let Value::Loss(plies @ 6..) = value else { panic!("{verdict:?}") };
            (true, after.value(at) == Some(Value::Win(plies - 1)))
        }
        Reason::Wins => (false, value == Value::Win(1)),
        Reason::WinsSlowly => (false, before.winning_cells(mover).contains(&better.unwrap())),
        Reason::Forks(threats) => (
            false,
            is_safe && threats.len() >= 2 && played.winning_cells(mover) == threats.collect(),
        ),
        Reason::Blocks => (false, before.winning_cells(opponent).contains(&cell)),
        Reason::Threatens(at) => (false, is_safe && played.winning_cells(mover) == [at].into()),
        Reason::StopsFork(at) => {
            let forks =
                |paper: &Paper, at| paper.with(at, opponent).winning_cells(opponent).len() >= 2;
            let mut replies = after.board().legal_moves();
            (false, is_safe && forks(&before, at) && !replies.any(|reply| forks(&played, reply)))
        }
        Reason::Keeps => {
            let lost = matches!(best, Value::Loss(_));
            let quiet = lost || played.winning_cells(mover).is_empty();
            (false, quiet && !before.winning_cells(opponent).contains(&cell))
        }
    };
    assert!(is_true && blames == verdict.is_mistake(), "{verdict:?} in {board:?}");
}

#[test]
fn every_verdict_and_hint_on_every_known_position_is_true() {
    let (mut solver, mut reasons) = (Solver::new(), HashSet::new());
    let large = known(Size::Five).into_iter().step_by(sweep(3, 1));
    for known in known(Size::Three).into_iter().chain(large) {
        let before = solver.analyse(&known.game.board());
        let hint = hint_for(&before);
        assert_eq!(hint.value, known.best());
        for &(cell, _) in &known.values {
            let after = solver.analyse(&before.board().after(cell));
            let verdict = Verdict::of(&before, cell, Some(&after)).unwrap();
            check(&known, verdict, &after);
            assert!(cell != hint.cell || verdict == hint);
            reasons.insert((known.game.size(), std::mem::discriminant(&verdict.reason)));
        }
    }
    assert_eq!(reasons.len(), 2 * 11, "every reason should come up on both boards");
}

#[test]
fn a_lost_position_still_gets_the_block_as_its_hint() {
    let board = game(Size::Three, "a1 b2 c3 c1 a3").board();
    let hint = hint_for(&Solver::new().analyse(&board));
    assert_eq!(hint.reason, Reason::Blocks);
    assert!([cell("a2"), cell("b3")].contains(&hint.cell));
}
