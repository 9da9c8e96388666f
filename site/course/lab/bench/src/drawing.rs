//! Small pieces of text and of drawing that need no words.

use alloc::string::String;

use common::dom::Node;
use common::words::digits;
use engine::{Board, Cell, Cells, Mark};
use machines::sketch;
use web_sys::HtmlElement;

/// `a1, b2`, or a dash for none. It is the same in every language, since names run left to right.
pub fn names(cells: Cells) -> String {
    let mut text = String::from(if cells.is_empty() { "–" } else { "" });
    for cell in cells {
        text.push_str(if text.is_empty() { "" } else { ", " });
        text.push_str(cell.name());
    }
    text
}

/// Hands a number to the stylesheet, as a custom property.
pub fn set_property(node: &Node, name: &str, value: u32) {
    let _ = node.as_a::<HtmlElement>().style().set_property(name, &digits(value));
}

/// Draws a position on the small board inside `node`, with one cell picked out.
pub fn draw_small_board(node: &Node, board: &Board, picked: Option<Cell>) {
    node.at(".xs").set("d", &sketch::marks(board, Mark::X));
    node.at(".os").set("d", &sketch::marks(board, Mark::O));
    node.at(".picked").set("d", &sketch::squares(picked.map_or(Cells::NONE, Cells::from)));
}
