//! The theme: the chosen one if there is a swatch for it, and otherwise the system's preference.

use engine::app::View;
use web_sys::{MediaQueryList, Window};

use crate::dom::{Dom, required};

/// The place of the swatch that was last drawn, and whether the system preferred a dark theme.
pub struct Theme((usize, bool));

pub fn prefers_dark(window: &Window) -> MediaQueryList {
    required(window.match_media("(prefers-color-scheme: dark)").ok().flatten())
}

impl Theme {
    pub const UNDRAWN: Self = Self((0, false));

    #[inline(never)]
    pub fn draw(&mut self, dom: &mut Dom, window: &Window, view: &View) {
        // The system's swatch has no value, and comes first.
        let (mut place, is_dark) = (1, prefers_dark(window).matches());
        dom.text.code(if is_dark { "slate" } else { "classic" });
        while dom.find("#themes button", place) {
            let name = dom.get("value");
            if name.as_bytes() == view.settings.theme() {
                dom.text.string = name;
                break;
            }
            place += 1;
        }
        dom.at("html").write("data-theme");
        if core::mem::replace(&mut self.0, (place, is_dark)) != (place, is_dark)
            && let Ok(Some(style)) = window.get_computed_style(&dom.element)
        {
            let colour = style.get_property_value("--page").unwrap_or_default();
            dom.at("[name=theme-color]").set("content", &colour);
        }
    }
}
