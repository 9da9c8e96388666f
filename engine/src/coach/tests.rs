use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::fixtures::{Known, Paper, cell, game, known, sweep};
use crate::{Analysis, Size, Solver, Value};

fn check(known: &Known, verdict: Verdict, after: &Analysis) {
    let Verdict { mover, cell, value, best, better, merit, reply, replys_threats } = verdict;
    let (board, opponent) = (known.game.board(), mover.other());
    let before = Paper::of(&board);
    let played = before.with(cell, mover);
    let (threats, is_safe) =
        (played.winning_cells(mover), played.winning_cells(opponent).is_empty());
    let forks = |paper: &Paper, at| paper.with(at, opponent).winning_cells(opponent).len() >= 2;

    assert_eq!((mover, value, best), (board.turn(), known.value(cell), known.best()));
    assert_eq!(verdict.is_mistake(), discriminant(&value) != discriminant(&best));
    assert_eq!(better.is_some(), matches!(merit, Claim::WasMistake | Claim::WonSlowly));
    assert!(better.is_none_or(|better| known.value(better) == best));
    assert_eq!(merit == Claim::Did(Effect::Wins), before.completes_line(cell, mover));
    if let Value::Loss(plies) = value {
        assert_eq!(after.value(reply), Some(Value::Win(plies - 1)));
        let made = played.with(reply, opponent).winning_cells(opponent).len();
        assert!(plies != 4 || (made >= 2 && made == replys_threats.into()), "{verdict:?}");
    }

    let is_true = match merit {
        Claim::WasMistake => value < best,
        Claim::WonSlowly => before.completes_line(better.unwrap(), mover) && value > Value::Draw,
        Claim::CouldNotSave(moves) => value == Value::Loss(2 * moves),
        Claim::Did(Effect::Wins) => value == Value::Win(1),
        Claim::Did(Effect::Forks(count)) => is_safe && count >= 2 && threats.len() == count.into(),
        Claim::Did(Effect::Blocks) => before.completes_line(cell, opponent),
        Claim::Did(Effect::Threatens(at)) => threats.contains(&at),
        Claim::Did(Effect::StopsFork(at)) => {
            let mut replies = after.board().legal_moves();
            is_safe && forks(&before, at) && !replies.any(|reply| forks(&played, reply))
        }
        Claim::Did(Effect::Builds(_) | Effect::Closes(_)) => {
            threats.is_empty() && !before.completes_line(cell, opponent)
        }
        _ => false,
    };
    assert!(is_true, "{verdict:?} in {board:?}");
}

#[test]
fn every_verdict_and_hint_on_every_known_position_is_true() {
    let (mut solver, mut merits) = (Solver::new(), HashSet::new());
    let large = known(Size::Five).into_iter().step_by(sweep(11, 1));
    for known in known(Size::Three).into_iter().chain(large) {
        let before = solver.analyse(&known.game.board());
        assert_eq!(known.value(clearest_move(&before)), known.best());
        for &(cell, _) in &known.values {
            let after = solver.analyse(&before.board().after(cell));
            let verdict = Verdict::of(&before, cell, &after).unwrap();
            check(&known, verdict, &after);
            let effect = if let Claim::Did(effect) = &verdict.merit { Some(effect) } else { None };
            merits.insert((
                known.game.size(),
                discriminant(&verdict.merit),
                effect.map(discriminant),
            ));
        }
    }
    assert_eq!(merits.len(), 2 * 10, "every merit should come up on both boards");
}

#[test]
fn a_lost_position_still_gets_the_block_as_its_hint() {
    let board = game(Size::Three, "a1 b2 c3 c1 a3").board();
    let hint = clearest_move(&Solver::new().analyse(&board));
    assert_eq!(effect(board, hint, Value::Loss(2)), Effect::Blocks);
    assert!([cell("a2"), cell("b3")].contains(&hint));
}
