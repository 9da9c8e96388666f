//! The learner against known figures and played games, and its keeper against a faulty store.

use std::cell::RefCell;
use std::rc::Rc;

use engine::{Board, Cells, Game, Outcome, Rng, Size, Solver, Value};

use super::*;

const FIXTURE: &str = include_str!("save-v1.txt");

fn game(moves: &str) -> Game {
    Game::parse(Size::Three, LEARNER, moves).unwrap()
}

fn beads(learner: &Learner, moves: &str) -> Vec<u32> {
    learner.open(&game(moves).board()).iter().map(|bead| bead.count).collect()
}

/// A teacher's moves, from the rules and the solver alone.
fn allowed(teacher: Teacher, board: &Board, solver: &mut Solver) -> Cells {
    let analysis = solver.analyse(board);
    let kind = |cell| analysis.value(cell).map(|value| value.cmp(&Value::Draw));
    let best = board.legal_moves().map(kind).max().unwrap();
    let wins = board.legal_moves().filter(|&cell| analysis.value(cell) == Some(Value::Win(1)));
    let choices = match teacher {
        Teacher::Random => vec![],
        Teacher::Sensible => vec![wins.collect(), board.threats(LEARNER)],
        Teacher::Perfect => vec![board.legal_moves().filter(|&it| kind(it) == best).collect()],
    };
    choices.into_iter().find(|cells: &Cells| !cells.is_empty()).unwrap_or(board.legal_moves())
}

#[test]
fn there_are_304_boxes_with_beads_for_each_different_move() {
    let learner = Learner::default();
    assert_eq!(learner.changed_boxes().collect::<Vec<_>>(), [false; 304]);
    assert_eq!(beads(&learner, ""), [8; 3]);
    assert_eq!(beads(&learner, "b2 c3"), [4; 4]);
    assert_eq!(beads(&learner, "a1 b1 c2 b2"), [2; 5]);
    assert_eq!(beads(&learner, "a1 b1 c2 b2 b3 a3"), [1; 3]);
    assert_eq!(beads(&learner, "a1 b1 c2 b2 b3 a3 c1 c3"), []);
}

#[test]
fn a_game_changes_each_bead_that_was_drawn_and_no_other() {
    let learned = |games: &[&str]| {
        let mut learner = Learner::default();
        games.iter().for_each(|moves| _ = learner.learn(&game(moves)));
        learner
    };
    let won = learned(&["a1 a2 b1 b2 c1"]);
    assert_eq!(beads(&won, ""), [11, 8, 8]);
    assert_eq!(won.changed_boxes().filter(|&it| it).count(), 3);
    // The same box serves the position turned round.
    let best = won.open(&game("c3 c2").board()).into_iter().max_by_key(|bead| bead.count).unwrap();
    assert_eq!((best.cell.name(), best.count), ("b3", 7));
    assert_eq!(beads(&learned(&["a1 b1 c2 b2 b3 a3 c1 c3 a2"]), ""), [9, 8, 8]);

    let losses = ["a1 b1 c2 b2 a2 b3"; 2];
    assert_eq!(beads(&learned(&losses), ""), [6, 8, 8]);
    assert_eq!(beads(&learned(&losses), "a1 b1 c2 b2").iter().sum::<u32>(), 8);
}

#[test]
fn an_empty_box_is_filled_again() {
    // O has a fork, so all three moves lose.
    let (mut learner, forked) = (Learner::default(), "b1 a1 a2 b2 b3 c1");
    for (left, end) in [(2, "a3 c3"), (1, "c2 c3"), (3, "c3 a3")] {
        let emptied = learner.learn(&game(&format!("{forked} {end}")));
        assert_eq!(emptied.contains(engine::Cell::parse(&end[..2]).unwrap()), left == 3);
        assert_eq!(beads(&learner, forked).iter().sum::<u32>(), left);
    }
}

#[test]
fn the_exact_chance_is_the_share_of_played_games_that_are_lost() {
    const GAMES: u32 = 20_000;
    let (mut learner, mut rng, mut solver) = (Learner::default(), Rng::new(1), Solver::new());
    let mut known = std::collections::HashMap::new();
    for trainer in [Teacher::Perfect, Teacher::Random] {
        for teacher in Teacher::ALL {
            let mut lost = 0;
            for _ in 0..GAMES {
                let mut board = game("").board();
                while board.outcome().is_none() {
                    let cell = if board.turn() == LEARNER {
                        learner.choose(&board, &mut rng)
                    } else {
                        let moves = known.entry((teacher.name(), board));
                        rng.pick(*moves.or_insert_with(|| allowed(teacher, &board, &mut solver)))
                    };
                    board = board.play(cell.unwrap()).unwrap();
                }
                lost += u32::from(board.outcome() == Some(Outcome::Win(LEARNER.other())));
            }
            let (exact, games) = (learner.chance_of_losing(teacher), f64::from(GAMES));
            let deviation = (exact * (1.0 - exact) / games).sqrt();
            let played = f64::from(lost) / games;
            assert!((played - exact).abs() < 4.0 * deviation, "{teacher:?}: {played}, {exact}");
        }
        learner.train(trainer, 150, &mut rng);
    }
}

