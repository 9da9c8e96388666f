//! What stands above the board: the rule, the scores, whose turn it is, and the timer.

use engine::Outcome;
use engine::app::View;

use super::mark_attribute;
use crate::dom::Node;
use crate::strings;

pub struct StatusView {
    rule: Node,
    streak: Node,
    score: Node,
    turn: Node,
    status: Node,
    timer: Node,
    ring: Node,
    seconds: Node,
}

impl StatusView {
    pub fn find(page: &Node) -> Self {
        Self {
            rule: page.find("#rule"),
            streak: page.find("#streak"),
            score: page.find("#score"),
            turn: page.find(".turn"),
            status: page.find("#status"),
            timer: page.find("#timer"),
            ring: page.find("#ring"),
            seconds: page.find("#seconds"),
        }
    }

    pub fn draw(&self, view: &View) {
        let round = &view.round;
        self.rule.text(strings::rule(round.game.size()));
        self.streak.text(&strings::streak(view));
        self.score.text(&strings::score(view));
        self.score.flag("data-long", round.two_player);
        self.status.flag("data-long", round.two_player || round.forfeit);

        let (subject, mark) = match round.outcome() {
            _ if view.review.as_ref().is_some_and(|review| !review.retrying) => {
                ("step", round.game.moves().last().map(|_| round.game.board().turn().other()))
            }
            None => ("turn", Some(round.game.board().turn())),
            Some(Outcome::Win(mark)) => ("result", Some(mark)),
            Some(Outcome::Draw) => ("result", None),
        };
        self.turn.set("data-shows", subject);
        self.turn.set("data-player", mark_attribute(mark));
        self.status.text(&strings::status(view));

        self.timer.pressed(view.settings.timer);
        self.timer.flag("data-running", view.clock.running);
        self.timer.flag("data-short", view.clock.short);
        // The ring is ten units round, one for each second.
        self.ring.set("stroke-dashoffset", &strings::figures(10 - u32::from(view.clock.seconds)));
        self.seconds.text(&strings::seconds(view));
    }
}
