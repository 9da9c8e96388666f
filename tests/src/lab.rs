//! Ways to get about in the lab, once [`pupil`](crate::pupil) has opened one of its pages.

use crate::Page;

/// The names of its pages.
pub const PAGES: [&str; 3] = ["robot", "search", "matchboxes"];

impl Page {
    /// Clicks what has this `data-do`.
    pub fn act(&self, action: &str) {
        self.click(&format!("[data-do={action}]"));
    }

    /// Plays the learner to the end, by the first empty cell.
    pub fn play_the_learner(&self) {
        while self.holds("$('[data-cell][aria-disabled=false]')") {
            self.click("[data-cell][aria-disabled=false]");
            self.advance(1_000);
        }
    }

    /// Brings each page of the lab to each of its looks in turn, and names it to `look`.
    pub fn tour_the_lab(&self, code: &str, mut look: impl FnMut(&str)) {
        let visit = |page| self.visit_course(&format!("{code}/learn/{page}"));
        let script = |action| self.run(&format!("$('[data-do={action}]').click()"));
        visit("robot.html#rules=wim");
        look("a bad link");
        visit("robot.html#rules=win,block,opposite,centre,corner");
        script("beat][value=pupil");
        script("show");
        self.advance(10_000);
        look("a beaten robot");
        visit("search.html");
        script("o-wins");
        look("a wrong score");
        script("prune");
        look("a pruned tree");
        visit("search.html#moves=");
        script("watch");
        self.run("for (let step = 0; step < 16; step++) $('[data-do=step]').click()");
        look("the deepest tree");
        visit("matchboxes.html");
        script("perfect");
        self.run("for (let press = 0; press < 5; press++) $('[data-do=train]').click()");
        self.play_the_learner();
        self.run("for (const details of $$('main details')) details.open = true");
        look("a trained learner");
        script("forget");
    }
}