#[test]
fn it_learns_as_a_separate_program_did() {
    // In percent, the median of 15 runs. Such a median strays, most where the curve is steep.
    let reference =
        [[27.0, 24.0, 20.0, 15.0, 10.0], [67.0, 63.0, 29.0, 3.0, 0.5], [76.0, 68.0, 6.0, 0.7, 0.1]];
    let mut learner = Learner::default();
    for (teacher, expected) in Teacher::ALL.into_iter().zip(reference) {
        let mut chances = [const { Vec::new() }; 5];
        for seed in 0..101 {
            let mut rng = Rng::new(seed);
            learner.forget();
            for (chances, games) in chances.iter_mut().zip([0, 20, 80, 200, 700]) {
                learner.train(teacher, games, &mut rng);
                chances.push(100.0 * learner.chance_of_losing(teacher));
            }
        }
        assert_eq!(chances[0][0].round(), expected[0], "{teacher:?}");
        for (mut chances, expected) in chances.into_iter().zip(expected).skip(1) {
            chances.sort_by(f64::total_cmp);
            let middle = chances[20]..=chances[80];
            assert!(middle.contains(&expected), "{teacher:?}: {expected} is outside {middle:?}");
        }
    }
}

#[test]
fn it_learns_only_what_its_teacher_shows_it() {
    for seed in 0..20 {
        let (mut tab, mut rng) = (Shared::default().tab(), Rng::new(seed));
        let [by_random, by_sensible, by_perfect] = Teacher::ALL.map(|teacher| {
            tab.choose(teacher);
            tab.forget();
            tab.train(500, &mut rng);
            tab.learner().present().loses
        });
        assert!(by_perfect[0] > 2 * by_perfect[2], "seed {seed}: {by_perfect:?}");
        assert!(by_random[1] > 2 * by_sensible[1], "seed {seed}: {by_random:?} {by_sensible:?}");
        let noted = tab.notebook().results.map(|result| result.unwrap().loses);
        assert_eq!(noted, [by_random, by_sensible, by_perfect]);
    }
}

#[test]
fn only_a_teacher_who_has_taught_alone_gets_a_result() {
    let (mut tab, mut rng) = (Shared::default().tab(), Rng::new(9));
    tab.learn(&game("a1 a2 b1 b2 c1"));
    for trial in [Trial::NotBegun, Trial::Begun, Trial::Begun, Trial::Fair] {
        assert_eq!(tab.trial(), trial);
        tab.train(100, &mut rng);
    }
    for teacher in [Teacher::Perfect, Teacher::Sensible] {
        tab.choose(teacher);
        assert_eq!(tab.trial(), Trial::Mixed);
        tab.train(100, &mut rng);
    }
    assert_eq!(tab.notebook().results.map(|it| it.map(|it| it.games)), [None, Some(400), None]);

    tab.forget();
    for noted in [400, 400, 300] {
        tab.train(100, &mut rng);
        assert_eq!(tab.notebook().results[1].unwrap().games, noted);
    }
}

#[test]
fn the_graph_stays_short_and_evenly_spaced_and_ends_in_the_present() {
    let (mut learner, mut rng) = (Learner::default(), Rng::new(2));
    for games in [1, 1, 1, 100, 100, 1_000, 1, 10_000] {
        learner.train(Teacher::Sensible, games, &mut rng);
        let curve = learner.curve();
        let (present, earlier) = curve.split_last().unwrap();
        assert!(*present == learner.present() && curve.len() <= 27);
        let spacing = curve[1].games;
        assert!(earlier.iter().zip(0..).all(|(point, index)| point.games == index * spacing));
    }
}

#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Disk>>);

#[derive(Default)]
struct Disk {
    text: String,
    is_blocked: bool,
    is_full: bool,
}

impl Shared {
    fn holding(text: &str) -> Self {
        Self(Rc::new(RefCell::new(Disk { text: text.into(), ..Disk::default() })))
    }

    fn tab(&self) -> Keeper<Self> {
        Keeper::new(self.clone())
    }

    fn text(&self) -> String {
        self.0.borrow().text.clone()
    }
}

impl Store for Shared {
    fn read(&self) -> Option<String> {
        (!self.0.borrow().is_blocked).then(|| self.text())
    }

    fn write(&mut self, text: &str) -> bool {
        let disk = &mut *self.0.borrow_mut();
        let is_open = !disk.is_blocked && !disk.is_full;
        if is_open {
            disk.text = text.into();
        }
        is_open
    }
}

fn games(keeper: &Keeper<Shared>) -> u32 {
    keeper.learner().present().games
}

