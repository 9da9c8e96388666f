//! Every state of the page worth looking at, for the accessibility audit and for screenshots.

use crate::Page;

/// The themes that Settings offers. The System swatch is none of them.
pub fn themes(page: &Page) -> Vec<String> {
    page.strings("$$('#themes button').map((swatch) => swatch.value).filter(Boolean)")
}

pub fn choose_theme(page: &Page, theme: &str) {
    page.press("Settings");
    page.click(&format!("[value={theme}]"));
    page.press("Done");
}

/// Takes a page that has a fake clock through each theme, board and state, naming each to `visit`.
pub fn tour(page: &Page, mut visit: impl FnMut(&str)) {
    page.press("Hard");
    for theme in themes(page) {
        choose_theme(page, &theme);
        for (side, opening) in [(3, "a1 b1"), (5, "c3 a1")] {
            let mut show = |state: &str| {
                page.advance(0);
                page.wait_until_still();
                visit(&format!("{theme}-{side}-{state}"));
            };
            show("empty");
            page.play(opening);
            show("playing");
            page.press("Coach");
            page.press("Hint");
            show("coach");
            page.press("Coach");
            page.play_out();
            show("finished");
            page.press("Review");
            show("review");
            page.press("Show answer");
            show("answer");
            for (dialog, close) in [("Settings", "Done"), ("Share", "Close")] {
                page.press(dialog);
                show(&dialog.to_lowercase());
                page.press(close);
            }
            page.press("5×5 Mode");
        }
    }
}
