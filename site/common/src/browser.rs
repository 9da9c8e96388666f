//! The window that a core runs in: its events, its clock and its one timeout.

use alloc::string::String;

use js_sys::Function;
use web_sys::{EventTarget, Window};

use crate::dom::{Node, required, well_formed};

/// Milliseconds since the page began to load.
pub type Millis = u64;

/// What a core is given at its start.
pub struct Browser {
    /// The window itself.
    pub window: Window,
    /// Passes an event, or the timeout, to the core.
    listener: Function,
    timeout: i32,
}

impl Browser {
    pub(crate) fn new(window: Window, listener: Function) -> Self {
        Self { window, listener, timeout: 0 }
    }

    /// The `<html>` element.
    pub fn root(&self) -> Node {
        Node::from(required(required(self.window.document()).document_element()))
    }

    /// The page's whole address.
    pub fn address(&self) -> String {
        well_formed(self.root().document().url())
    }

    /// Whether the page is a guest in another's frame.
    pub fn is_in_frame(&self) -> bool {
        well_formed(self.window.parent()).is_some_and(|parent| parent != self.window)
    }

    /// Has the core handle this event, wherever in the window it happens.
    pub fn listen(&self, name: &str) {
        self.listen_to(&self.window, name);
    }

    /// Listens while capturing, which also catches the events that do not bubble.
    pub fn listen_to(&self, target: &EventTarget, name: &str) {
        well_formed(target.add_event_listener_with_callback_and_bool(name, &self.listener, true));
    }

    /// The time, by a clock that never goes back.
    pub fn now(&self) -> Millis {
        required(self.window.performance()).now() as Millis
    }

    /// A random number to start from.
    pub fn seed(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    /// Sets the timeout, in place of the last.
    pub fn wake_at(&mut self, deadline: Option<Millis>) {
        self.window.clear_timeout_with_handle(self.timeout);
        if let Some(deadline) = deadline {
            let wait = deadline.saturating_sub(self.now()) as i32;
            self.timeout = well_formed(
                self.window
                    .set_timeout_with_callback_and_timeout_and_arguments_0(&self.listener, wait),
            );
        }
    }
}
