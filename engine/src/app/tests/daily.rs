//! The daily puzzle, and the run of days.

use super::window::{TODAY, Window};
use super::*;

impl Tab {
    fn daily_on(&mut self, day: u32) -> &mut Self {
        self.send(Event::Address("")).send(Event::Date(day));
        self.send(Event::Puzzles).send(Event::Daily).wait(0)
    }

    /// The daily's number, and the day streak if it counts.
    pub fn days(&self) -> (u32, Option<u32>) {
        let Some(Progress::Daily { daily, streak, .. }) = self.view().progress else { panic!() };
        (daily.number(), streak.map(|streak| streak.current))
    }

    pub fn tries(&self) -> Tries {
        let Some(Progress::Daily { tries, .. }) = self.view().progress else { panic!() };
        tries
    }
}

/// A player who has solved the two dailies before today's.
fn on_a_run() -> Tab {
    let mut tab = Tab::new();
    tab.daily_on(TODAY - 2).solve().daily_on(TODAY - 1).solve();
    tab
}

#[test]
fn it_is_the_same_for_everyone_all_day_and_as_hard_as_its_weekday() {
    let (mut one, mut other) = (Tab::new(), Tab::on(&Memory::default(), 77));
    other.send(Event::Puzzles).solve();
    let start = one.daily_on(TODAY).moves();
    assert_eq!((other.daily_on(TODAY).moves(), one.days()), (start, (363, Some(0))));
    let week = [0, 1, 2, 3, 4, 5, 6].map(|day| one.daily_on(TODAY - 1 + day).status());
    assert_eq!(week, [2, 3, 3, 4, 4, 5, 6].map(|moves| Status::Solve(Goal::Win(moves))));
}

#[test]
fn wrong_tries_and_help_survive_leaving_a_reload_and_a_second_tab() {
    let mut first = Tab::new();
    first.daily_on(TODAY).fail().daily_on(TODAY).fail();
    let mut second = first.another();
    second.daily_on(TODAY).send(Event::Hint);
    first.send(Event::TryAgain).fail();
    let mut tab = first.reloaded();
    assert!(!tab.daily_on(TODAY).offers(Event::ShareResult));
    let result = Tries { wrong: 3, had_help: true, is_solved: true };
    assert_eq!(tab.solve().tries(), result);
    second.send(Event::StoreChanged).wait(0);
    assert_eq!((second.tries(), second.status()), (result, Status::Solved));
}

#[test]
fn once_solved_it_reopens_as_solved_on_any_date_and_its_result_stays() {
    let mut tab = Tab::new();
    let start = tab.daily_on(TODAY).moves();
    let result = tab.solve().tries();
    for day in [TODAY, TODAY + 30] {
        let mut tab = tab.reloaded();
        let view = tab.send(Event::Date(day)).send(Event::Address("#day=363")).wait(0).view();
        assert_eq!((view.status, view.next_button()), (Status::Solved, Some(Button::ShareResult)));
        assert!(tab.moves().starts_with(&start) && tab.outcome() == X_WINS && !view.takes_marks);
        assert_eq!(tab.send(Event::Hint).send(Event::Undo).tries(), result);
    }
}

#[test]
fn every_way_to_help_is_counted_and_trying_again_is_none() {
    let ways: [fn(&mut Tab) -> &mut Tab; 3] = [
        |tab| tab.send(Event::Hint),
        |tab| tab.fail().send(Event::TryAgain).wait(0).send(Event::ShowMe).wait(0).restart(),
        |tab| {
            let (best, _) = Solver::new().best_move(&tab.view().round.board()).unwrap();
            tab.play(best.name()).send(Event::Undo)
        },
    ];
    for way in ways {
        assert!(way(Tab::new().daily_on(TODAY)).solve().tries().had_help);
    }
    assert!(!Tab::new().daily_on(TODAY).fail().send(Event::TryAgain).solve().tries().had_help);
}

