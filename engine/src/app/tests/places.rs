//! Back goes back one place, and a reload goes nowhere. `wandering` mixes the cases at random.

use super::window::{TODAY, Window};
use super::*;

/// A reload, and Back then Forward with and without the browser's cache.
fn check_is_kept(window: &mut Window) {
    let before = window.kept();
    assert_eq!(window.reload().kept(), before);
    assert_eq!(window.back().forward(false).kept(), before);
    assert_eq!(window.back().forward(true).kept(), before);
}

fn next(tab: &mut Tab) -> &mut Tab {
    tab.solve().send(Event::NextPuzzle).wait(0)
}

#[test]
fn a_set_keeps_its_place_and_its_tally_at_every_turn() {
    let mut window = Window::opening("step=2&set=42");
    let mut straight = Tab::opening("step=2&set=42");
    for place in 1..=6 {
        assert_eq!(window.tab.moves(), straight.moves(), "puzzle {place}");
        check_is_kept(&mut window);
        if place == 2 {
            check_is_kept(window.with(Tab::fail));
            window.send(Event::TryAgain);
        } else if place == 4 {
            let before = window.send(Event::Hint).kept();
            assert_eq!(window.send(Event::ShowMe).back().kept(), before);
        }
        check_is_kept(window.with(Tab::solve));
        window.send(Event::NextPuzzle);
        next(&mut straight);
    }
    assert_eq!(window.tab.status(), Status::SetSolved(4));
    assert_eq!(window.entry().link, "step=2&set=42");
}

#[test]
fn a_set_waits_under_a_review_from_the_history_and_takes_none_of_its_help() {
    let mut window = Window::opening("");
    window.send(Event::Style(Style::Fixed)).with(Tab::lose).send(Event::Paste("step=2&set=42"));
    let before = window.with(next).kept();
    let leavings: [fn(&mut Window) -> &mut Window; 3] =
        [Window::back, Window::reload, |window| window.send(Event::MainButton)];
    for leave in leavings {
        window.send(Event::ReviewEntry(0)).send(Event::ShowMe).back().send(Event::ShowAnswer);
        assert_eq!(window.activity(), ActivityKind::Review);
        assert!(window.tab.code().contains("moves=a1"), "{}", window.tab.code());
        assert_eq!(leave(&mut window).kept(), before);
    }
}

#[test]
fn a_reload_while_a_puzzle_is_made_or_judged_neither_skips_nor_counts_twice() {
    let mut window = Window::opening("step=8&set=1");
    let second = next(&mut Tab::opening("step=8&set=1")).moves();
    window.tab.solve().send(Event::NextPuzzle).app.navigate(&mut window.entries);
    assert_eq!(window.tab.status(), Status::Preparing);
    assert_eq!(window.reload().tab.moves(), second);

    let mut window = Window::opening("day=100");
    window.with(Tab::fail).reload().reload();
    assert_eq!((window.tab.status(), window.tab.tries().wrong), (Status::NotQuite, 1));
}

#[test]
fn a_position_an_exercise_and_a_ladder_puzzle_keep_their_moves() {
    check_is_kept(Window::opening("moves=b2&vs=hard&coach=1").with(|tab| tab.wait(400).play("c3")));
    let mut window = Window::opening("moves=b2b1&puzzle=1");
    check_is_kept(&mut window);
    assert_eq!(window.entry().link, "moves=b2b1&puzzle=1");
    check_is_kept(window.with(|tab| tab.play("a1")));
    assert_eq!(window.send(Event::Undo).tab.moves(), "b2 b1");

    let mut window = Window::opening("");
    check_is_kept(window.send(Event::Puzzles).with(Tab::solve));
    assert_eq!(window.send(Event::NextPuzzle).tab.step_and_solved(), Some((1, 1)));
}

#[test]
fn where_a_link_opened_the_page_back_returns_to_the_page_before() {
    assert!(Window::opening("moves=b2").back().is_elsewhere());
    let mut window = Window::opening("moves=b2");
    assert_eq!(window.send(Event::MainButton).entry().link, "");
    assert!(window.back().is_elsewhere());
    assert_eq!(window.forward(false).activity(), ActivityKind::RealRound);
}

#[test]
fn practice_that_began_in_the_game_leaves_no_entry_behind() {
    let beginnings: [fn(&mut Window) -> &mut Window; 3] = [
        |window| window.send(Event::Puzzles).send(Event::Daily),
        |window| window.type_link("moves=b2"),
        |window| window.send(Event::Paste("moves=a1b1&coach=1")).send(Event::ShowMe).back(),
    ];
    for begin in beginnings {
        let mut window = Window::opening("");
        assert_eq!(begin(&mut window).back().activity(), ActivityKind::RealRound);
        assert!(begin(&mut window).send(Event::MainButton).back().is_elsewhere());
    }
}

#[test]
fn back_from_a_line_over_a_review_is_the_review_and_a_reload_gives_way() {
    let mut window = Window::opening("");
    window.send(Event::Style(Style::Fixed)).with(Tab::lose).send(Event::Review);
    let review = window.tab.view();
    assert_eq!(window.send(Event::ShowMe).back().tab.view(), review);
    assert_eq!(window.send(Event::ShowMe).reload().activity(), ActivityKind::RealRound);
    assert!(window.back().is_elsewhere());
}

#[test]
fn a_link_typed_over_a_review_leaves_no_entry_behind() {
    for has_line in [false, true] {
        let mut window = Window::opening("");
        window.send(Event::Style(Style::Fixed)).with(Tab::lose).send(Event::Review);
        if has_line {
            assert_eq!(window.send(Event::ShowMe).activity(), ActivityKind::Line);
        }
        assert!(window.type_link("moves=b2").send(Event::MainButton).back().is_elsewhere());
    }
}

#[test]
fn practice_that_begins_before_the_browser_has_gone_back_is_not_lost() {
    let mut window = Window::opening("");
    window.send(Event::Puzzles).send_now(Event::MainButton);
    window.send(Event::Paste("moves=b2"));
    assert_eq!((window.tab.moves().as_str(), window.entries.at), ("b2", 2));
    check_is_kept(&mut window);
}

#[test]
fn in_a_frame_no_entry_is_added_and_a_reload_still_keeps_the_place() {
    let mut window = Window::opening("");
    window.entries.is_frame = true;
    let before = window.send(Event::Paste("step=2&set=42")).with(next).send(Event::Hint).kept();
    assert_eq!(window.send(Event::ShowMe).reload().kept(), before);
    assert_eq!(window.send(Event::MainButton).reload().activity(), ActivityKind::RealRound);
    assert_eq!(window.entries.all.len(), 2);
}

#[test]
fn a_page_that_the_browser_kept_takes_up_the_newer_round() {
    let mut window = Window::on(&Memory::default(), "", TODAY);
    window.send(Event::ToggleTwoPlayer).with(|tab| tab.mark("a1 b2")).back();
    // The same tab has since loaded the game again.
    window.tab.reloaded().mark("c3 c1");
    assert_eq!(window.forward(true).with(|tab| tab.mark("a3")).tab.moves(), "a1 b2 c3 c1 a3");
}

#[test]
fn a_record_that_is_cut_or_foreign_opens_a_working_game() {
    let mut window = Window::opening("step=2&set=42");
    let record = window.with(next).with(Tab::fail).entry().record.clone().unwrap();
    for length in 0..record.len() {
        let mut tab = Tab::after(&[Event::Revisit(&record[..length])]);
        assert!(tab.wait(0).view().takes_marks, "{}", &record[..length]);
    }
}
