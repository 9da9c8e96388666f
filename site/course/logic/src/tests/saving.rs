//! Progress in a store that tabs share, that may refuse, and that may hold anything.

use engine::Rng;

use super::*;
use crate::{Problem, Progress};

const VERSION_1: &str = include_str!("../../tests/data/progress-v1.txt");

#[test]
fn version_1_opens_whole_and_is_written_as_it_was() {
    let keeper = Keeper::new(SharedDisk::holding(VERSION_1));
    let progress = keeper.progress();
    assert_eq!((keeper.problem(), progress.pupil.as_str()), (None, "<b>Zoë</b> 李, 3=c;"));
    let (first, block) = (progress.record("finish-a-line"), progress.record("block"));
    assert_eq!((first.stars, letters(&first.first_grades)), (3, "cchccm".to_owned()));
    assert_eq!((block.run.card, block.run.hints, block.run.seed), (6, 1, 314_159_265));
    assert_eq!((letters(&block.run.grades), block.run.presses), ("cm".into(), vec![Cell::FIRST]));
    assert_eq!(progress.write(), VERSION_1);
}

#[test]
fn a_new_lesson_loses_nothing_and_neither_does_one_that_is_gone() {
    let disk = SharedDisk::holding(VERSION_1);
    Tab::open(&disk, "mixed", lesson()).play("cccccc");
    assert!(VERSION_1.lines().all(|line| disk.text().lines().any(|kept| kept == line)));
    assert_eq!(disk.record("mixed").stars, 3);
}

#[test]
fn a_damaged_line_costs_only_itself() {
    for (from, to) in [
        ("block,0", "block,4"),
        ("block,0,cm", "block,0,cx"),
        ("block,0,cm", "block,0,ccccccc"),
        ("block,", "<b>,"),
        (",314159265,a1", ""),
        (",314159265,a1", ",314159265,a"),
        (",14,", ",99999999999,"),
    ] {
        let disk = SharedDisk::holding(&VERSION_1.replace(from, to));
        assert_eq!(Keeper::new(disk.clone()).problem(), Some(Problem::Damaged), "{to}");
        assert_eq!((disk.record("block").run.card, disk.record("finish-a-line").stars), (0, 3));
    }
}

#[test]
fn no_text_stops_a_lesson() {
    let mut rng = Rng::new(1);
    let own = VERSION_1.replace("block", "mixed");
    let mut texts = vec!["{}".to_owned(), "\n".to_owned(), own.clone() + &"x".repeat(64_000)];
    for _ in 0..60 {
        let mut letters: Vec<char> = own.chars().collect();
        let place = 10 + rng.below(letters.len() - 10);
        letters[place] = ['\n', ',', '9', '0', 'c', '李'][rng.below(6)];
        letters.truncate(place + 1 + rng.below(200));
        texts.push(letters.into_iter().collect());
    }
    for text in texts {
        let disk = SharedDisk::holding(&text);
        let mut tab = Tab::open(&disk, "mixed", lesson());
        assert_eq!(disk.text(), text, "loading writes nothing");
        tab.act(Event::Restart);
        tab.play("cccccc");
        assert_eq!(disk.record("mixed").stars, 3, "{text}");
    }
}

#[test]
fn a_later_version_is_left_untouched() {
    let disk = SharedDisk::holding("version=2\nanything");
    let mut tab = Tab::open(&disk, "mixed", lesson());
    tab.play("cccccc");
    assert_eq!((tab.state(), tab.keeper.problem()), (State::End(3), Some(Problem::Newer)));
    tab.keeper.start_over();
    assert_eq!(disk.text(), "version=2\nanything");
}

#[test]
fn a_refused_store_stops_nothing_and_is_caught_up_with() {
    for is_blocked in [false, true] {
        let disk = SharedDisk::default();
        *disk.0.borrow_mut() = Disk { is_blocked, is_full: true, ..Disk::default() };
        let mut tab = Tab::open(&disk, "mixed", lesson());
        tab.play("cccccc");
        assert_eq!((tab.state(), tab.keeper.problem()), (State::End(3), Some(Problem::NotSaving)));

        *disk.0.borrow_mut() = Disk::default();
        Tab::open(&disk, "other", lesson()).play("mmmmmm");
        tab.catch_up();
        let stars = ["mixed", "other"].map(|name| disk.record(name).stars);
        assert_eq!((stars, tab.keeper.problem()), ([3, 1], None));
    }
}

