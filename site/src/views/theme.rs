//! The theme: the chosen one if there is a swatch for it, and otherwise the system's preference.

use engine::app::View;
use web_sys::MediaQueryList;

use crate::dom::{Node, required, window};
use crate::strings::fill;

pub struct ThemeView {
    pub prefers_dark: MediaQueryList,
    root: Node,
    swatches: Node,
    browser_colour: Node,
}

impl ThemeView {
    pub fn find(page: &Node) -> Self {
        Self {
            prefers_dark: required(
                window().match_media("(prefers-color-scheme: dark)").ok().flatten(),
            ),
            root: page.clone(),
            swatches: page.find("#themes"),
            browser_colour: page.find("[name=theme-color]"),
        }
    }

    pub fn draw(&self, view: &View) {
        let swatch = |name: &str| self.swatches.query(&fill("[value='{}']", &[name]));
        let fallback = if self.prefers_dark.matches() { "slate" } else { "classic" };
        let swatch = required(swatch(&view.settings.theme).or_else(|| swatch(fallback)));
        if swatch.get("aria-pressed") == "true" {
            return;
        }
        let name = swatch.get("value");
        self.root.set("data-theme", &name);
        for other in self.swatches.children() {
            other.pressed(other.get("value") == name);
        }
        if let Ok(Some(style)) = window().get_computed_style(&self.root.0) {
            self.browser_colour
                .set("content", &style.get_property_value("--page").unwrap_or_default());
        }
    }
}
