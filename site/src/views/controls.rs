//! The buttons' states, on the page and in Settings.

use engine::Size;
use engine::app::{FirstMove, View};

use crate::dom::Node;
use crate::strings;

pub struct ControlsView {
    mute: Node,
    levels: Node,
    two_player: Node,
    size: Node,
    undo: Node,
    redo: Node,
    main: Node,
    first_move: Node,
    style: Node,
}

impl ControlsView {
    pub fn find(page: &Node) -> Self {
        Self {
            mute: page.find("#mute"),
            levels: page.find("#levels"),
            two_player: page.find("#friend"),
            size: page.find("#size"),
            undo: page.find("#undo"),
            redo: page.find("#redo"),
            main: page.find(".main"),
            first_move: page.find("#first"),
            style: page.find("#style"),
        }
    }

    pub fn draw(&self, view: &View) {
        let (round, settings) = (&view.round, &view.settings);
        self.mute.pressed(settings.muted);
        choose(&self.levels, (!round.two_player).then_some(round.level as usize));
        self.two_player.pressed(round.two_player);
        self.size.pressed(round.game.size() == Size::Five);
        self.undo.enabled(view.can_undo);
        self.redo.enabled(view.can_redo);
        self.main.text(strings::main_button(view));
        let first_move = match settings.first_move() {
            FirstMove::Always(mark) => mark as usize,
            FirstMove::Alternate => 2,
        };
        choose(&self.first_move, Some(first_move));
        choose(&self.style, Some(settings.style as usize));
    }
}

/// Presses one of a group's buttons, which stand in the order of the engine's variants.
fn choose(group: &Node, chosen: Option<usize>) {
    for (index, button) in group.children().enumerate() {
        button.pressed(chosen == Some(index));
    }
}
