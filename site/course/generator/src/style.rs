//! The stylesheets: the one that every page has, with the game's tokens and themes, and the others.

use anyhow::{Context, Result};

use crate::source::{Source, Sources};

const TOKENS: &str = "../common/css/tokens.css";
const THEMES: &str = "../common/css/themes.css";

/// What every page starts from.
pub fn stylesheet(sources: &Sources) -> Result<String> {
    let themes = sources.of_course(THEMES)?;
    let slate = themes.text.split_once(r#"[data-theme="slate"]"#);
    let slate = slate.and_then(|(_, rest)| rest.split(['{', '}']).nth(1));
    let slate = slate.with_context(|| format!("{} has no block for Slate", themes.path))?;
    // Paper is always light. Without script no theme is set, and the system's preference decides.
    let on_screen = format!(
        "@media screen {{ {} @media (prefers-color-scheme: dark) {{ :root:not([data-theme]) {{{slate}}} }} }}",
        themes.text
    );
    let first = join(sources, &[TOKENS, "../common/css/buttons.css"])?;
    Ok(first
        + &on_screen
        + &join(sources, &["css/page.css", "css/board.css", "hosting/language-choice.css"])?)
}

/// Joins stylesheets, named by their paths from `site/course/`, in cascade order.
pub fn join(sources: &Sources, paths: &[&str]) -> Result<String> {
    let sheets = paths.iter().map(|path| sources.of_course(path)).collect::<Result<Vec<_>>>()?;
    let joined: String = sheets.iter().map(|sheet| sheet.text).collect();
    // What a theme or the printed page assigns is not there for every reader.
    let on_screen = |sheet: &Source| sheet.text.split("@media print").take(1).collect::<String>();
    let own = sources.ending_in(".css");
    let known = String::from_iter(own.iter().chain(&sheets).map(on_screen))
        + sources.of_course(TOKENS)?.text;
    sheets.into_iter().try_for_each(|sheet| check_tokens(sheet, &known))?;
    Ok(joined)
}

/// The game may drop a token, and a browser would pass over its use in silence.
fn check_tokens(sheet: Source, known: &str) -> Result<()> {
    for (offset, call) in sheet.text.match_indices("var(") {
        let arguments = sheet.text[offset + call.len()..].split(')').next().unwrap_or_default();
        let has_fallback = arguments.contains(',');
        if !has_fallback && !known.contains(&format!("{arguments}:")) {
            return Err(sheet.line_at(offset).error(format!("no stylesheet has {arguments}")));
        }
    }
    Ok(())
}
