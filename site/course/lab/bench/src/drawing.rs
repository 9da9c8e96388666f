//! Small pieces of text and of drawing that need no words.

use alloc::string::String;

use common::dom::Node;
use engine::names::push_number;
use engine::{Board, Cell, Cells, Mark};
use machines::sketch;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// `X` or `O`.
pub fn letter(mark: Mark) -> &'static str {
    if mark == Mark::X { "X" } else { "O" }
}

/// A number with no separators.
pub fn digits(number: u32) -> String {
    let mut text = String::new();
    push_number(&mut text, number);
    text
}

/// `a1, b2`. It is the same in every language, since the cells' names run from left to right.
pub fn names(cells: Cells) -> String {
    let mut text = String::new();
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

/// Scrolls no further than it takes to show `node`.
pub fn bring_into_view(node: &Node) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    node.as_a::<HtmlElement>().scroll_into_view_with_scroll_into_view_options(&options);
}
