//! The page, and the writing of messages on it.

use common::dom::Node;

use crate::words::Text;

pub struct Screen {
    /// The `<html>` element.
    pub root: Node,
    /// One buffer serves every message. It is empty between writes.
    text: Text,
}

impl Screen {
    pub fn new(root: Node) -> Self {
        Self { root, text: Text::EMPTY }
    }

    /// Writes the text of the first match.
    #[inline(always)]
    pub fn say(&mut self, selector: &str, compose: impl FnOnce(&mut Text)) {
        compose(&mut self.text);
        self.write_at(selector);
    }

    /// Writes the text of `node`.
    #[inline(always)]
    pub fn say_in(&mut self, node: &Node, compose: impl FnOnce(&mut Text)) {
        compose(&mut self.text);
        self.write_in(node);
    }

    /// Writes an attribute of `node` that a screen reader speaks.
    #[inline(always)]
    pub fn label(&mut self, node: &Node, name: &str, compose: impl FnOnce(&mut Text)) {
        compose(&mut self.text);
        node.set(name, &self.text.string);
        self.text.string.clear();
    }

    /// Sets an attribute of the first match, or removes it if `value` is empty.
    pub fn set(&self, selector: &str, name: &str, value: &str) {
        self.root.at(selector).set(name, value);
    }

    /// Sets an attribute of the first match that counts by its presence.
    pub fn flag(&self, selector: &str, name: &str, present: bool) {
        self.root.at(selector).flag(name, present);
    }

    fn write_at(&mut self, selector: &str) {
        self.write_in(&self.root.at(selector));
    }

    fn write_in(&mut self, node: &Node) {
        node.set_text(&self.text.string);
        self.text.string.clear();
    }

    /// For a move or a position that comes while the page is scrolled to what lies below.
    pub fn show_play_area(&self) {
        self.root.at("#game").reveal();
    }
}
