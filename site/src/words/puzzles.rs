//! Which puzzle this is, what it asks, and what Share says of it.

use engine::app::{Goal, Opens, Progress, View};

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
            Some(Progress::Ladder { step, solved, .. }) => {
                self.ladder(step.number().into(), solved)
            }
            Some(Progress::Daily { daily, streak }) => {
                self.daily(daily.number());
                if streak > 0 {
                    self.day_streak(streak);
                }
            }
            Some(Progress::Set { place }) => self.set_place(place.into()),
            Some(Progress::SetDone { clean }) => self.set_done(clean.into()),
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

    /// The result of a daily, which names no cell, and a gap for the link that follows it.
    pub fn daily_result(&mut self, view: &View) {
        if let (Some(tries), Opens::Daily(daily)) = (view.result, view.link.opens) {
            self.result_of_daily(daily.number());
            self.code(" ");
            for _ in 0..tries.wrong {
                self.code("❌");
            }
            self.code(if tries.had_help { "💡✅ " } else { "✅ " });
        }
    }
}
