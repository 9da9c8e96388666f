//! The course's stylesheet: the game's own colours, light and dark, and then its own rules.

use anyhow::{Context, Result};

use crate::source::Sources;

/// In cascade order.
const SHEETS: [&str; 4] = ["page", "contents", "board", "sheet"];

pub fn stylesheet(sources: &Sources) -> Result<String> {
    let themes = sources.get("site/web/css/themes.css")?;
    let slate = themes.text.split_once(r#"[data-theme="slate"]"#);
    let slate = slate.and_then(|(_, rest)| rest.split(['{', '}']).nth(1));
    let slate = slate.with_context(|| format!("{} has no block for Slate", themes.path))?;

    let mut style = sources.get("site/web/css/tokens.css")?.text.to_owned();
    // Paper is always light.
    style += &format!("@media screen and (prefers-color-scheme: dark) {{ :root {{{slate}}} }}\n");
    for name in SHEETS {
        style += sources.get(&format!("site/learn/css/{name}.css"))?.text;
    }
    Ok(style)
}
