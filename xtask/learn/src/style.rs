//! The course's stylesheet: the game's own colours, light and dark, and then its own rules.

use anyhow::{Context, Result};

use crate::source::{Source, Sources};

const FOLDER: &str = "site/learn/css";
/// In cascade order.
const SHEETS: [&str; 4] = ["page", "contents", "board", "sheet"];

pub fn stylesheet(sources: &Sources) -> Result<String> {
    let themes = sources.get("site/web/css/themes.css")?;
    let slate = themes.text.split_once(r#"[data-theme="slate"]"#);
    let slate = slate.and_then(|(_, rest)| rest.split(['{', '}']).nth(1));
    let slate = slate.with_context(|| format!("{} has no block for Slate", themes.path))?;

    let tokens = sources.get("site/web/css/tokens.css")?;
    for name in sources.list(FOLDER) {
        check_tokens(sources.get(&format!("{FOLDER}/{name}"))?, tokens)?;
    }

    let mut style = tokens.text.to_owned();
    // Paper is always light.
    style += &format!("@media screen and (prefers-color-scheme: dark) {{ :root {{{slate}}} }}\n");
    for name in SHEETS {
        style += sources.get(&format!("{FOLDER}/{name}.css"))?.text;
    }
    Ok(style)
}

/// The game may drop a token, and a browser would pass over its use in silence.
fn check_tokens(sheet: Source, tokens: Source) -> Result<()> {
    for (offset, call) in sheet.text.match_indices("var(") {
        let name = sheet.text[offset + call.len()..].split([',', ')']).next().unwrap_or_default();
        if !tokens.text.contains(&format!("{name}:")) {
            return Err(sheet.line_at(offset).error(format!("{} has no {name}", tokens.path)));
        }
    }
    Ok(())
}
