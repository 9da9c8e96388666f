//! The test: every way to play a round, and what passes.

use engine::{Outcome, Value};

use super::*;
use crate::{Button, Frame, Run, TEST};

fn rounds() -> Vec<Card> {
    let round = |names: &str| Card::Round(names.split(' ').filter_map(Cell::parse).collect());
    ["a1 c1 a3 c3", "b1 a2 c2 b3", "b2", ""].map(round).into()
}

/// Plays on in every way, and adds the last frames of each.
fn every_ending(round: &Card, run: &mut Run, solver: &mut Solver, endings: &mut Vec<Vec<Frame>>) {
    let frames = round.frames(run, solver);
    let last = *frames.last().unwrap();
    if !matches!(last.state, State::Open(_)) {
        return endings.push(frames);
    }
    for cell in last.board().legal_moves() {
        run.presses.push(cell);
        every_ending(round, run, solver, endings);
        run.presses.pop();
    }
}

#[test]
fn hard_never_loses_and_each_lost_round_shows_the_move_that_lost_it() {
    let (solver, mut endings, mut skills) = (&mut Solver::new(), Vec::new(), Vec::new());
    for (seed, round) in (0..).zip(rounds().iter().cycle().take(8)) {
        every_ending(round, &mut Run { seed, ..Run::default() }, solver, &mut endings);
    }
    for frames in endings {
        let last = frames[frames.len() - 1];
        let State::Lost(skill) = last.state else {
            assert_eq!((last.state, last.board().outcome()), (State::Right, Some(Outcome::Draw)));
            continue;
        };
        let (played, mut before) = (frames[frames.len() - 2].game, last.game);
        assert_eq!(played.board().outcome(), Some(Outcome::Win(Mark::O)));
        assert!(played.moves().starts_with(last.game.moves()));
        let mistake = before.undo().unwrap();
        let analysis = solver.analyse(&before.board());
        assert_eq!(before.board().turn(), Mark::X);
        assert!(analysis.value(mistake) < Some(Value::Draw));
        assert_eq!(analysis.value(last.overlay.ghost.first().unwrap()), Some(Value::Draw));
        assert_eq!(skill == Skill::Block, analysis.value(mistake) == Some(Value::Loss(2)));
        assert_eq!(skill == Skill::Opening, before.moves().len() == 1);
        skills.push(skill);
    }
    assert!([Skill::Block, Skill::Opening, Skill::StopFork].iter().all(|it| skills.contains(it)));
}

/// Loses the round with this index, and draws the others.
fn sit(tab: &mut Tab, lost: Option<usize>) {
    while !matches!(tab.state(), State::End(_)) {
        assert_ne!(tab.player.side_button(), Some(Button::Hint));
        if tab.player.task() == lost {
            tab.act(Event::Press(tab.find_move(false)));
        }
        tab.pass_card();
    }
}

#[test]
fn one_lost_round_fails_the_test_and_a_pass_is_kept() {
    let disk = SharedDisk::default();
    let mut tab = Tab::open(&disk, TEST, rounds());
    sit(&mut tab, Some(1));
    assert_eq!((tab.state(), tab.player.main_button().0), (State::End(0), Button::TryAgain));
    assert_eq!(disk.record(TEST).stars, 0);

    tab.act(Event::Main);
    sit(&mut tab, None);
    assert_eq!((tab.state(), tab.send(Event::Main)), (State::End(3), News::Print));

    tab.act(Event::Restart);
    sit(&mut tab, Some(0));
    let record = disk.record(TEST);
    assert_eq!((record.stars, letters(&record.first_grades)), (3, "cmcc".to_owned()));
    tab.act(Event::Revisit);
    assert_eq!(tab.state(), State::End(3), "the certificate can be had again");
}

#[test]
fn a_reload_cannot_take_back_a_move_or_change_hards_reply() {
    let disk = SharedDisk::default();
    let mut tab = Tab::open(&disk, TEST, rounds());
    tab.pass_card();
    tab.send(Event::Press(tab.find_move(false)));
    let reloaded = Tab::open(&disk, TEST, rounds());
    tab.wait();
    assert_eq!(reloaded.player.frame(), tab.player.frame());
}
