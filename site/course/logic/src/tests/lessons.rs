//! Going through a lesson: buttons, hints, grades and stars.

use engine::{Cells, Rng};

use super::*;
use crate::{Button, Say};

fn new_tab() -> (SharedDisk, Tab) {
    let disk = SharedDisk::default();
    let tab = Tab::open(&disk, "mixed", lesson());
    (disk, tab)
}

#[test]
fn six_clean_tasks_give_three_stars_four_give_two_and_fewer_give_one() {
    for (grades, stars) in
        [("cccccc", 3), ("ccccch", 2), ("mcchcc", 2), ("mhmccc", 1), ("mmmmmm", 1)]
    {
        let (disk, mut tab) = new_tab();
        tab.play(grades);
        let record = disk.record("mixed");
        assert_eq!(tab.state(), State::End(stars));
        assert_eq!((record.stars, letters(&record.first_grades)), (stars, grades.to_owned()));
        assert_eq!(tab.send(Event::Main), News::Leave);
    }
}

#[test]
fn the_best_stars_and_the_first_grades_are_kept() {
    let (disk, mut tab) = new_tab();
    for (grades, shown, best) in [("mcchcc", 2, 2), ("mmmmmm", 1, 2), ("cccccc", 3, 3)] {
        tab.play(grades);
        let record = disk.record("mixed");
        assert_eq!((tab.state(), record.stars), (State::End(shown), best));
        assert_eq!(letters(&record.first_grades), "mcchcc");
        assert_eq!(tab.player.side_button(), Some(Button::PlayAgain));
        tab.act(Event::Side);
    }
}

#[test]
fn starting_again_does_not_wipe_a_miss_from_the_report() {
    let (disk, mut tab) = new_tab();
    (0..2).for_each(|_| tab.pass_card());
    tab.act(Event::Press(tab.find_move(false)));
    tab.act(Event::Restart);
    tab.play("cccccc");
    assert_eq!(letters(&disk.record("mixed").first_grades), "mccccc");
}

#[test]
fn a_restart_can_be_taken_back_until_the_pupil_goes_on() {
    let (disk, mut tab) = new_tab();
    (0..4).for_each(|_| tab.pass_card());
    let run = disk.record("mixed").run;
    (0..2).for_each(|_| tab.act(Event::Restart));
    assert_eq!((tab.player.place(), tab.player.side_button()), (0, Some(Button::Undo)));
    tab.act(Event::Side);
    assert_eq!(disk.record("mixed").run, run);
    tab.act(Event::Restart);
    tab.pass_card();
    assert_eq!(tab.player.side_button(), Some(Button::Hint));
}

#[test]
fn a_child_who_keeps_missing_is_given_the_hints_through_reloads_too() {
    for reloads in [false, true] {
        let (disk, mut tab) = new_tab();
        (0..2).for_each(|_| tab.pass_card());
        for words in [Say::TasksBegin, Say::OCanWin, Say::TryTheRing] {
            tab.act(Event::Press(tab.find_move(false)));
            tab.act(Event::Main);
            assert_eq!(tab.player.frame().words[0], Some(words));
            if reloads {
                tab = Tab::open(&disk, "mixed", lesson());
            }
        }
    }
}

#[test]
fn a_press_on_the_move_that_was_missed_plays_it() {
    let (_, mut tab) = new_tab();
    (0..3).for_each(|_| tab.pass_card());
    let right = tab.find_move(true);
    tab.act(Event::Press(tab.find_move(false)));
    tab.act(Event::Press(right));
    assert_eq!((tab.state(), tab.player.frame().game.moves().len()), (State::Right, 5));
    assert_eq!(letters(tab.player.grades()), "cm");
}

#[test]
fn the_stars_are_won_with_the_last_move() {
    let (disk, mut tab) = new_tab();
    (0..7).for_each(|_| tab.pass_card());
    while tab.state() != State::Right {
        assert_eq!(disk.record("mixed").stars, 0);
        tab.act(Event::Press(tab.find_move(true)));
    }
    assert_eq!(disk.record("mixed").stars, 3);
}

#[test]
fn a_show_makes_its_moves_one_by_one_and_never_holds_the_pupil_up() {
    let (_, mut tab) = new_tab();
    for moves in [2, 3, 4] {
        assert_eq!(tab.player.frame().game.moves().len(), moves);
        assert_eq!(tab.player.main_button(), (Button::Continue, true));
        tab.send(Event::Tick);
    }
    assert_eq!(tab.player.wait(), None);
    tab.send(Event::Side);
    assert_eq!(tab.player.frame().game.moves().len(), 2);
}

