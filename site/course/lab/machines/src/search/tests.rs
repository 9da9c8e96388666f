//! The tree against the solver, known counts, and its own promises.

use std::collections::HashSet;

use engine::{Game, IllegalMove, Mark, Rng, Size, Solver, Value};

use super::pruning::{Searcher, Window};
use super::*;
use crate::minimax::worst;

fn game(moves: &str) -> Game {
    Game::parse(Size::Three, Mark::X, moves).unwrap()
}

/// One game for each position, whoever starts.
fn every_position() -> Vec<Game> {
    let mut waiting = vec![Game::new(Size::Three, Mark::X), Game::new(Size::Three, Mark::O)];
    let (mut seen, mut games) = (HashSet::new(), Vec::new());
    while let Some(game) = waiting.pop() {
        if seen.insert(game.board()) {
            waiting.extend(game.board().legal_moves().map(|cell| after(game, cell)));
            games.push(game);
        }
    }
    games
}

fn solved(game: &Game, solver: &mut Solver) -> Score {
    let board = game.board();
    match (solver.best_move(&board), board.outcome()) {
        (Some((_, Value::Win(_))), _) => worst(board.turn().other()),
        (Some((_, Value::Loss(_))), _) | (_, Some(engine::Outcome::Win(_))) => worst(board.turn()),
        _ => 0,
    }
}

#[test]
fn both_searches_agree_with_the_solver_in_every_position() {
    let (mut solver, mut searcher, games) = (Solver::new(), Searcher::new(), every_position());
    assert_eq!(games.len(), 2 * 5_478);
    for game in games {
        let board = game.board();
        let found =
            [searcher.minimax.search(&board), searcher.alpha_beta(&board, Window::UNBOUNDED)];
        let scores = found.map(|found| found.score);
        assert_eq!(scores, [solved(&game, &mut solver); 2], "{game:?}");
    }
}

#[test]
fn the_counts_from_the_empty_board_are_those_of_a_separate_program() {
    assert_eq!(Explorer::new(game("")).visits(), [549_946, 18_297]);
}

#[test]
fn the_first_tree_is_drawn_whole_and_alpha_beta_greys_what_it_does_not_count() {
    let mut explorer = Explorer::new(late_position());
    let [plain, pruned] = explorer.visits().map(|visits| visits as usize);
    assert_eq!(explorer.nodes().len(), plain);
    explorer.set_pruning(true);
    let skipped: Vec<_> = explorer.nodes().into_iter().filter(|it| it.skipped.is_some()).collect();
    assert!(pruned < plain && skipped.len() == plain - pruned);
    assert_eq!(
        explorer.mode(),
        Mode::Watch(Step { at: before(skipped[0].game), line: Line::Skip })
    );
    let nodes = explorer.nodes();
    let reason = explorer.reason(&nodes).unwrap();
    assert_eq!(
        [reason.known, reason.reply],
        ["c2", "a3c2"].map(|it| game(&format!("a1c1b1a2b2c3{it}")))
    );
    for node in skipped {
        explorer.select(node.game);
        assert_eq!(explorer.reason(&nodes), Some(reason));
    }
}

#[test]
fn stepping_enters_as_many_positions_as_are_counted_and_shows_only_what_is_true() {
    let (mut solver, mut explorer) = (Solver::new(), Explorer::new(game("")));
    let games = every_position().into_iter().filter(|game| game.moves().len() >= 4);
    let stride = if std::env::var_os("FULL_SWEEP").is_some() { 1 } else { 41 };
    for (root, prunes) in games.step_by(stride).flat_map(|game| [(game, false), (game, true)]) {
        explorer.start_from(root);
        explorer.set_pruning(prunes);
        let first_stop = explorer.mode();
        explorer.finish();
        let (mut entered, mut skips) = (Vec::new(), 0);
        loop {
            explorer.step();
            let Mode::Watch(step) = explorer.mode() else { panic!("it is not watching") };
            let nodes = explorer.nodes();
            if matches!(step.line, Line::Try | Line::Over) {
                entered.push(step.at);
            }
            if step.line == Line::Skip {
                assert!(skips > 0 || first_stop == Mode::Watch(step));
                skips += 1;
                let Reason { cut, known, reply } = explorer.reason(&nodes).unwrap();
                assert_eq!((solved(&known, &mut solver), before(reply)), (cut.elsewhere, step.at));
                let shown = nodes.iter().find(|node| node.game == reply).unwrap().score;
                assert_eq!(shown.unwrap().0, cut.found);
            }
            for node in nodes {
                check(&node, entered.contains(&node.game), &mut solver);
            }
            if explorer.shows_score(&root) {
                break;
            }
        }
        let visits = explorer.visits();
        assert_eq!(entered.len() as u32, visits[usize::from(prunes)], "{root:?}");
        assert_eq!(skips > 0, prunes && visits[0] > visits[1]);
    }
}

