//! The one way in which the page is written to: go to an element by selector, then write on it.
//!
//! Calls to the DOM fail only for a malformed name or selector, so their errors are dropped.

use alloc::string::String;
use core::cmp::Ordering;

use engine::Mark;
use engine::names::MARKS;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, HtmlDialogElement, HtmlElement, HtmlTemplateElement};

use crate::words::Text;

/// Something that `index.html` or the browser always has. Without it, the page reports a crash.
#[expect(clippy::expect_used, reason = "there is no game to fall back to")]
pub fn required<T>(found: Option<T>) -> T {
    found.expect("the page lacks something that it needs")
}

pub struct Dom {
    /// The element that it is at.
    pub element: Element,
    /// What is about to be written. Every write empties it.
    pub text: Text,
    pub document: Document,
}

pub const OPEN_DIALOG: &str = "dialog[open]";

impl Dom {
    pub fn new(document: Document) -> Self {
        Self { element: required(document.active_element()), text: Text::EMPTY, document }
    }

    /// The page's whole address.
    pub fn address(&self) -> String {
        self.document.url().unwrap_or_default()
    }

    fn select(&self, selector: &str, index: usize) -> Option<Element> {
        // This stops at the first match, where the other searches the whole page.
        if index == 0 {
            return self.document.query_selector(selector).ok()?;
        }
        Some(self.document.query_selector_all(selector).ok()?.item(index as u32)?.unchecked_into())
    }

    /// Goes to `element`, if there is one.
    #[inline(never)]
    pub fn go(&mut self, element: Option<Element>) -> bool {
        element.map(|element| self.element = element).is_some()
    }

    /// Goes to the match with this index, if there is one.
    pub fn find(&mut self, selector: &str, index: usize) -> bool {
        self.go(self.select(selector, index))
    }

    /// Goes to the nearest ancestor that matches, or stays on an element that does.
    pub fn climb(&mut self, selector: &str) -> bool {
        self.go(self.element.closest(selector).ok().flatten())
    }

    pub fn has(&self, selector: &str) -> bool {
        self.select(selector, 0).is_some()
    }

    pub fn at(&mut self, selector: &str) -> &mut Self {
        self.nth(selector, 0)
    }

    pub fn nth(&mut self, selector: &str, index: usize) -> &mut Self {
        required(self.find(selector, index).then_some(self))
    }

    /// The element, as the type that it is known to have.
    pub fn as_a<T: JsCast>(&self) -> &T {
        self.element.unchecked_ref()
    }

    /// An attribute's value, empty if it is absent.
    pub fn get(&self, name: &str) -> String {
        self.element.get_attribute(name).unwrap_or_default()
    }

    /// Adds to what is about to be written.
    #[inline(always)]
    pub fn with<T>(&mut self, compose: impl FnOnce(&mut Text) -> T) -> &mut Self {
        compose(&mut self.text);
        self
    }

    /// Writes an attribute, or removes it if there is nothing to write. An equal value is left
    /// alone, since writing even that makes the browser work out styles again.
    pub fn write(&mut self, name: &str) -> &mut Self {
        match self.text.string.as_str() {
            "" => _ = self.flag(name, false),
            value if self.get(name) == value => {}
            value => _ = self.element.set_attribute(name, value),
        }
        self.text.string.clear();
        self
    }

    /// Goes to a match and writes its text. Equal text is left alone, so that a selection or a screen
    /// reader's place in it survives.
    pub fn write_text(&mut self, selector: &str, index: usize) {
        self.nth(selector, index);
        if self.element.text_content().unwrap_or_default() != self.text.string {
            self.element.set_text_content(Some(&self.text.string));
        }
        self.text.string.clear();
    }

    /// Goes to the first match, and writes its text.
    #[inline(always)]
    pub fn say(&mut self, selector: &str, compose: impl FnOnce(&mut Text)) -> &mut Self {
        self.say_in_nth(selector, 0, compose)
    }

    #[inline(always)]
    pub fn say_in_nth(
        &mut self,
        selector: &str,
        index: usize,
        compose: impl FnOnce(&mut Text),
    ) -> &mut Self {
        self.with(compose).write_text(selector, index);
        self
    }

    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.text.code(value);
        self.write(name)
    }

    pub fn set_number(&mut self, name: &str, number: usize) -> &mut Self {
        self.text.number(number as u32);
        self.write(name)
    }

    pub fn set_mark(&mut self, name: &str, mark: Option<Mark>) -> &mut Self {
        self.set(name, mark.map_or("", |mark| MARKS.name_at(mark as usize)))
    }

    /// Sets an ARIA state.
    pub fn set_state(&mut self, name: &str, state: bool) -> &mut Self {
        self.set(name, if state { "true" } else { "false" })
    }

    /// Sets an attribute that counts by its presence.
    pub fn flag(&mut self, name: &str, present: bool) -> &mut Self {
        let _ = self.element.toggle_attribute_with_force(name, present);
        self
    }

    pub fn hide(&mut self, hidden: bool) -> &mut Self {
        self.flag("hidden", hidden)
    }

    /// By ARIA alone, since a truly disabled button would drop the focus.
    pub fn disable(&mut self, disabled: bool) -> &mut Self {
        self.set_state("aria-disabled", disabled)
    }

    pub fn focus(&self) {
        let _ = self.as_a::<HtmlElement>().focus();
    }

    /// The board has the focus from the start, but wears no ring until someone moves it or types.
    pub fn show_focus(&mut self) {
        self.at("#cells").flag("data-quiet", false);
    }

    /// For what is opened from the history or from Share, which may lie below it.
    pub fn show_play_area(&mut self) {
        self.at(".game").element.scroll_into_view_with_bool(false);
    }

    /// The upper one first, so that each can hand the focus back to the button that opened it.
    pub fn close_dialogs(&mut self) {
        while self.find(OPEN_DIALOG, 1) || self.find(OPEN_DIALOG, 0) {
            self.as_a::<HtmlDialogElement>().close();
        }
    }

    /// Adds a copy of a `<template>` as the last child.
    pub fn append(&self, template: &str) {
        let template: HtmlTemplateElement = required(self.select(template, 0)).unchecked_into();
        if let Ok(copy) = template.content().clone_node_with_deep(true) {
            let _ = self.element.append_child(&copy);
        }
    }

    /// Leaves the element with `count` children. The first ones last, and so does focus on them.
    pub fn resize(&mut self, count: usize, template: &str) -> &mut Self {
        loop {
            match (self.element.child_element_count() as usize).cmp(&count) {
                Ordering::Less => self.append(template),
                Ordering::Equal => return self,
                Ordering::Greater => required(self.element.last_element_child()).remove(),
            }
        }
    }
}
