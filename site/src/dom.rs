//! The few things that the page does to elements.

use alloc::string::String;

use wasm_bindgen::JsCast;
use web_sys::{Document, Element, HtmlDialogElement, HtmlElement, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    required(window().document())
}

/// Something that `index.html` or the browser always has. Without it, the page reports a crash.
#[expect(clippy::expect_used, reason = "there is no game to fall back to")]
pub fn required<T>(found: Option<T>) -> T {
    found.expect("the page lacks something that it needs")
}

/// An element. Calls fail only for a malformed name or selector, so their errors are dropped.
#[derive(Clone)]
pub struct Node(pub Element);

impl Node {
    pub fn root() -> Self {
        Self(required(document().document_element()))
    }

    pub fn find(&self, selector: &str) -> Self {
        required(self.query(selector))
    }

    pub fn query(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok()?.map(Self)
    }

    /// This element or its nearest ancestor that matches.
    pub fn closest(&self, selector: &str) -> Option<Self> {
        self.0.closest(selector).ok()?.map(Self)
    }

    /// An attribute's value, empty if it is absent.
    pub fn get(&self, name: &str) -> String {
        self.0.get_attribute(name).unwrap_or_default()
    }

    /// Sets an attribute, or removes it if `value` is empty. An equal value is left alone, since
    /// writing even that makes the browser work out styles again.
    pub fn set(&self, name: &str, value: &str) {
        let _ = match value {
            "" => self.0.remove_attribute(name),
            _ if self.get(name) == value => Ok(()),
            _ => self.0.set_attribute(name, value),
        };
    }

    /// Sets an attribute that counts by its presence.
    pub fn flag(&self, name: &str, present: bool) {
        let _ = self.0.toggle_attribute_with_force(name, present);
    }

    pub fn shown(&self, shown: bool) {
        self.flag("hidden", !shown);
    }

    pub fn pressed(&self, pressed: bool) {
        self.set("aria-pressed", if pressed { "true" } else { "false" });
    }

    /// By ARIA alone, since a truly disabled button would drop the focus.
    pub fn enabled(&self, enabled: bool) {
        self.set("aria-disabled", if enabled { "false" } else { "true" });
    }

    /// Leaves equal text alone, so that a selection or a screen reader's place in it survives.
    pub fn text(&self, text: &str) {
        if self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
    }

    pub fn focus(&self) {
        let _ = self.0.unchecked_ref::<HtmlElement>().focus();
    }

    /// Scrolls until this ends where the window does, or as near to that as the page allows.
    pub fn scroll_to_bottom_edge(&self) {
        self.0.scroll_into_view_with_bool(false);
    }

    pub fn open_dialog(&self) {
        let _ = self.0.unchecked_ref::<HtmlDialogElement>().show_modal();
    }

    pub fn close_dialog(&self) {
        self.0.unchecked_ref::<HtmlDialogElement>().close();
    }

    pub fn child(&self, index: usize) -> Option<Self> {
        self.0.children().item(index as u32).map(Self)
    }

    pub fn children(&self) -> impl Iterator<Item = Self> {
        (0..).map_while(|index| self.child(index))
    }

    /// The child at `index`. If that is one past the end, it is made from `template`.
    pub fn child_from(&self, index: usize, template: &Template) -> Self {
        if self.child(index).is_none()
            && let Ok(copy) = template.0.clone_node_with_deep(true)
        {
            let _ = self.0.append_child(&copy);
        }
        required(self.child(index))
    }

    /// Returns whether there was such a child.
    pub fn remove_child(&self, index: usize) -> bool {
        self.child(index).map(|child| child.0.remove()).is_some()
    }

    /// Removes all children but the first `count`.
    pub fn truncate(&self, count: usize) {
        while self.remove_child(count) {}
    }
}

/// The contents of a `<template>`.
pub struct Template(web_sys::DocumentFragment);

impl Template {
    pub fn find(selector: &str) -> Self {
        Self(
            Node::root().find(selector).0.unchecked_ref::<web_sys::HtmlTemplateElement>().content(),
        )
    }
}