#[test]
fn days_in_a_row_make_a_streak_and_a_missed_day_ends_it_but_not_the_best() {
    let mut tab = Tab::new();
    let streaks = [0, 1, 2, 4, 5].map(|day| {
        tab = tab.reloaded();
        [tab.daily_on(TODAY + day).days().1, tab.solve().days().1].map(Option::unwrap)
    });
    assert_eq!(streaks, [[0, 1], [1, 2], [2, 3], [0, 1], [1, 2]]);
    let Some(Progress::Daily { streak, .. }) = tab.view().progress else { panic!() };
    assert_eq!(streak, Some(DayStreak { current: 2, best: 3 }));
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
fn one_that_is_opened_before_midnight_and_solved_after_it_counts() {
    for opened_on in [TODAY - 1, TODAY] {
        let mut window = Window::on(&on_a_run().store, "day=363", opened_on);
        window.with(Tab::fail).day += 1;
        let tab = &mut window.reload().send(Event::TryAgain).with(Tab::solve).tab;
        assert_eq!((tab.days(), tab.tries().wrong), ((363, Some(3)), 1));
        assert_eq!(tab.another().daily_on(TODAY + 1).days(), (364, Some(3)));
    }
}

#[test]
fn one_left_open_for_weeks_takes_nothing_from_the_days_since() {
    for days in [7, 35] {
        let mut old = Tab::new();
        let mut new = old.daily_on(TODAY).another();
        new.daily_on(TODAY + days - 1).solve().daily_on(TODAY + days).fail();
        let stored = new.send(Event::TryAgain).solve().store.get("daily");
        assert_eq!(old.send(Event::Date(TODAY + days)).solve().days(), (363, None));
        assert_eq!(old.store.get("daily"), stored);
    }
}

#[test]
fn no_wrong_clock_shortens_a_run() {
    for wrong_day in [TODAY + 1, TODAY + 3_000, TODAY - 20, TODAY - 40, 0] {
        let mut tab = on_a_run();
        let run = if wrong_day == TODAY + 1 { 4 } else { 3 };
        assert_eq!(tab.daily_on(wrong_day).solve().daily_on(TODAY).solve().days().1, Some(run));
    }
}

#[test]
fn one_of_last_week_says_that_it_does_not_count_and_daily_leads_to_todays() {
    let mut tab = Tab::after(&[Event::Date(TODAY), Event::Address("#day=356")]);
    let view = tab.wait(0).view();
    assert_eq!((view.note, view.offer(&Event::Daily)), (Some(Note::Practice), Offer::Off));
    assert_eq!(tab.fail().send(Event::TryAgain).solve().tries().wrong, 1);
    assert_eq!((tab.days(), tab.code().as_str()), ((356, None), "day=356"));
    assert_eq!(tab.send(Event::Daily).wait(0).days(), (363, Some(0)));
    assert!(tab.store.values().is_empty());
}

#[test]
fn it_leaves_the_ladder_as_it_was() {
    let mut tab = Tab::new();
    let ladder = tab.send(Event::Puzzles).send(Event::Harder).solve().view().progress;
    for (day, way_back) in [(TODAY, Event::Daily), (TODAY + 1, Event::Easier)] {
        tab.daily_on(day).fail().send(Event::TryAgain).solve().send(Event::Harder);
        assert_eq!(tab.send(way_back).view().progress, ladder);
    }
}

#[test]
fn a_damaged_day_costs_no_other() {
    for (text, best) in [("360s 361s 3#2s 363s ", 2), ("360s 361s 362s 36", 3), ("9999999999s ", 0)]
    {
        let mut tab = Tab::on(&Memory::holding([("daily", text)]), 1);
        assert_eq!(tab.view().problem, Some(Problem::DamagedSave), "{text}");
        let Some(Progress::Daily { streak, .. }) = tab.daily_on(TODAY).view().progress else {
            panic!()
        };
        assert_eq!(streak.unwrap().best, best, "{text}");
    }
}