#[test]
fn a_reload_gives_the_same_learner() {
    let (store, mut rng) = (Shared::default(), Rng::new(3));
    let mut tab = store.tab();
    for teacher in Teacher::ALL {
        tab.choose(teacher);
        tab.train(20_000, &mut rng);
        let again = store.tab();
        assert_eq!((again.notebook(), again.trouble()), (tab.notebook(), None));
        assert_eq!(again.learner().memory, tab.learner().memory);
    }
    assert!(store.text().len() < 16_000);
}

#[test]
fn the_first_format_opens_whole() {
    let store = Shared::holding(FIXTURE);
    let mut tab = store.tab();
    assert_eq!((tab.trouble(), tab.notebook().teacher, games(&tab)), (None, Teacher::Perfect, 101));
    assert_eq!(tab.learner().lessons(), [0, 0, 100]);
    assert_eq!(beads(tab.learner(), ""), [2, 8, 13]);
    assert_eq!(tab.learner().present().loses, [2_171, 4_656, 2_382]);
    tab.choose(Teacher::Perfect);
    assert_eq!(store.text(), FIXTURE);
}

#[test]
fn a_damaged_line_costs_only_itself() {
    let lines: Vec<&str> = FIXTURE.lines().collect();
    for (index, line) in lines.iter().enumerate() {
        let word = line.split(' ').next().unwrap();
        for bad in ["?".into(), format!("{line} x"), format!("{word} -1"), format!("{word} 1e99")] {
            let mut damaged = lines.clone();
            damaged[index] = &bad;
            let store = Shared::holding(&damaged.join("\n"));
            let mut tab = store.tab();
            assert_eq!(tab.trouble(), Some(Trouble::Damaged), "{bad}");
            tab.choose(Teacher::Perfect);
            let kept = store.text();
            assert!(lines.iter().all(|other| other == line || kept.contains(other)), "{bad}");
        }
    }
    let too_long = FIXTURE.to_owned() + &"\n".repeat(64_000);
    for text in [&FIXTURE[..20], "box 0 0 0 0", "box 0 1 2", "box 1 1", "\u{feff}{}", &too_long] {
        let mut tab = Shared::holding(text).tab();
        assert_eq!((tab.trouble(), games(&tab)), (Some(Trouble::Damaged), 0));
        assert_eq!(beads(tab.learner(), ""), [8; 3]);
        tab.train(100, &mut Rng::new(4));
        assert_eq!(tab.trouble(), None);
    }
}

#[test]
fn an_unknown_version_is_left_untouched() {
    let newer = FIXTURE.replace("version 1", "version 2");
    let store = Shared::holding(&newer);
    let mut tab = store.tab();
    tab.train(100, &mut Rng::new(5));
    assert_eq!((tab.trouble(), games(&tab)), (Some(Trouble::Newer), 100));
    tab.forget();
    assert_eq!(store.text(), newer);
}

#[test]
fn a_store_that_refuses_costs_no_game_and_is_tried_again() {
    for (is_blocked, is_full) in [(true, false), (false, true)] {
        let (store, mut rng) = (Shared::default(), Rng::new(6));
        let mut tab = store.tab();
        tab.train(100, &mut rng);
        store.0.replace(Disk { text: store.text(), is_blocked, is_full });
        tab.train(100, &mut rng);
        tab.train(100, &mut rng);
        assert_eq!((tab.trouble(), games(&tab)), (Some(Trouble::Refused), 300));
        store.0.replace(Disk { text: store.text(), ..Disk::default() });
        tab.train(100, &mut rng);
        assert_eq!((tab.trouble(), games(&store.tab())), (None, 400));
    }
}

#[test]
fn two_tabs_teach_one_learner_and_nothing_erased_comes_back() {
    let (store, mut rng) = (Shared::default(), Rng::new(7));
    let (mut one, mut other) = (store.tab(), store.tab());
    one.train(100, &mut rng);
    other.learn(&game("a1 a2 b1 b2 c1"));
    one.train(100, &mut rng);
    assert_eq!(games(&store.tab()), 201);

    one.forget();
    store.0.take();
    one.forget();
    other.train(100, &mut rng);
    assert_eq!((games(&one), games(&store.tab())), (0, 100));
}

#[test]
fn forgetting_can_be_taken_back_until_it_learns_again() {
    let store = Shared::holding(FIXTURE);
    let mut tab = store.tab();
    tab.forget();
    assert_eq!((games(&store.tab()), beads(tab.learner(), "")), (0, vec![8; 3]));
    tab.choose(Teacher::Perfect);
    tab.forget();
    assert_eq!((store.text().as_str(), tab.can_restore()), (FIXTURE, false));

    tab.forget();
    store.tab().train(100, &mut Rng::new(8));
    tab.forget();
    assert_eq!((games(&store.tab()), tab.can_restore()), (100, false));
}
