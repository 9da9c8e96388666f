//! The positions that the solver is measured on, and the search and players that it is measured
//! against.

mod duel;
mod plain;

use std::collections::HashSet;

pub use duel::{Duels, Hard, Player};
use engine::{Board, Game, Mark, Size};
pub use plain::PlainSearch;

/// All 996 positions of up to three plies on 5×5, up to symmetry. Later ones are far easier.
pub fn openings() -> Vec<Game> {
    let (mut games, mut seen) = (vec![Game::new(Size::Five, Mark::X)], HashSet::new());
    let mut next = 0;
    while let Some(&game) = games.get(next).filter(|game| game.moves().len() < 3) {
        for cell in game.board().legal_moves() {
            let mut longer = game;
            if longer.play(cell).is_ok() && seen.insert(least_image(&longer.board())) {
                games.push(longer);
            }
        }
        next += 1;
    }
    games
}

/// The same for all eight images of a position on 5×5.
pub fn least_image(board: &Board) -> Option<[u32; 2]> {
    let image = |symmetry: u8, mark: Mark| {
        let flip = |place: u8, bit: u8| if symmetry & bit == 0 { place } else { 4 - place };
        let places = board.marks(mark).map(|cell| (flip(cell.column(), 1), flip(cell.row(), 2)));
        places.map(|(x, y)| 1 << if symmetry & 4 == 0 { 5 * y + x } else { 5 * x + y }).sum()
    };
    (0..8).map(|symmetry| [Mark::X, Mark::O].map(|mark| image(symmetry, mark))).min()
}

#[cfg(test)]
mod tests {
    use std::task::Poll;

    use engine::puzzle::{Maker, Rung};
    use engine::{Solver, Value};

    use super::*;

    fn is_whole() -> bool {
        std::env::var_os("FULL_SWEEP").is_some()
    }

    #[test]
    fn the_plain_search_confirms_both_kinds_of_puzzle_on_every_rung() {
        let count = if is_whole() { 20 } else { 3 };
        let (mut maker, mut solver) = (Maker::new(), Solver::new());
        for rung in (0..).map_while(Rung::new) {
            let mut plain = PlainSearch::new(rung.size());
            let (mut attacks, mut defences) = (0, 0);
            maker.start_mixed(rung, 1);
            for _ in 0..count {
                let Poll::Ready(game) = maker.poll(&mut solver, u32::MAX) else {
                    panic!("no puzzle on {rung:?}");
                };
                let board = game.board();
                let values: Vec<Value> =
                    board.legal_moves().map(|cell| plain.value(&board, cell)).collect();
                let wins: Vec<_> = values.iter().filter(|&&value| value > Value::Draw).collect();
                let losses: Vec<_> = values.iter().filter(|&&value| value < Value::Draw).collect();
                if wins.is_empty() {
                    let draws = values.len() - losses.len();
                    let most = if rung.size() == Size::Three { losses.len() } else { 1 };
                    assert!((1..=most).contains(&draws), "{game:?}");
                    let longest = losses.into_iter().max();
                    assert_eq!(longest, Some(&Value::Loss(2 * rung.moves())), "{game:?}");
                    defences += 1;
                } else {
                    assert_eq!(wins, [&Value::Win(2 * rung.moves() - 1)], "{game:?}");
                    attacks += 1;
                }
            }
            assert!(attacks > 0 && defences > 0, "{rung:?}");
        }
    }

    #[test]
    fn no_opening_takes_200_000_nodes_from_a_cold_table() {
        let openings = openings();
        assert_eq!(openings.len(), 996);
        for game in openings.into_iter().step_by(if is_whole() { 1 } else { 7 }) {
            let mut solver = Solver::new();
            solver.analyse(&game.board());
            assert!(solver.nodes() < 200_000, "{} nodes for {game:?}", solver.nodes());
        }
    }
}
