//! The theme: the chosen one if there is a swatch for it, and otherwise the system's preference.

use alloc::string::String;

use engine::app::View;
use engine::names::push_char;
use web_sys::{MediaQueryList, Window};

use crate::dom::{Dom, required};

pub fn prefers_dark(window: &Window) -> MediaQueryList {
    required(window.match_media("(prefers-color-scheme: dark)").ok().flatten())
}

pub fn draw(dom: &mut Dom, window: &Window, view: &View) {
    // A theme's swatch has the colour for the browser's own bar. The system's swatch has none.
    let mut swatch = String::new();
    swatch.push_str("[data-bar][value='");
    view.settings.theme().iter().for_each(|&letter| push_char(&mut swatch, letter.into()));
    swatch.push_str("']");
    if !dom.find(&swatch, 0) {
        dom.at(if prefers_dark(window).matches() { "[value=slate]" } else { "[value=classic]" });
    }
    let (theme, bar) = (dom.get("value"), dom.get("data-bar"));
    dom.at("html").set("data-theme", &theme).at("[name=theme-color]").set("content", &bar);
}
