//! Whole saves in each format that has been released. They must open, whole, for ever.

use super::*;
use crate::app::formats::PARTS;
use crate::puzzle::Daily;

const VERSION_1: &str = include_str!("../../../tests/data/save-v1.txt");
const VERSION_1_PLAYED: &str = include_str!("../../../tests/data/save-v1-played.txt");
const VERSION_2: &str = include_str!("../../../tests/data/save-v2.txt");
const VERSION_3: &str = include_str!("../../../tests/data/save-v3.txt");

fn store_of(save: &str) -> Memory {
    Memory::holding(save.split('[').skip(1).map(|section| {
        let (key, value) = section.split_once("]\n").unwrap();
        (key, if value.contains("&id=") { value } else { value.trim_end_matches('\n') })
    }))
}

pub fn version_1() -> Memory {
    store_of(VERSION_1)
}

pub fn version_2() -> Memory {
    store_of(VERSION_2)
}

pub fn version_3() -> Memory {
    store_of(VERSION_3)
}

/// The save opened as it is, and then reloaded and in a new tab once the game has written to it.
fn openings(save: &str) -> [Tab; 3] {
    let mut written = Tab::on(&store_of(save), 1);
    written.send(Event::ToggleMute).send(Event::ToggleMute);
    assert_eq!(written.store.get("version"), "3");
    [Tab::on(&store_of(save), 1), written.reloaded(), Tab::on(&written.store.copy(), 1)]
}

/// Each round's number, its outcome, and whether it was between friends, assisted and forfeited.
fn entries(tab: &Tab) -> Vec<(u32, Option<Outcome>, [bool; 3])> {
    let entry = |round: &Round| {
        (round.number, round.outcome(), [round.players.two_player, round.assisted, round.forfeit])
    };
    tab.view().history.rounds().iter().map(entry).collect()
}

#[test]
fn format_1_opens_whole() {
    for tab in openings(VERSION_1) {
        let View { round, settings, best_streak, problem, .. } = tab.view();
        assert_eq!(
            (settings.theme(), settings.muted, settings.timer),
            (&b"chalk"[..], true, false)
        );
        assert_eq!((settings.style, settings.first_move()), (Style::Fixed, FirstMove::Alternate));
        assert_eq!((tab.moves().as_str(), round.game.first()), ("c3 b2 d4", Mark::O));
        assert_eq!((round.players.level, round.coach, round.assisted), (Level::Hard, true, true));
        let expected = [
            (14, X_WINS, [false, true, false]),
            (13, O_WINS, [false, false, true]),
            (12, Some(Outcome::Draw), [true, false, false]),
        ];
        assert_eq!((entries(&tab), best_streak, problem), (expected.into(), 5, None));
    }
}

#[test]
fn format_1_as_the_released_game_wrote_it_opens_whole() {
    for mut tab in openings(VERSION_1_PLAYED) {
        let View { round, settings, problem, .. } = tab.view();
        assert_eq!((round.players.opponent(), settings.muted), (Some(Level::Hard), true));
        let expected = [
            (3, X_WINS, [true, false, true]),
            (2, X_WINS, [true, false, false]),
            (1, O_WINS, [false; 3]),
        ];
        assert_eq!((entries(&tab), problem), (expected.into(), None));
        assert_eq!((tab.moves(), tab.send(Event::Undo).moves()), ("".into(), "c3 b2 b1 a2".into()));
        assert_eq!(tab.send(Event::Puzzles).step_and_solved(), Some((3, 2)));
        assert_eq!(tab.store.get("birth"), "3222164829", "other tabs would take it for an erase");
    }
}

#[test]
fn rounds_of_format_1_stay_listed_under_a_new_one() {
    let mut tab = Tab::on(&store_of(VERSION_1_PLAYED), 1);
    assert_eq!(tab.lose().another().numbers(), [4, 3, 2, 1]);
}

#[test]
fn formats_2_and_3_open_whole_with_their_day_streak() {
    for mut tab in [VERSION_2, VERSION_3].into_iter().flat_map(openings) {
        let View { round, settings, best_streak, problem, .. } = tab.view();
        assert_eq!((settings.theme(), settings.muted, settings.timer), (&b"neon"[..], true, false));
        assert_eq!((settings.style, settings.first_move()), (Style::Fixed, FirstMove::Alternate));
        assert_eq!((tab.moves().as_str(), round.coach, round.assisted), ("c3", true, true));
        let expected = [
            (5, O_WINS, [false, false, true]),
            (4, X_WINS, [false, true, false]),
            (3, Some(Outcome::Draw), [true, false, false]),
        ];
        assert_eq!((entries(&tab), best_streak, problem), (expected.into(), 7, None));
        let ladder = tab.app.services.saved.ladder;
        assert_eq!((round.players.you, ladder.stars(ladder.rung)), (Mark::O, 1));
        assert_eq!(tab.send(Event::Undo).moves(), "b2 a1");
        assert_eq!(tab.send(Event::Puzzles).step_and_solved(), Some((4, 12)));
        tab.send(Event::Date(window::TODAY)).send(Event::Daily).wait(0);
        assert_eq!(
            (tab.days(), tab.tries().wrong, tab.tries().had_help),
            ((363, Some(4)), 2, true)
        );
        assert_eq!(
            tab.solve().another().app.services.saved.days.streak(Daily::on(window::TODAY)).current,
            5
        );
    }
}

#[test]
fn the_save_of_format_3_has_every_shared_part_just_as_the_game_writes_it() {
    let tab = Tab::on(&version_3(), 1);
    for part in PARTS.values {
        let (key, text) = (PARTS.name_of(*part), part.text(&tab.app.services.saved));
        let stored = tab.store.get(key);
        assert!(if key == "round" { stored.starts_with(&text) } else { stored == text }, "{key}");
        assert_eq!(text.is_empty(), key == "cleared-history", "{key}");
    }
}

#[test]
fn what_a_tab_of_format_2_writes_meanwhile_is_merged() {
    let mut tab = Tab::on(&version_2(), 1);
    tab.store.set("daily", "run=5&last=363&day=363&wrong=2&assisted=1&solved=1");
    tab.send(Event::Date(window::TODAY + 1)).send(Event::Address("#day=364")).solve();
    // Its last write may land after the store has become format 3, before it can know.
    tab.store.set("daily", "run=5&last=363&day=364&wrong=1&assisted=0&solved=0");
    tab.send(Event::StoreChanged);
    assert_eq!(tab.store.get("daily"), "359s 360s 361s 362s 363xxhs 364xs ");
}

#[test]
fn a_round_of_format_1_leaves_the_list_when_it_ends() {
    let mut tab = Tab::on(&Memory::holding([("round", "size=3&moves=a1a2b1b2&number=0&id=7")]), 1);
    assert_eq!(tab.mark("c1").another().moves(), "");
}

#[test]
fn neither_loading_nor_opening_a_link_writes_anything_shared() {
    // Another tab has since chosen the small board, which the stored round overrules.
    let overruled = VERSION_1.replace("[size]\n5", "[size]\n3");
    let saves = [VERSION_1, VERSION_1_PLAYED, &overruled, VERSION_2, VERSION_3].map(store_of);
    for store in saves.into_iter().chain([Memory::default()]) {
        let before = store.values();
        let mut tab = Tab::on(&store, 1);
        tab.send(Event::Address("#moves=b2a1&vs=easy&coach=1")).play("c3");
        tab.send(Event::Address("#moves=a1b2c3&puzzle=1")).wait(0).send(Event::Address(""));
        assert_eq!(tab.reloaded().store.values(), before);
    }
}
