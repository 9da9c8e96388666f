//! Drags a card, by mouse, pen or finger.

use alloc::string::String;

use bench::digits;
use common::dom::Node;
use machines::robot::Card;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent};

use crate::card_of;

/// A pointer that has moved no more pixels than this is pressing, not dragging.
const SLACK: u32 = 12;
/// Each thing that a card can be dropped above.
const PLACES: &str = "#rules li:not([data-held]), .slot";

#[derive(Default)]
pub struct Drag {
    /// The card that the pointer is down on, and where in the page it went down.
    held: Option<(Node, i32, i32)>,
    has_moved: bool,
}

impl Drag {
    /// Follows a pointer's event. At a drop it gives the card, and its new place if it has one.
    pub fn follow(
        &mut self,
        root: &Node,
        name: &str,
        event: &Event,
    ) -> Option<(Card, Option<usize>)> {
        let pointer: &MouseEvent = event.unchecked_ref();
        if name == "pointerdown" {
            self.let_go(root);
            let card = Node::target_of(event).closest("[data-card]");
            let card = card.filter(|_| pointer.button() == 0);
            self.held = card.map(|card| (card, pointer.page_x(), pointer.page_y()));
            return None;
        }
        let (node, x, y) = self.held.clone()?;
        let (right, down) = (pointer.page_x() - x, pointer.page_y() - y);
        self.has_moved |= right.unsigned_abs() + down.unsigned_abs() > SLACK;
        if name == "pointercancel" || (name == "pointerup" && !self.has_moved) {
            self.let_go(root);
        }
        if !self.has_moved {
            return None;
        }

        // The stylesheet lets the pointer through a card that is held, so no click follows a drag.
        node.flag("data-held", true);
        let place = place_under(root, pointer);
        if name == "pointermove" {
            shift(&node, right, down);
            mark(root, place);
            return None;
        }
        self.let_go(root);
        // A rule that is dropped anywhere else is taken out. A card from the tray goes back there.
        (place.is_some() || node.is_within("#rules")).then_some((card_of(&node)?, place))
    }

    fn let_go(&mut self, root: &Node) {
        if let Some((node, ..)) = self.held.take() {
            shift(node.flag("data-held", false), 0, 0);
            mark(root, None);
        }
        self.has_moved = false;
    }
}

/// How many rules lie above the pointer, unless it is over the tray or the game.
fn place_under(root: &Node, pointer: &MouseEvent) -> Option<usize> {
    let (x, y) = (pointer.client_x() as f32, pointer.client_y() as f32);
    Node::from(root.document().element_from_point(x, y)?).closest("#program, #verdict")?;
    let is_above = |row: &Node| {
        let frame = row.as_a::<HtmlElement>().get_bounding_client_rect();
        frame.top() + frame.height() / 2.0 < y.into()
    };
    Some(root.all("#rules li:not([data-held])").filter(is_above).count())
}

fn shift(node: &Node, right: i32, down: i32) {
    for (name, pixels) in [("--right", right), ("--down", down)] {
        let sign = String::from(if pixels < 0 { "-" } else { "" });
        let value = sign + &digits(pixels.unsigned_abs());
        let _ = node.as_a::<HtmlElement>().style().set_property(name, &value);
    }
}

/// Shows where the card would land.
fn mark(root: &Node, place: Option<usize>) {
    for (index, row) in root.all(PLACES).enumerate() {
        row.flag("data-target", place == Some(index));
    }
}
