//! The one way in which a page is read and written: find a [`Node`] by selector, then write on it.

use alloc::string::String;

use engine::Mark;
use engine::names::push_number;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Document, Element, Event, FocusOptions, HtmlElement, HtmlTemplateElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// Something that the page or the browser always has. Without it, the page reports a crash.
#[expect(clippy::expect_used, reason = "there is no page to fall back to")]
pub fn required<T>(found: Option<T>) -> T {
    found.expect("the page lacks something that it needs")
}

/// The result of a call that throws only if it is malformed. The page reports that as a crash.
pub fn well_formed<T>(result: Result<T, JsValue>) -> T {
    match result {
        Ok(value) => value,
        Err(_) => required(None),
    }
}

/// An element. Its searches look inside it.
///
/// A write leaves an equal value alone, since writing even that makes the browser work out styles
/// again, and loses a selection or a screen reader's place in the text.
#[derive(Clone)]
pub struct Node(Element);

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self(element)
    }
}

impl Node {
    /// Where a press, a key or the focus landed. Other events may have a target that is no element.
    pub fn target_of(event: &Event) -> Self {
        Self(required(event.target()).unchecked_into())
    }

    /// The first match, if there is one.
    pub fn find(&self, selector: &str) -> Option<Self> {
        well_formed(self.0.query_selector(selector)).map(Self)
    }

    /// The match with this index, if there is one.
    pub fn find_nth(&self, selector: &str, index: usize) -> Option<Self> {
        let found = well_formed(self.0.query_selector_all(selector)).item(index as u32)?;
        Some(Self(found.unchecked_into()))
    }

    /// The first match, which must be there.
    pub fn at(&self, selector: &str) -> Self {
        required(self.find(selector))
    }

    /// The match with this index, which must be there.
    pub fn nth(&self, selector: &str, index: usize) -> Self {
        required(self.find_nth(selector, index))
    }

    /// All that match now, in the page's order.
    pub fn all(&self, selector: &str) -> impl Iterator<Item = Self> + use<> {
        let list = well_formed(self.0.query_selector_all(selector));
        (0..).map_while(move |index| Some(Self(list.item(index)?.unchecked_into())))
    }

    /// Whether there is a match.
    pub fn has(&self, selector: &str) -> bool {
        self.find(selector).is_some()
    }

    /// Itself if it matches, or else its nearest ancestor that does.
    pub fn closest(&self, selector: &str) -> Option<Self> {
        well_formed(self.0.closest(selector)).map(Self)
    }

    /// Whether it or an ancestor matches.
    pub fn is_within(&self, selector: &str) -> bool {
        self.closest(selector).is_some()
    }

    /// The page that it belongs to.
    pub fn document(&self) -> Document {
        required(self.0.owner_document())
    }

    /// What has the focus in its page: the body, if nothing else does.
    pub fn focused(&self) -> Option<Self> {
        self.document().active_element().map(Self)
    }

    /// Whether that lies within a match. Unlike `:focus`, this holds in a window that is not active.
    pub fn has_focus_within(&self, selector: &str) -> bool {
        self.focused().is_some_and(|focused| focused.is_within(selector))
    }

    /// The element, as the type that it is known to have.
    pub fn as_a<T: JsCast>(&self) -> &T {
        self.0.unchecked_ref()
    }

    /// An attribute's value, empty if it is absent.
    pub fn get(&self, name: &str) -> String {
        self.0.get_attribute(name).unwrap_or_default()
    }

    /// All the text inside it.
    pub fn text(&self) -> String {
        self.0.text_content().unwrap_or_default()
    }

    /// Replaces all that is inside it with text.
    pub fn set_text(&self, text: &str) -> &Self {
        if self.text() != text {
            self.0.set_text_content(Some(text));
        }
        self
    }

    /// Sets an attribute, or removes it if `value` is empty.
    pub fn set(&self, name: &str, value: &str) -> &Self {
        if value.is_empty() {
            self.flag(name, false);
        } else if self.get(name) != value {
            well_formed(self.0.set_attribute(name, value));
        }
        self
    }

    /// Sets an attribute to a number.
    pub fn set_number(&self, name: &str, number: usize) -> &Self {
        self.set_code(name, "", Some(number as u32))
    }

    /// Sets an attribute to a letter and a number, such as `W3`. Either may be missing.
    pub(crate) fn set_code(&self, name: &str, letter: &str, number: Option<u32>) -> &Self {
        let mut code = String::new();
        code.push_str(letter);
        if let Some(number) = number {
            push_number(&mut code, number);
        }
        self.set(name, &code)
    }

    /// Sets an attribute to `x` or `o`, or removes it.
    pub fn set_mark(&self, name: &str, mark: Option<Mark>) -> &Self {
        let value = match mark {
            Some(Mark::X) => "x",
            Some(Mark::O) => "o",
            None => "",
        };
        self.set(name, value)
    }

    /// Sets an ARIA state.
    pub fn set_state(&self, name: &str, state: bool) -> &Self {
        self.set(name, if state { "true" } else { "false" })
    }

    /// Sets an attribute that counts by its presence.
    pub fn flag(&self, name: &str, present: bool) -> &Self {
        well_formed(self.0.toggle_attribute_with_force(name, present));
        self
    }

    /// Hides or shows it.
    pub fn hide(&self, hidden: bool) -> &Self {
        self.flag("hidden", hidden)
    }

    /// By ARIA alone, since a truly disabled button would drop the focus.
    pub fn disable(&self, disabled: bool) -> &Self {
        self.set_state("aria-disabled", disabled)
    }

    /// Gives it the focus, and scrolls to it if it is out of view.
    pub fn focus(&self) {
        self.focus_in_place();
        self.reveal();
    }

    /// Gives it the focus, and scrolls nothing.
    pub fn focus_in_place(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        well_formed(self.as_a::<HtmlElement>().focus_with_options(&options));
    }

    /// Scrolls no further than it takes to bring it into view.
    pub fn reveal(&self) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        self.0.scroll_into_view_with_scroll_into_view_options(&options);
    }

    /// Takes it out of the page.
    pub fn remove(&self) {
        self.0.remove();
    }

    /// Adds a new element as the last child, and returns that.
    pub fn add(&self, tag: &str) -> Self {
        let element = well_formed(self.document().create_element(tag));
        self.adopt(&element)
    }

    /// Adds a copy of the element in a `<template>` as the last child, and returns that.
    pub fn add_copy(&self, template: &Self) -> Self {
        let content = template.as_a::<HtmlTemplateElement>().content();
        self.adopt(&well_formed(content.clone_node_with_deep(true)))
    }

    fn adopt(&self, child: &web_sys::Node) -> Self {
        well_formed(self.0.append_child(child));
        self.last_child()
    }

    fn last_child(&self) -> Self {
        Self(required(self.0.last_element_child()))
    }

    /// Leaves it with `count` children. The first ones last, and so does focus on them.
    pub fn resize(&self, count: usize, template: &Self) -> &Self {
        let present = self.0.child_element_count() as usize;
        for _ in present..count {
            self.add_copy(template);
        }
        for _ in count..present {
            self.last_child().remove();
        }
        self
    }
}