#[test]
fn tabs_that_take_turns_lose_nothing_and_those_on_one_lesson_show_one_card() {
    let disk = SharedDisk::default();
    let mut tabs = ["one", "two", "two"].map(|name| Tab::open(&disk, name, lesson()));
    let mut rng = Rng::new(3);
    while ["one", "two"].iter().any(|name| disk.record(name).stars == 0) {
        let tab = &mut tabs[rng.below(3)];
        tab.catch_up();
        tab.pass_card();
    }
    tabs.iter_mut().for_each(|tab| _ = tab.catch_up());
    assert_eq!(tabs[1].player.frame(), tabs[2].player.frame());
    assert_eq!(["one", "two"].map(|name| letters(&disk.record(name).first_grades)), ["cccccc"; 2]);
}

#[test]
fn what_is_cleared_or_erased_does_not_come_back_from_an_open_tab() {
    let erase = |disk: &SharedDisk| disk.0.borrow_mut().text.clear();
    let start_over = |disk: &SharedDisk| drop(Keeper::new(disk.clone()).start_over());
    for clear in [erase, start_over] {
        for is_full in [false, true] {
            let disk = SharedDisk::holding(VERSION_1);
            let mut tab = Tab::open(&disk, "mixed", lesson());
            disk.0.borrow_mut().is_full = is_full;
            tab.play("cccccc");
            disk.0.borrow_mut().is_full = false;
            clear(&disk);
            tab.act(Event::Main);
            assert_eq!(tab.player.place(), 0);
            tab.pass_card();
            assert_eq!(["mixed", "finish-a-line"].map(|name| disk.record(name).stars), [0, 0]);
            assert!(!disk.text().contains("Zoë"));
        }
    }
}

#[test]
fn start_over_can_be_taken_back_until_the_next_pupil_begins() {
    let disk = SharedDisk::holding(VERSION_1);
    let mut report = Keeper::new(disk.clone());
    let cleared = report.start_over();
    assert!(report.progress().is_blank());
    report.restore(&cleared);
    assert_eq!(disk.text(), VERSION_1.replace("era=2", "era=4"));

    let cleared = report.start_over();
    Tab::open(&disk, "mixed", lesson()).pass_card();
    report.refresh();
    assert_eq!(report.restorable(&cleared), None);
}

#[test]
fn links_carry_all_but_the_name_between_stores_and_an_old_link_undoes_nothing() {
    let mut report = Keeper::new(SharedDisk::holding(VERSION_1));
    let old_link = report.link();
    assert!(!old_link.contains("Zo") && old_link.bytes().all(|byte| byte.is_ascii_graphic()));

    let own_store = SharedDisk::default();
    Keeper::new(own_store.clone()).merge_link(&old_link);
    let mut tab = Tab::open(&own_store, "block", lesson());
    tab.act(Event::Restart);
    tab.play("cccccc");
    report.merge_link(&tab.keeper.link());
    report.merge_link(&old_link);
    assert_eq!(report.progress().record("block"), own_store.record("block"));
    assert_eq!(letters(&report.progress().record("block").first_grades), "cmcccc");
    assert!(report.progress().pupil.contains("Zoë"));

    report.start_over();
    report.merge_link(&tab.keeper.link());
    tab.keeper.merge_link(&report.link());
    assert!(report.progress().is_blank() && tab.keeper.progress().is_blank());
}

#[test]
fn a_damaged_link_changes_nothing() {
    let mut keeper = Keeper::new(SharedDisk::default());
    for link in ["version=1;era=9;block,3", "version=2;era=9", "era=9", "", "version=1;name=Al"] {
        keeper.merge_link(link);
        assert_eq!(*keeper.progress(), Progress::default());
    }
}
