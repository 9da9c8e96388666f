//! The theme: the chosen one if there is a swatch for it, and otherwise the system's preference.

use crate::page::Page;

const SWATCHES: &str = "#themes button";

impl Page {
    pub(super) fn draw_theme(&mut self) {
        let pen = &mut self.pen;
        let chosen = self.app.screen().settings().theme.as_str();
        let (drawn, is_dark) = (&mut self.drawn, self.prefers_dark.matches());
        if drawn.theme == chosen && drawn.was_dark == Some(is_dark) {
            return;
        }
        drawn.was_dark = Some(is_dark);
        drawn.theme.clear();
        drawn.theme.push_str(chosen);
        // The system's swatch has no value. It comes first, and stands for any unknown theme too.
        let (mut index, mut is_known) = (1, false);
        while pen.find(SWATCHES, index) {
            let is_chosen = pen.get("value") == chosen;
            pen.set_state("aria-pressed", is_chosen);
            (index, is_known) = (index + 1, is_known | is_chosen);
        }
        pen.at(SWATCHES).set_state("aria-pressed", !is_known);
        let theme = match (is_known, is_dark) {
            (true, _) => chosen,
            (false, true) => "slate",
            (false, false) => "classic",
        };
        pen.at_root().set("data-theme", theme);
        if let Ok(Some(style)) = self.window.get_computed_style(&pen.element) {
            let colour = style.get_property_value("--page").unwrap_or_default();
            pen.at("[name=theme-color]").set("content", &colour);
        }
    }
}
