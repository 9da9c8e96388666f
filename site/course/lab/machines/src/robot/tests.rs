//! The robot against known counts, and against a plain enumeration that shares no code with it.

use std::collections::HashMap;

use engine::{Mark, Outcome, Rng, Solver, Value};

use super::*;

fn rules(list: &str) -> Rules {
    Rules::from_link(&format!("rules={list}")).unwrap()
}

/// Lost and all games, going first and then second.
fn counts(rules: &Rules) -> [(u32, u32); 2] {
    let mut record = Record::new(rules.clone());
    [ROBOT, PUPIL].map(|first| record.verdict(first)).map(|tally| (tally.lost, tally.games))
}

/// Every list of up to `length` cards.
fn lists(length: usize) -> Vec<Rules> {
    let mut lists = vec![Rules::default()];
    let mut next = 0;
    while let Some(list) = lists.get(next).filter(|list| list.cards().len() < length).cloned() {
        for card in Card::ALL.into_iter().filter(|&card| list.place_of(card).is_none()) {
            let mut longer = list.clone();
            longer.put(card, usize::MAX);
            lists.push(longer);
        }
        next += 1;
    }
    lists
}

fn longer_lists(count: usize) -> impl Iterator<Item = Rules> {
    let mut rng = Rng::new(32);
    (0..count).map(move |index| {
        let mut rules = Rules::default();
        while rules.cards().len() < 4 + index % 7 {
            rules.put(Card::ALL[rng.below(10)], rng.below(10));
        }
        rules
    })
}

/// Every list of up to three cards, and a sample of longer ones.
fn sample() -> impl Iterator<Item = Rules> {
    let is_whole = std::env::var_os("FULL_SWEEP").is_some();
    lists(3).into_iter().chain(longer_lists(if is_whole { 1_000 } else { 70 }))
}

/// The game as on paper: nine cells that hold `R`, `P` or nothing.
mod paper {
    use super::HashMap;

    pub type Grid = [u8; 9];
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

    fn with(mut grid: Grid, cell: usize, mark: u8) -> Grid {
        grid[cell] = mark;
        grid
    }

