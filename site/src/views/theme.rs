//! The theme: the chosen one if there is a swatch for it, and otherwise the system's preference.

use crate::page::Page;

const SWATCHES: &str = "#themes button";

impl Page {
    pub(super) fn draw_theme(&mut self) {
        let pen = &mut self.pen;
        let chosen = self.app.screen().settings().theme.as_str();
        let mut theme = if self.prefers_dark.matches() { "slate" } else { "classic" };
        let mut index = 0;
        while pen.find(SWATCHES, index) {
            if pen.get("value") == chosen {
                theme = chosen;
            }
            index += 1;
        }
        for index in 0..index {
            let is_worn = pen.nth(SWATCHES, index).get("value") == theme;
            pen.set_state("aria-pressed", is_worn);
        }
        pen.at_root().set("data-theme", theme);
        if let Ok(Some(style)) = self.window.get_computed_style(&pen.element) {
            let colour = style.get_property_value("--page").unwrap_or_default();
            pen.at("[name=theme-color]").set("content", &colour);
        }
    }
}
