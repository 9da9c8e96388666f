//! Draws the engine's view. Each part finds its elements once and then keeps them up to date.

mod board;

use alloc::string::String;

use engine::Size;
use engine::app::{News, View};

use crate::dom::{Node, document};
use crate::strings;
pub use board::{BoardView, Step};

pub struct Views {
    pub board: BoardView,
    rule: Node,
    turn: Node,
    status: Node,
    score: Node,
    levels: Node,
    size: Node,
    main: Node,
    live: Node,
}

impl Views {
    pub fn find() -> Self {
        let page = Node::root();
        Self {
            board: BoardView::find(&page),
            rule: page.find("#rule"),
            turn: page.find(".turn"),
            status: page.find("#status"),
            score: page.find("#score"),
            levels: page.find("#levels"),
            size: page.find("[data-do=size]"),
            main: page.find(".main"),
            live: page.find("#live"),
        }
    }

    pub fn draw(&self, view: &View) {
        let position = view.game.board();
        self.board.draw(view);
        self.rule.text(strings::rule(position.size()));
        self.turn.flag("data-over", position.outcome().is_some());
        let to_move = position.outcome().is_none().then_some(position.turn());
        self.turn.set("data-mark", board::mark_attribute(to_move));
        self.status.text(strings::status(view));
        self.score.text(&strings::score(view));
        for (index, button) in (0..3).filter_map(|index| self.levels.child(index)).enumerate() {
            button.state("aria-pressed", index == view.level as usize);
        }
        self.size.state("aria-pressed", position.size() == Size::Five);
        self.main.text(strings::main_button(view));
    }

    pub fn announce(&self, news: &[News], view: &View) {
        let mut words = String::new();
        for &item in news {
            words += &strings::news(item, view);
            words += " ";
        }
        if !news.is_empty()
            && let Ok(message) = document().create_element("p")
        {
            message.set_text_content(Some(&words));
            let _ = self.live.0.append_child(&message);
            if let (Some(oldest), Some(_)) = (self.live.child(0), self.live.child(3)) {
                oldest.0.remove();
            }
        }
    }
}