    fn empty(grid: Grid) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&cell| grid[cell] == 0)
    }

    fn winning(grid: Grid, mark: u8) -> Vec<usize> {
        let completes = |cell, line: &[usize; 3]| {
            line.contains(&cell) && line.iter().all(|&it| it == cell || grid[it] == mark)
        };
        empty(grid).filter(|&cell| LINES.iter().any(|line| completes(cell, line))).collect()
    }

    fn gives(card: &str, grid: Grid, cell: usize) -> bool {
        let mine = || winning(with(grid, cell, b'R'), b'R');
        match card {
            "win" => winning(grid, b'R').contains(&cell),
            "block" => winning(grid, b'P').contains(&cell),
            "fork" => mine().len() >= 2,
            "spoil" => winning(with(grid, cell, b'P'), b'P').len() >= 2,
            "threat" => !mine().is_empty(),
            "chase" => {
                let blocked = |at| with(with(grid, cell, b'R'), at, b'P');
                matches!(mine()[..], [at] if winning(blocked(at), b'P').len() < 2)
                    && empty(grid).any(|other| gives("spoil", grid, other))
            }
            "centre" => cell == 4,
            "corner" => [0, 2, 6, 8].contains(&cell),
            "edge" => [1, 3, 5, 7].contains(&cell),
            "opposite" => gives("corner", grid, cell) && grid[8 - cell] == b'P',
            _ => unreachable!(),
        }
    }

    /// What each card gives in each position, which is the same for every list.
    #[derive(Default)]
    pub struct Cards(HashMap<(&'static str, Grid), Vec<usize>>);

    /// Lost games, all games, and the moves left in the shortest lost one.
    pub type Count = (u32, u32, Option<usize>);

    impl Cards {
        pub fn count(
            &mut self,
            list: &[&'static str],
            (grid, mover): (Grid, u8),
            seen: &mut HashMap<Grid, Count>,
        ) -> Count {
            let has_line = |mark| LINES.iter().any(|line| line.iter().all(|&it| grid[it] == mark));
            if let Some(&count) = seen.get(&grid) {
                return count;
            } else if has_line(b'P') {
                return (1, 1, Some(0));
            } else if has_line(b'R') || !grid.contains(&0) {
                return (0, 1, None);
            }
            let mut given = list.iter().filter(|_| mover == b'R').map(|&card| {
                let cells = || empty(grid).filter(|&cell| gives(card, grid, cell)).collect();
                self.0.entry((card, grid)).or_insert_with(cells).clone()
            });
            let cells = given.find(|it| !it.is_empty()).unwrap_or_else(|| empty(grid).collect());
            let (mut count, waiter) = ((0, 0, None), if mover == b'R' { b'P' } else { b'R' });
            for cell in cells {
                let below = self.count(list, (with(grid, cell, mover), waiter), seen);
                let shortest = below.2.map(|moves| moves + 1).into_iter().chain(count.2).min();
                count = (count.0 + below.0, count.1 + below.1, shortest);
            }
            seen.insert(grid, count);
            count
        }
    }
}

/// The game that "Beat it" offers, with each of the robot's moves checked against its rules.
fn beat(record: &mut Record, first: Mark) -> Duel {
    let mut duel = Duel::new(first, Luck::Worst);
    while let Some(guide) = duel.guide(record) {
        if duel.awaits(ROBOT) {
            assert_eq!(duel.reply(record, &mut Rng::new(0)), Some(guide));
            assert!(record.rules().obey(&duel.game.board()).1.contains(guide));
        }
        duel.game.play(guide).unwrap();
    }
    duel
}

#[test]
fn the_counts_are_those_of_a_separate_program() {
    for (list, expected) in [
        ("", [(77_904, 255_168), (131_184, 255_168)]),
        ("win,block", [(1_888, 46_048), (6_432, 40_000)]),
        ("win,block,centre,corner", [(0, 472), (64, 1_624)]),
        ("win,block,chase,centre,corner", [(0, 472), (0, 1_312)]),
    ] {
        assert_eq!(counts(&rules(list)), expected, "{list}");
    }
}

#[test]
fn counts_and_shortest_losses_are_those_found_on_paper() {
    assert_eq!(lists(3).len(), 1 + 10 + 90 + 720);
    let mut cards = paper::Cards::default();
    for rules in sample() {
        let names: Vec<_> = rules.cards().iter().map(|card| card.name()).collect();
        let mut record = Record::new(rules);
        for (first, mover) in [(ROBOT, b'R'), (PUPIL, b'P')] {
            let (tally, game) = (record.verdict(first), beat(&mut record, first).game);
            let is_lost = game.board().outcome() == Some(Outcome::Win(PUPIL));
            assert_eq!(
                (tally.lost, tally.games, is_lost.then_some(game.moves().len())),
                cards.count(&names, ([0; 9], mover), &mut HashMap::new()),
                "{names:?}, {first:?} first"
            );
        }
    }
}

#[test]
fn the_mistake_is_the_robots_and_the_solver_agrees_on_what_was_safe() {
    let mut solver = Solver::new();
    for rules in lists(2).into_iter().chain(longer_lists(70)) {
        let mut record = Record::new(rules.clone());
        for first in [ROBOT, PUPIL] {
            let duel = beat(&mut record, first);
            assert_eq!(duel.mistake().is_some(), record.verdict(first).lost > 0);
            let Some(Mistake { index, safe, remedy }) = duel.mistake() else { continue };
            let (before, played) = (duel.game.board_at(index), duel.game.moves()[index]);
            let analysis = solver.analyse(&before);
            let holds = before.legal_moves().filter(|&it| analysis.value(it) >= Some(Value::Draw));
            assert_eq!((before.turn(), safe), (ROBOT, holds.collect()), "{:?}", duel.game);
            assert!(!safe.is_empty() && !safe.contains(played));
            assert!(duel.reasons(&rules).any(|(at, cell, _)| (at, cell) == (index, played)));
            assert!(remedy.is_none_or(|card| (card.cells(&before) - safe).is_empty()));
        }
    }
}

#[test]
fn a_pupil_who_only_follows_the_advice_reaches_a_robot_that_never_loses() {
    for mut rules in lists(1) {
        for changes in 0.. {
            let mut record = Record::new(rules.clone());
            let lost = [ROBOT, PUPIL].into_iter().find(|&first| record.verdict(first).lost > 0);
            let Some(first) = lost else { break };
            let duel = beat(&mut record, first);
            let mistake = duel.mistake().unwrap();
            let obeyed = rules.obey(&duel.game.board_at(mistake.index)).0;
            let place = obeyed.and_then(|card| rules.place_of(card));
            assert!(changes < 12 && mistake.remedy.is_some(), "{rules:?} {:?}", duel.game);
            rules.put(mistake.remedy.unwrap(), place.unwrap_or(usize::MAX));
        }
    }
}

#[test]
fn the_last_goal_needs_five_cards() {
    let goals = |list| Record::new(rules(list)).goals();
    assert_eq!(goals("win,block"), [false; 3]);
    assert_eq!(goals("win,block,centre,corner"), [true, false, false]);
    assert_eq!(goals("win,block,chase,centre,corner,edge"), [true, true, false]);
    assert_eq!(goals("win,block,chase,centre,corner"), [true; 3]);
    let length = if std::env::var_os("FULL_SWEEP").is_some() { 4 } else { 2 };
    for rules in lists(length) {
        assert!(!Record::new(rules.clone()).goals()[1], "{rules:?}");
    }
}

#[test]
fn a_fair_robot_picks_every_cell_of_its_card_and_no_other() {
    let (mut record, mut rng) = (Record::new(rules("win,corner")), Rng::new(1));
    let duel = Duel::new(ROBOT, Luck::Fair);
    let picked: engine::Cells = (0..50).flat_map(|_| duel.reply(&mut record, &mut rng)).collect();
    assert_eq!(format!("{picked:?}"), "{a1, c1, a3, c3}");
    assert_eq!(duel.guide(&mut record), None);
    assert_eq!(Duel::new(PUPIL, Luck::Fair).reply(&mut record, &mut rng), None);
}

#[test]
fn a_link_is_read_as_people_write_it() {
    for link in [
        "#rules=win,block,centre",
        "?v=2&rules=win, block, center.",
        "#x=1&amp;rules = win+block;centre)",
        "#rules=win、block،centre\u{200f}",
        "#rules=win,block,centre#rules=win,block,centre",
    ] {
        assert_eq!(Rules::from_link(link).unwrap().link(), "rules=win,block,centre", "{link}");
    }
    for rules in longer_lists(20) {
        assert_eq!(Rules::from_link(&rules.link()), Ok(rules));
    }
}

#[test]
fn a_bad_link_says_which_card() {
    for (link, fault) in [
        ("#rules=win,blok", BadRules::Unknown("blok".into())),
        ("#rules=win,中心", BadRules::Unknown("中心".into())),
        ("#rules=winblockwinblockwinblock", BadRules::Unknown("winblockwinblockwinb".into())),
        ("#rules=win,block,win", BadRules::Repeated(Card::Win)),
        ("#rules=centre,center", BadRules::Repeated(Card::Centre)),
        ("#rules=win&rules=block", BadRules::TwoLists),
        ("#rul", BadRules::NoList),
    ] {
        assert_eq!(Rules::from_link(link), Err(fault));
    }
}
