//! Which puzzle this is, what it asks, and what Share says of it.

use engine::app::{Goal, Progress, Status, View};
use engine::puzzle::Set;

use super::text::Text;

impl Text {
    pub fn goal(&mut self, goal: Goal) {
        match goal {
            Goal::Win(moves) => self.win_in(moves),
            Goal::Draw(_) => self.find_the_draw(),
        }
    }

    pub fn progress(&mut self, view: &View) {
        match view.progress {
            Some(Progress::Ladder { rung, solved, .. }) => {
                self.ladder(rung.number().into(), solved)
            }
            Some(Progress::Daily { daily, streak, .. }) => {
                self.daily(daily.number());
                match streak {
                    Some(streak) if streak.best > 0 => self.day_streak(streak.current, streak.best),
                    Some(_) => {}
                    None => self.no_day_streak(),
                }
            }
            Some(Progress::Set { set, place, .. }) => {
                self.set_place(set.rung().number().into(), set.number(), place.into());
            }
            None => {}
        }
    }

    /// What the link's task will be, or why there can be none.
    pub fn shared_task(&mut self, view: &View) {
        match view.shared_goal {
            Some(Ok(goal)) => {
                self.task_is(view.round.board().turn());
                self.then().goal(goal);
            }
            Some(Err(reason)) => self.no_puzzle(reason),
            None => {}
        }
    }

    /// The result of a daily or a set, which names no cell, and a gap for the link that follows it.
    pub fn shared_result(&mut self, view: &View) {
        match view.progress {
            Some(Progress::Daily { daily, tries, streak }) if tries.is_solved => {
                self.result_of_daily(daily.number());
                self.code(" ");
                for _ in 0..tries.wrong {
                    self.code("❌");
                }
                self.code(if tries.had_help { "💡✅" } else { "✅" });
                if let Some(days @ 2..) = streak.map(|streak| streak.current) {
                    self.code(" 🔥").number(days);
                }
            }
            Some(Progress::Set { set, tally, .. })
                if matches!(view.status, Status::SetSolved(_)) =>
            {
                self.result_of_set(set.rung().number().into(), set.number());
                self.code(" ");
                for place in 1..Set::LENGTH as u8 + 1 {
                    self.code(if tally.was_missed(place) {
                        "❌"
                    } else if tally.had_help(place) {
                        "💡"
                    } else {
                        "✅"
                    });
                }
            }
            _ => return,
        }
        self.code(" ");
    }
}
