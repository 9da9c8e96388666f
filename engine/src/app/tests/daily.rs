//! The daily puzzle, and the run of days.

use super::*;
use crate::puzzle::Daily;

/// 29 December 2026, a Tuesday, whose daily is number 363.
const TODAY: u32 = 20_816;

impl Tab {
    fn daily_on(&mut self, day: u32) -> &mut Self {
        self.send(Event::Address("")).send(Event::Date(day));
        self.send(Event::Puzzles).send(Event::Daily).wait(0)
    }

    /// The daily's number, and the day streak.
    fn days(&self) -> (u32, u32) {
        let Some(Progress::Daily { daily, streak }) = self.view().progress else { panic!() };
        (daily.number(), streak)
    }
}

#[test]
fn it_is_the_same_for_everyone_all_day_and_as_hard_as_its_weekday() {
    let (mut one, mut other) = (Tab::new(), Tab::on(&Memory::default(), 77));
    other.send(Event::Puzzles).solve();
    let start = one.daily_on(TODAY).moves();
    assert_eq!((other.daily_on(TODAY).moves(), one.days()), (start.clone(), (363, 0)));
    assert_eq!(one.solve().daily_on(TODAY).moves(), start);
    let week = [0, 1, 2, 3, 4, 5, 6].map(|day| one.daily_on(TODAY - 1 + day).status());
    assert_eq!(week, [2, 3, 3, 4, 4, 5, 6].map(|moves| Status::Solve(Goal::Win(moves))));
}

#[test]
fn wrong_tries_and_help_survive_leaving_a_reload_and_a_second_tab_and_stop_once_it_is_solved() {
    let mut first = Tab::new();
    first.daily_on(TODAY).fail().daily_on(TODAY).fail();
    let mut second = first.another();
    second.daily_on(TODAY).send(Event::Hint);
    first.send(Event::TryAgain).fail();
    let mut tab = first.reloaded();
    assert_eq!((tab.daily_on(TODAY).view().result, tab.offers(Event::ShareResult)), (None, false));
    let result = Some(Tries { wrong: 3, had_help: true, is_solved: true });
    assert_eq!((tab.solve().view().result, tab.view().lead), (result, Lead::ShareResult));
    assert_eq!(second.send(Event::StoreChanged).view().result, result);
    assert_eq!(tab.daily_on(TODAY).fail().send(Event::TryAgain).solve().view().result, result);
    assert_eq!((tab.days(), tab.view().link.opens), ((363, 1), Opens::Daily(Daily::on(TODAY))));
}

#[test]
fn days_in_a_row_make_a_streak_and_a_missed_day_ends_it() {
    let mut tab = Tab::new();
    let streaks = [0, 1, 2, 4, 5].map(|day| {
        tab = tab.reloaded();
        (tab.daily_on(TODAY + day).days().1, tab.solve().days().1)
    });
    assert_eq!(streaks, [(0, 1), (1, 2), (2, 3), (0, 1), (1, 2)]);
}

#[test]
fn the_dot_is_for_a_player_who_has_solved_one_before_until_todays_is_solved() {
    let mut tab = Tab::new();
    assert!(!tab.daily_on(TODAY).view().is_daily_due && !tab.solve().view().is_daily_due);
    assert!(tab.send(Event::Date(TODAY + 1)).send(Event::MainButton).view().is_daily_due);
    assert!(tab.daily_on(TODAY + 1).fail().view().is_daily_due);
    assert!(!tab.send(Event::TryAgain).solve().view().is_daily_due);
}

#[test]
fn midnight_in_mid_solve_counts_for_the_day_on_which_it_was_opened() {
    let mut tab = Tab::new();
    let start = tab.daily_on(TODAY - 1).solve().daily_on(TODAY).moves();
    assert_eq!(tab.send(Event::Date(TODAY + 1)).send(Event::Tick).moves(), start);
    let mut other = tab.another();
    other.daily_on(TODAY + 1).fail();
    assert_eq!((tab.solve().days(), tab.view().is_daily_due), ((363, 2), true));
    assert_eq!(tab.send(Event::Daily).solve().days(), (364, 3));
    assert_eq!(tab.view().result.unwrap().wrong, 1);
}

#[test]
fn a_clock_set_back_or_to_1970_neither_ends_the_run_nor_adds_to_it() {
    for wrong_day in [TODAY - 1, TODAY - 20, 0] {
        let mut tab = Tab::new();
        tab.daily_on(TODAY - 1).solve().daily_on(TODAY).solve();
        assert_eq!(tab.daily_on(wrong_day).solve().days().1, 2);
        assert!(!tab.view().is_daily_due);
        assert_eq!(tab.daily_on(TODAY + 1).solve().days(), (364, 3));
    }
}

#[test]
fn a_clock_that_was_years_ahead_does_not_freeze_the_run() {
    let mut tab = Tab::new();
    tab.daily_on(TODAY + 3_000).solve().daily_on(TODAY).solve();
    assert_eq!(tab.daily_on(TODAY + 1).solve().days(), (364, 2));
}

#[test]
fn a_link_opens_any_days_but_only_todays_counts() {
    let mut tab = Tab::after(&[Event::Date(TODAY), Event::Address("#day=362")]);
    let result = tab.fail().send(Event::TryAgain).solve().view().result.unwrap();
    assert_eq!((result.wrong, tab.days(), tab.code().as_str()), (1, (362, 0), "day=362"));
    assert!(tab.send(Event::Address("#day=363")).wait(0).store.values().is_empty());
    assert_eq!(tab.solve().days(), (363, 1));
}

#[test]
fn it_leaves_the_ladder_as_it_was() {
    let mut tab = Tab::new();
    let ladder = tab.send(Event::Puzzles).send(Event::Harder).solve().view().progress;
    for way_back in [Event::Daily, Event::Easier] {
        tab.daily_on(TODAY).fail().send(Event::TryAgain).solve().send(Event::Harder);
        assert_eq!(tab.send(way_back).view().progress, ladder);
    }
}