fn check(node: &Node, was_entered: bool, solver: &mut Solver) {
    if let Some(Cut { mover, found, elsewhere, .. }) = node.skipped {
        assert!(!was_entered && node.score.is_none(), "{node:?}");
        assert!(if mover == Mark::X { found >= elsewhere } else { found <= elsewhere });
        assert!((-1..=1).contains(&elsewhere));
    }
    if let Some((score, bound)) = node.score {
        let truth = solved(&node.game, solver);
        let is_true = match bound {
            Bound::Exact => truth == score,
            Bound::AtMost => truth <= score,
            Bound::AtLeast => truth >= score,
        };
        assert!(was_entered && is_true, "{node:?} is worth {truth}");
    }
}

#[test]
fn the_pupil_is_led_from_the_bottom_to_the_top() {
    let (mut solver, mut explorer) = (Solver::new(), Explorer::new(late_position()));
    let unfinished = explorer.nodes().iter().filter(|node| node.score.is_none()).count();
    for _ in 0..unfinished {
        let (node, truth) = (explorer.selected(), solved(&explorer.selected(), &mut solver));
        for wrong in (-1..=1).filter(|&score| score != truth) {
            assert_eq!((explorer.answer(wrong), explorer.selected()), (Some(Answer::Wrong), node));
        }
        assert_eq!(explorer.answer(truth), Some(Answer::Right));
    }
    assert!(explorer.nodes().iter().all(|node| node.score.is_some()));
    assert_eq!((explorer.answer(0), explorer.selected()), (None, late_position()));

    explorer.start_from(game(""));
    assert_eq!([1, 0].map(|it| explorer.answer(it)), [Answer::Wrong, Answer::Right].map(Some));
}

#[test]
fn whatever_is_pressed_the_tree_stays_small_and_no_nodes_overlap() {
    use Direction::*;
    let (mut rng, mut explorer, mut most) = (Rng::new(7), Explorer::new(game("")), 0);
    for _ in 0..3_000 {
        let nodes = explorer.nodes();
        match rng.below(40) {
            0 => explorer.set_pruning(rng.below(2) == 0),
            1 => explorer.score_by_hand(),
            2..6 => explorer.step(),
            6..9 => _ = explorer.answer(rng.below(3) as Score - 1),
            9..18 => explorer.go([Previous, Next, In, Out, First, Last][rng.below(6)]),
            _ => {
                let deepest = nodes.iter().map(|node| node.depth).max().unwrap();
                let low: Vec<_> = nodes.iter().filter(|it| it.depth + 2 > deepest).collect();
                explorer.press(low[rng.below(low.len())].game);
            }
        }
        let nodes = explorer.nodes();
        most = most.max(nodes.len());
        assert!(nodes.iter().any(|node| node.game == explorer.selected()));
        for depth in 0..10 {
            let mut edge = 0;
            for node in nodes.iter().filter(|node| node.depth == depth) {
                assert!(
                    node.width >= WIDTH / 9 && node.middle - node.width / 2 >= edge,
                    "{node:?}"
                );
                edge = node.middle + node.width / 2;
            }
            assert!(edge <= WIDTH);
        }
    }
    assert!((43..=55).contains(&most), "{most}");
}

#[test]
fn keys_move_as_in_any_tree() {
    use Direction::*;
    let mut explorer = Explorer::new(game("b2"));
    let mut go = |direction| {
        explorer.go(direction);
        (link(&explorer.selected()), explorer.nodes().len())
    };
    for (direction, moves, drawn) in [
        (Previous, "b2", 9),
        (In, "b2a1", 9),
        (In, "b2a1", 16),
        (Next, "b2a1b1", 16),
        (Out, "b2a1", 16),
        (Last, "b2c3", 16),
        (Next, "b2c3", 16),
        (First, "b2", 16),
        (Out, "b2", 1),
        (Out, "b2", 1),
    ] {
        assert_eq!(go(direction), (format!("moves={moves}"), drawn), "{direction:?}");
    }
}

#[test]
fn a_link_is_read_as_people_and_the_game_write_it() {
    for text in [
        "#moves=b2a1c3",
        "#b2a1c3",
        "#moves=b2, a1, c3.",
        "#moves=1. b2 a1 2. c3",
        "#marks=3&amp;vs=hard&coach=1&moves=b2-a1-c3)",
    ] {
        assert_eq!(from_link(text), Ok(game("b2a1c3")), "{text}");
    }
    for game in every_position().into_iter().step_by(97) {
        assert_eq!(from_link(&link(&game)), Ok(game));
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    for (text, fault) in [
        ("#day=3", BadPosition::NoMoves),
        ("#moves=a1&moves=b2", BadPosition::Unclear),
        ("#first=z&moves=a1", BadPosition::Unclear),
        ("#size=5&moves=a1", BadPosition::TooLarge),
        ("#marks=2&moves=a1", BadPosition::Cut),
        ("#moves=a1b", BadPosition::Unreadable(2)),
        ("#moves=a1а2", BadPosition::Unreadable(2)),
        ("#moves=a1a1", BadPosition::Illegal(2, IllegalMove::Taken)),
        ("#moves=d1", BadPosition::Illegal(1, IllegalMove::OffBoard)),
        ("#moves=a0", BadPosition::Illegal(1, IllegalMove::OffBoard)),
        ("#moves=a1a2b1b2c1c2", BadPosition::Illegal(6, IllegalMove::GameOver)),
    ] {
        assert_eq!(from_link(text), Err(fault), "{text}");
    }
}
