//! Checks how each level chooses its moves.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::fixtures::{all_known, game, known, random_game, sweep};
use crate::{Analysis, Cells, Game, Mark, Outcome, Size, Solver, Value};

/// The solver, with the openings that every game passes through worked out only once.
#[derive(Default)]
struct Oracle(Solver, HashMap<Board, Analysis>, HashMap<Board, Traps>);

impl Oracle {
    fn analyse(&mut self, board: &Board) -> Analysis {
        *self.1.entry(*board).or_insert_with(|| self.0.analyse(board))
    }

    fn hards_move(&mut self, board: &Board, rng: &mut Rng) -> Cell {
        let mut traps = Traps::new(&self.analyse(board), TRAP_NODES);
        let searched = self.2.entry(*board).or_insert_with(|| {
            assert!(traps.poll(&mut self.0, u32::MAX).is_ready());
            traps
        });
        searched.choose(rng)
    }
}

fn choices(mut choose: impl FnMut(&mut Rng) -> Cell) -> Vec<&'static str> {
    let mut rng = Rng::new(3);
    let mut names: Vec<_> = (0..300).map(|_| choose(&mut rng).name()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

#[test]
fn no_line_of_play_beats_hard_on_three_by_three() {
    fn hards_moves(board: &Board, oracle: &mut Oracle) -> Cells {
        let mut rng = Rng::new(5);
        // Chance picks among equal moves, so it is asked many times.
        (0..100).fold(Cells::NONE, |moves, turn| {
            let style = [Style::Mixed, Style::Fixed][turn % 2];
            assert_eq!(Method::draw(Level::Hard, style, &mut rng), Method::Perfect);
            moves | oracle.hards_move(board, &mut rng).into()
        })
    }
    fn walk(board: Board, oracle: &mut Oracle, seen: &mut HashSet<Board>) {
        assert_ne!(board.outcome(), Some(Outcome::Win(Mark::X)), "{board:?}");
        let moves = match board.turn() {
            Mark::X => board.legal_moves(),
            Mark::O if board.outcome().is_some() => Cells::NONE,
            Mark::O => hards_moves(&board, oracle),
        };
        for next in moves.map(|cell| board.after(cell)) {
            if seen.insert(next) {
                walk(next, oracle, seen);
            }
        }
    }
    for first in [Mark::X, Mark::O] {
        let mut seen = HashSet::new();
        walk(Board::new(Size::Three, first), &mut Oracle::default(), &mut seen);
        assert!(seen.iter().any(|board| board.outcome() == Some(Outcome::Win(Mark::O))));
    }
}

#[test]
fn hard_plays_only_moves_of_the_best_known_value() {
    let (mut oracle, mut rng) = (Oracle::default(), Rng::new(4));
    for known in all_known() {
        for _ in 0..8 {
            let cell = oracle.hards_move(&known.game.board(), &mut rng);
            assert_eq!(known.value(cell), known.best(), "{cell} in {:?}", known.game);
        }
    }
}

#[test]
fn hard_varies_among_the_best_traps() {
    let check = |size, moves, expected: &[&str]| {
        let (board, mut oracle) = (game(size, moves).board(), Oracle::default());
        assert_eq!(choices(|rng| oracle.hards_move(&board, rng)), expected);
    };
    check(Size::Three, "", &["a1", "a3", "c1", "c3"]);
    check(Size::Three, "b2", &["a1", "a3", "c1", "c3"]);
    check(Size::Five, "", &["b2", "b4", "d2", "d4"]);
}

/// Plays soundly, and among sound moves leaves the most ways to go wrong of three it looks at.
fn trap(board: &Board, oracle: &mut Oracle, rng: &mut Rng) -> Cell {
    let sound = oracle.analyse(board).best_moves();
    let candidates = (0..3).map(|_| rng.pick(sound).unwrap());
    let pitfalls = |&cell: &Cell| {
        let replies = oracle.analyse(&board.after(cell));
        Size::Five.cells().filter(|&c| matches!(replies.value(c), Some(Value::Loss(_)))).count()
    };
    candidates.max_by_key(pitfalls).unwrap()
}

/// How many of `games` on 5×5 `defender` loses. `None` is the trap-setter.
fn losses(defender: Method, attacker: Option<Method>, first: Mark, games: usize) -> usize {
    let (mut oracle, mut rng) = (Oracle::default(), Rng::new(5));
    let lost = |_: &usize| {
        let mut board = Board::new(Size::Five, first);
        while board.outcome().is_none() {
            board = board.after(match [attacker, Some(defender)][board.turn() as usize] {
                Some(Method::Perfect) => oracle.hards_move(&board, &mut rng),
                Some(method) => method.quick_move(&board, &mut rng).unwrap(),
                None => trap(&board, &mut oracle, &mut rng),
            });
        }
        board.outcome() == Some(Outcome::Win(Mark::X))
    };
    (0..games).filter(lost).count()
}

#[test]
fn hard_loses_no_five_by_five_game_on_either_side() {
    for attacker in [Some(Method::Random), Some(Method::Minimax), None] {
        for first in [Mark::X, Mark::O] {
            let lost = losses(Method::Perfect, attacker, first, sweep(30, 1_000));
            assert_eq!(lost, 0, "against {attacker:?}, {first:?} first");
        }
    }
}

#[test]
fn the_trap_setter_does_beat_four_plies() {
    assert!(losses(Method::Minimax, None, Mark::X, 100) > 0);
}

#[test]
fn hard_converts_every_won_position_in_the_stated_number_of_plies() {
    let (mut oracle, mut rng, mut converted) = (Oracle::default(), Rng::new(6), 0);
    for known in all_known() {
        let Value::Win(plies) = known.best() else { continue };
        let mut game = known.game;
        while game.board().outcome().is_none() {
            game.play(oracle.hards_move(&game.board(), &mut rng)).unwrap();
        }
        assert_eq!(game.board().outcome(), Some(Outcome::Win(known.game.board().turn())));
        assert_eq!(game.moves().len() - known.game.moves().len(), plies.into(), "{game:?}");
        converted += 1;
    }
    assert!(converted > 3_000);
}

#[test]
fn each_level_and_style_mixes_its_methods_as_stated() {
    use Method::{Minimax, Perfect, Random, Rules};
    for (level, style, percent) in [
        (Level::Easy, Style::Mixed, [70, 30, 0, 0]),
        (Level::Medium, Style::Mixed, [30, 70, 0, 0]),
        (Level::Easy, Style::Fixed, [100, 0, 0, 0]),
        (Level::Medium, Style::Fixed, [0, 0, 100, 0]),
        (Level::Hard, Style::Mixed, [0, 0, 0, 100]),
        (Level::Hard, Style::Fixed, [0, 0, 0, 100]),
    ] {
        let mut rng = Rng::new(7);
        let drawn: Vec<_> = (0..200_000).map(|_| Method::draw(level, style, &mut rng)).collect();
        let share = |method| (drawn.iter().filter(|&&m| m == method).count() + 1_000) / 2_000;
        assert_eq!([Random, Minimax, Rules, Perfect].map(share), percent, "{level:?} {style:?}");
    }
}

#[test]
fn minimax_is_perfect_on_three_by_three_and_sees_four_plies_on_five() {
    let mut rng = Rng::new(8);
    let mut play = |game: &Game| minimax::best_move(&game.board(), &mut rng).unwrap();
    for known in known(Size::Three) {
        assert_eq!(known.value(play(&known.game)), known.best(), "{:?}", known.game);
    }
    let in_sight = |value| matches!(value, Value::Win(..=3) | Value::Loss(..=4)).then_some(value);
    let mut fooled = 0;
    for known in known(Size::Five) {
        let value = known.value(play(&known.game));
        assert_eq!(in_sight(value), in_sight(known.best()), "{:?}", known.game);
        fooled += usize::from(value != known.best());
    }
    assert!(fooled > 0);
}

#[test]
fn the_simple_methods_choose_among_exactly_the_right_cells() {
    let check = |method: Method, size, moves, expected: &[&str]| {
        let board = game(size, moves).board();
        assert_eq!(choices(|rng| method.quick_move(&board, rng).unwrap()), expected, "{board:?}");
    };
    check(Method::Rules, Size::Three, "a1 a2 b1 b2", &["c1"]);
    check(Method::Rules, Size::Three, "a1 b2 b1", &["c1"]);
    check(Method::Rules, Size::Three, "a1", &["b2"]);
    check(Method::Rules, Size::Three, "b2", &["a1", "a3", "c1", "c3"]);
    check(Method::Random, Size::Three, "a1 a2 b1 b2", &["a3", "b3", "c1", "c2", "c3"]);
    check(Method::Minimax, Size::Three, "a1 b2 c3", &["a2", "b1", "b3", "c2"]);
    check(Method::Minimax, Size::Five, "", &["c3"]);
}

/// The cells of each line that `mark` could still complete.
fn open_lines(board: &Board, mark: Mark) -> impl Iterator<Item = Cells> {
    let (geometry, opponent) = (board.size().geometry(), board.marks(mark.other()));
    geometry.lines.map(|line| geometry.cells_on(line)).filter(move |&on| (on & opponent).is_empty())
}

#[test]
fn the_rules_put_a_win_before_a_block_and_a_block_before_open_lines() {
    let mut rng = Rng::new(12);
    for known in all_known() {
        let (board, mover) = (known.game.board(), known.game.board().turn());
        let rank = |cell| {
            let lines = open_lines(&board, mover).filter(|line| line.contains(cell)).count();
            let completes = |mark| board.threats(mark).contains(cell);
            (completes(mover), completes(mover.other()), lines)
        };
        let chosen = by_rules(&board, &mut rng);
        assert_eq!(Some(rank(chosen)), board.legal_moves().map(rank).max(), "{board:?}");
    }
}

#[test]
fn on_five_by_five_minimax_agrees_with_a_naive_count_of_lines() {
    fn naive(board: &Board, cell: Cell, plies: i32) -> i32 {
        let (next, mover) = (board.after(cell), board.turn());
        let count = |mark| -> i32 {
            open_lines(&next, mark).map(|line| 1 << (line & next.marks(mark)).len()).sum()
        };
        match next.outcome() {
            Some(Outcome::Win(_)) => 1_000 + plies,
            None if plies > 1 => {
                -next.legal_moves().map(|reply| naive(&next, reply, plies - 1)).max().unwrap()
            }
            _ => count(mover) - count(mover.other()),
        }
    }
    let mut rng = Rng::new(13);
    for _ in 0..sweep(30, 1_000) {
        let board = random_game(Size::Five, 4 + rng.below(12), &mut rng).board();
        let score = |cell| naive(&board, cell, 4);
        let chosen = minimax::best_move(&board, &mut rng);
        assert_eq!(chosen.map(score), board.legal_moves().map(score).max(), "{board:?}");
    }
}