#[test]
fn a_hint_shows_the_lines_and_then_the_cell_and_outlasts_a_wrong_try() {
    let (_, mut tab) = new_tab();
    (0..2).for_each(|_| tab.pass_card());
    let overlay = |tab: &Tab| tab.player.frame().overlay;
    assert_eq!(overlay(&tab), Overlay::default());
    tab.act(Event::Side);
    assert!(!overlay(&tab).o_lines.is_empty() && overlay(&tab).good == Cells::NONE);
    let hinted = *tab.player.frame();
    tab.act(Event::Press(tab.find_move(false)));
    assert_eq!((tab.state(), tab.player.main_button()), (State::Wrong, (Button::TryAgain, true)));
    tab.act(Event::Main);
    assert_eq!(*tab.player.frame(), hinted);
    tab.act(Event::Side);
    assert_eq!(overlay(&tab).good, tab.find_move(true).into());
    assert_eq!(tab.player.frame().words, [Some(Say::TryTheRing), None]);
}

#[test]
fn a_press_that_the_card_is_not_waiting_for_changes_nothing() {
    let (disk, mut tab) = new_tab();
    assert_eq!(tab.send(Event::Press(Cell::FIRST)), News::Misplaced);
    assert_eq!(disk.text(), "");
    (0..2).for_each(|_| tab.pass_card());
    let taken = tab.player.frame().game.last_move().unwrap();
    let wrong = tab.find_move(false);
    let stored = disk.text();
    assert_eq!(tab.send(Event::Main), News::Misplaced);
    assert_eq!(tab.send(Event::Press(taken)), News::Taken(taken));
    assert_eq!(disk.text(), stored);
    tab.send(Event::Press(wrong));
    assert_eq!(tab.state(), State::Busy);
    for event in [Event::Main, Event::Side, Event::Press(Cell::FIRST)] {
        assert_eq!(tab.send(event), News::Misplaced);
    }
}

#[test]
fn a_link_to_a_finished_lesson_starts_it_again_but_leaves_a_run_in_progress() {
    let (_, mut tab) = new_tab();
    tab.play("cccccc");
    tab.act(Event::Revisit);
    assert_eq!(tab.player.place(), 0);
    tab.pass_card();
    tab.act(Event::Revisit);
    assert_eq!(tab.player.place(), 1);
}

#[test]
fn after_any_events_a_reload_gives_the_same_card_with_its_tries() {
    for seed in 0..20 {
        let (disk, mut tab) = new_tab();
        let mut rng = Rng::new(seed);
        for _ in 0..80 {
            let event = match (rng.below(20), tab.state()) {
                (0..8, State::Open(_)) => Event::Press(tab.find_move(true)),
                (0..12, _) => Event::Main,
                (12..17, _) => Event::Press(rng.pick(Size::Three.cells()).unwrap()),
                _ => Event::Side,
            };
            // The reload comes while frames may still be waiting.
            tab.send(event);
            let mut reloaded = Tab::open(&disk, "mixed", lesson());
            tab.wait();
            reloaded.wait();
            assert_eq!(reloaded.player.frame(), tab.player.frame(), "seed {seed}");
            assert_eq!(reloaded.player.grades(), tab.player.grades(), "seed {seed}");
        }
    }
}

#[test]
fn a_run_that_no_longer_fits_its_lesson_goes_back_to_its_first_ungraded_task() {
    for (run, place) in [("200,cc,0,1,a1", 4), ("2,,0,1,b2e5c2c2", 2), ("255,cccccc,2,1,", 8)] {
        let disk = SharedDisk::holding(&format!("version=1\nmixed,0,,1,{run}"));
        let mut tab = Tab::open(&disk, "mixed", lesson());
        assert_eq!(tab.player.place(), place);
        tab.play("cccccc");
    }
}

#[test]
fn a_card_is_read_as_it_was_written() {
    let board = game("a1 a2 b1 b2").board();
    let [good, danger, ghost] = ["c1", "c2", "a3"].map(|name| Cell::parse(name).unwrap().into());
    let overlay = Overlay { good, danger, ghost, ..Overlay::threats(&board) };
    let five = Game::parse(Size::Five, Mark::O, "e5 a1").unwrap();
    let others = [Card::Show(Show { game: five, watched: 1, overlay }), Card::Round(good | ghost)];
    for card in lesson().into_iter().chain(others).chain([Card::Round(Cells::NONE)]) {
        assert_eq!(Card::read(&card.write()), Some(card));
    }
}
