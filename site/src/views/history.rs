//! The list of recent rounds.

use engine::app::View;
use engine::{Mark, Outcome};

use crate::dom::{Node, Template, required};
use crate::strings;

pub struct HistoryView {
    list: Node,
    clear: Node,
    template: Template,
}

impl HistoryView {
    pub fn find(page: &Node) -> Self {
        Self {
            list: page.find("ol"),
            clear: page.find("#clear"),
            template: Template::find("#entry"),
        }
    }

    pub fn draw(&self, view: &View) {
        self.list.truncate(view.history.len());
        self.clear.enabled(!view.history.is_empty());
        for (index, round) in view.history.iter().enumerate() {
            let item = self.list.child_from(index, &self.template);
            let result = match round.outcome() {
                Some(Outcome::Win(Mark::X)) => "win",
                Some(Outcome::Win(Mark::O)) => "loss",
                _ => "draw",
            };
            item.set("data-result", result);
            let button = required(item.child(0));
            button.set("value", &strings::figures(index as u32));
            for (place, text) in strings::entry(round).iter().enumerate() {
                required(button.child(place)).text(text);
            }
        }
    }
}
