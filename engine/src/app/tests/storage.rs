//! What one tab stores, and what it does with a store that is blocked, damaged or newer.

use super::saves::{version_1, version_2, version_3};
use super::*;
use crate::Size;
use crate::app::formats::PARTS;
use crate::app::saved::Saved;
use crate::fixtures::sweep;

fn keys() -> impl Iterator<Item = &'static str> {
    PARTS.joined.split_whitespace()
}

fn text_of(saved: &Saved, key: &str) -> String {
    PARTS.value(key).unwrap().text(saved)
}

fn problems(tab: &mut Tab) -> Vec<Problem> {
    let problem = |news| if let News::Problem(problem) = news { Some(problem) } else { None };
    tab.take_news().into_iter().filter_map(problem).collect()
}

#[test]
fn a_reload_keeps_the_round_and_its_kind_but_not_the_scores() {
    let mut tab = Tab::new();
    tab.win().restart().play("c1").send(Event::Undo).mark("a1");
    let mut again = tab.reloaded();
    assert_eq!((again.tally(), again.streaks(), again.numbers()), ([0; 3], (0, 1), vec![1]));
    assert_eq!((again.wait(400).moves().as_str(), again.view().round.assisted), ("a1 b2", true));
}

#[test]
fn nothing_is_written_until_something_changes() {
    let mut tab = Tab::after(&[]);
    assert!(tab.store.values().is_empty());
    tab.send(Event::ToggleMute);
    let stored = tab.store.values();
    assert_eq!(Vec::from_iter(stored.keys()), ["birth", "mute", "version"]);
    assert_eq!([&stored["mute"], &stored["version"]], ["1", "3"]);
}

#[test]
fn an_event_that_changes_nothing_writes_nothing() {
    let mut tab = Tab::new();
    tab.lose().restart().play("a1").store.session().writes = 0;
    tab.send(Event::OtherInput).send(Event::StoreChanged).wait(5_000);
    assert_eq!(tab.store.session().writes, 0);
}

#[test]
fn only_a_round_in_progress_is_stored_as_one() {
    let mut tab = Tab::new();
    let stored = |tab: &Tab| tab.store.values().contains_key("round");
    assert!(stored(tab.play("a1")));
    assert!(!stored(tab.restart()));
    assert!(!stored(tab.lose()));
}

#[test]
fn a_stored_history_of_eleven_keeps_the_newest_ten() {
    let line = |number| format!("moves=a1a2b1b2c1&number={number}&id={number}\n");
    let history: String = (1..=11).rev().map(line).collect();
    let tab = Tab::on(&Memory::holding([("history", history.as_str())]), 1);
    assert_eq!(tab.numbers(), [11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
}

#[test]
fn a_game_with_no_store_has_no_problem() {
    let mut app = App::new((), 1, 0);
    assert_eq!(app.update(0, Event::ToggleMute), []);
    app.update(0, Event::ToggleTwoPlayer);
    for name in ["a1", "a2", "b1", "b2", "c1", "c1"] {
        app.update(0, Event::Press(cell(name)));
    }
    assert_eq!(
        (app.view().history.rounds().len(), app.view().settings.muted, app.view().problem),
        (1, true, None)
    );
}

#[test]
fn every_switch_goes_both_ways() {
    use Event::{ToggleCoach, ToggleMute, ToggleSize, ToggleTimer, ToggleTwoPlayer};
    for toggle in [ToggleMute, ToggleTimer, ToggleCoach, ToggleSize, ToggleTwoPlayer] {
        let choices = |events: &[Event<'_>]| {
            let View { settings, round, .. } = Tab::after(events).reloaded().view();
            (settings, round.link())
        };
        assert_ne!(choices(&[toggle]), choices(&[]), "{toggle:?}");
        assert_eq!(choices(&[toggle, toggle]), choices(&[]), "{toggle:?}");
    }
}

#[test]
fn a_blocked_or_full_store_is_mentioned_once_and_play_goes_on() {
    for is_blocked in [true, false] {
        let store = Memory::default();
        store.disk().blocked = is_blocked;
        store.disk().full = !is_blocked;
        let mut tab = Tab::on(&store, 1);
        tab.send(Event::Style(Style::Fixed)).win().send(Event::DismissProblem).restart().win();
        assert_eq!((tab.numbers(), tab.streaks(), tab.view().problem), (vec![2, 1], (2, 2), None));
        assert_eq!(problems(&mut tab), [Problem::NotSaving]);
    }
}

#[test]
fn a_newer_format_is_left_untouched_even_if_it_arrives_later() {
    let (before, later) = (version_1(), Tab::new());
    before.set("version", "4");
    later.store.set("version", "10");
    let dotted = version_1();
    dotted.set("version", "2.0");
    for mut tab in [Tab::on(&before, 1), Tab::on(&dotted, 1), later] {
        let stored = tab.store.values();
        tab.send(Event::Style(Style::Fixed))
            .send(Event::Theme("neon"))
            .win()
            .send(Event::ClearOrRestoreHistory);
        assert_eq!((tab.store.values(), problems(&mut tab)), (stored, vec![Problem::NewerSave]));
    }
}

#[test]
fn each_damaged_part_resets_alone_is_mentioned_and_is_mended() {
    let oversized = version_1().get("history") + &"\n".repeat(64_000);
    let impossible = "size=3&moves=a1a1&first=x&vs=easy&assisted=0&forfeit=0&number=1&id=1";
    let cases = keys().flat_map(|part| ["#", impossible, &oversized].map(|damage| (part, damage)));
    for ((part, damage), save) in
        cases.flat_map(|case| [version_1, version_2, version_3].map(|s| (case, s)))
    {
        let (damaged, absent) = (save(), save());
        damaged.set(part, damage);
        absent.set(part, "");
        let mut tab = Tab::on(&damaged, 1);
        assert_eq!(problems(&mut tab), [Problem::DamagedSave], "{}", part);
        assert_eq!(tab.app.services.saved, Tab::on(&absent, 1).app.services.saved, "{}", part);
        assert_eq!((tab.reloaded().view().problem, tab.another().view().problem), (None, None));
    }
}

#[test]
fn cut_mutated_or_random_text_never_panics_or_spoils_another_part() {
    const PIECES: [&str; 10] =
        ["&", "=", "%", "\n", "é", "9999999999", "a1", "id=7", "forfeit=1", "-"];
    let (mut rng, whole) = (Rng::new(9), Tab::on(&version_1(), 1).app.services.saved);
    for _ in 0..sweep(3_000, 100_000) {
        let (store, part) = (version_1(), PARTS.name_at(rng.below(PARTS.values.len())));
        let mut text = store.get(part);
        // A part that version 1.0 never wrote starts from one character, to have a place to spoil.
        if text.is_empty() {
            text.push('&');
        }
        let place = rng.below(text.len());
        let intact_lines = text[..place].matches('\n').count();
        match rng.below(4) {
            0 => text.truncate(place),
            1 => text.insert_str(place, PIECES[rng.below(PIECES.len())]),
            2 => text.replace_range(place..=place, &char::from(rng.below(256) as u8).to_string()),
            _ => text
                .replace_range(place.., &(0..9).map(|_| PIECES[rng.below(10)]).collect::<String>()),
        }
        store.set(part, &text);

        let loaded = Tab::on(&store, 1).app.services.saved;
        // The round's own board and opponent prevail over the stored choices.
        let spared = |key| match (part, key) {
            ("round", "size" | "level" | "two-player") => false,
            _ => key != part,
        };
        for other in keys().filter(|&other| spared(other)) {
            assert_eq!(text_of(&loaded, other), text_of(&whole, other), "{}: {text:?}", part);
        }
        if part == "history" {
            assert_eq!(
                loaded.history.rounds()[..intact_lines],
                whole.history.rounds()[..intact_lines],
                "{text:?}"
            );
        }
        assert!(loaded.history.rounds().iter().all(|round| round.outcome().is_some()));
        assert_eq!(loaded.round.outcome(), None);
    }
}

#[test]
fn erase_removes_everything_and_saving_goes_on() {
    for version in ["1", "2", "3", "4"] {
        let store = version_1();
        store.set("version", version);
        store.set("course", "another page's");
        let mut tab = Tab::on(&store, 1);
        assert_eq!(tab.send(Event::Erase).view(), Tab::after(&[]).view());
        assert!(store.values().is_empty() && tab.store.session().values.is_empty());
        assert_eq!(tab.send(Event::ToggleSize).reloaded().view().round.game.size(), Size::Five);
    }
}

#[test]
fn a_save_that_is_refused_at_any_write_catches_up_later() {
    for writes in 0..16 {
        let mut tab = Tab::after(&[]);
        tab.store.disk().writes_left = Some(writes);
        tab.send(Event::Style(Style::Fixed)).win().restart().play("c3").restart();
        tab.store.disk().writes_left = None;
        assert_eq!(tab.send(Event::OtherInput).view().problem, None);
        let mut fresh = tab.another();
        assert_eq!((fresh.numbers(), fresh.streaks()), (vec![1], (0, 1)), "{writes}");
        assert_eq!(fresh.view().settings.style, Style::Fixed, "{writes}");
        assert_eq!(fresh.send(Event::Undo).moves(), "c3 b2", "{writes}");
    }
}

#[test]
fn a_reload_keeps_the_round_while_either_scope_is_full() {
    let mut tab = Tab::after(&[]);
    tab.store.disk().full = true;
    assert_eq!(tab.mark("a1").reloaded().moves(), "a1");

    let mut tab = Tab::new();
    tab.play("a1").store.session().full = true;
    assert_eq!((tab.play("b1").reloaded().moves(), tab.view().problem), (tab.moves(), None));
}

#[test]
fn damage_that_cannot_be_mended_undoes_no_choice() {
    let store = Memory::holding([("mute", "#")]);
    store.disk().full = true;
    let mut tab = Tab::on(&store, 1);
    assert!(tab.send(Event::ToggleMute).send(Event::OtherInput).view().settings.muted);
    assert_eq!(problems(&mut tab), [Problem::NotSaving]);
    store.disk().full = false;
    assert!(tab.send(Event::OtherInput).another().view().settings.muted);
}

#[test]
fn only_erase_removes_a_key_that_the_game_does_not_know() {
    let store = Memory::default();
    store.set("course", "another page's");
    let mut tab = Tab::on(&store, 1);
    assert_eq!(tab.play("a1").store.get("course"), "another page's");
    assert!(tab.send(Event::Erase).store.values().is_empty());
}

#[test]
fn a_tabs_damaged_copy_gives_way_to_the_shared_one() {
    for key in ["round", "size", "level", "two-player"] {
        let mut tab = Tab::after(&[Event::ToggleSize, Event::Level(Level::Easy)]);
        let round = tab.play("e5").view().round;
        tab.store.session().values.insert(key.into(), "#".into());
        let resumed = tab.reloaded().view().round;
        assert_eq!((resumed.game, resumed.players), (round.game, round.players), "{key}");
    }
}

#[test]
fn a_count_that_would_keep_new_rounds_off_the_list_is_damage() {
    let round = "moves=a1a2b1b2c1";
    for history in [
        "cleared=4294967295\n".to_owned(),
        format!("{round}&order=4294967295&number=1&id=1\n"),
        format!("{round}&order=2&number=4294967295&id=1\n"),
    ] {
        let mut tab = Tab::on(&Memory::holding([("style", "fixed"), ("history", &history)]), 1);
        assert_eq!(tab.view().problem, Some(Problem::DamagedSave));
        assert_eq!(tab.lose().another().numbers(), [1]);
    }
}

#[test]
fn an_old_notice_gives_way_to_a_hint_or_a_task() {
    for event in [Event::Hint, Event::Puzzles] {
        let mut mistyped = Tab::after(&[Event::Paste("siz=5")]);
        let blocked = Memory::default();
        blocked.disk().blocked = true;
        for tab in [&mut mistyped, &mut Tab::on(&blocked, 1)] {
            assert!(tab.wait(1_000).view().problem.is_some());
            assert_eq!(tab.send(event).wait(0).view().problem, None, "{event:?}");
        }
    }
}
