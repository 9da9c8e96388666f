//! Minifiers for scripts, stylesheets and markup.

use anyhow::{Result, anyhow, bail};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Features, Targets};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;
use oxc_compat::EngineTargets;
use regex_lite::Regex;

/// Minifies a classic script. Its top-level names are globals, so they are kept.
pub fn script(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::script()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("bad JavaScript: {error}");
    }
    // Older than the game needs, so that browsers back to Chrome 80 can say that they are too old.
    let target = EngineTargets::from_target("es2020").map_err(|error| anyhow!(error))?;
    let compress = Some(CompressOptions { target, ..CompressOptions::default() });
    let options = MinifierOptions { compress, ..MinifierOptions::default() };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let codegen = Codegen::new().with_options(CodegenOptions::minify());
    Ok(codegen.with_scoping(minified.scoping).build(&parsed.program).code)
}

/// Minifies, and adds the prefixes that the oldest browsers able to load the core still need.
pub fn stylesheet(source: &str) -> Result<String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let browsers = Browsers {
        chrome: version(97, 0),
        firefox: version(113, 0),
        safari: version(16, 4),
        ios_saf: version(16, 4),
        ..Browsers::default()
    };
    // No rule uses `light-dark()`, so its stand-in properties would be dead weight.
    let targets = Targets { exclude: Features::LightDark, ..Targets::from(browsers) };
    let mut sheet = StyleSheet::parse(source, ParserOptions::default())
        .map_err(|error| anyhow!("bad CSS: {error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    let css =
        sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?;
    // It leaves these spaces in values that use `var()`. No quoted text here has them.
    Ok(css.code.replace(", ", ",").replace(" / ", "/").replace(" * ", "*"))
}

/// Drops comments and indentation. A line break between two tags is no space; any other is.
pub fn markup(source: &str) -> String {
    let mut joined = String::new();
    let comment = Regex::new("(?s)<!--.*?-->").expect("the pattern is valid");
    let uncommented = comment.replace_all(source, "");
    for line in uncommented.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if !(joined.is_empty() || (joined.ends_with('>') && line.starts_with('<'))) {
            joined.push(' ');
        }
        joined.push_str(line);
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_keeps_the_spaces_between_words_and_attributes() {
        let source = "<ul>\n  <!-- why,\n  at length -->\n  <li a\n    b>one\n  two</li>\n</ul>\n";
        assert_eq!(markup(source), "<ul><li a b>one two</li></ul>");
    }

    #[test]
    fn a_stylesheet_gets_the_prefixes_of_ios_and_the_plain_syntax_of_old_browsers() {
        let source = "a { text-size-adjust: none; & b { user-select: none } }";
        let built = stylesheet(source).unwrap();
        for part in ["-webkit-text-size-adjust", "a b{-webkit-user-select"] {
            assert!(built.contains(part), "{part} in {built}");
        }
    }

    #[test]
    fn a_script_gains_no_syntax_that_chrome_80_lacks() {
        assert!(!script("var a; onload = () => { a || (a = {}) }").unwrap().contains("||="));
    }

    #[test]
    fn a_syntax_error_fails_the_build() {
        assert!(script("let = ;").is_err());
        assert!(stylesheet("a { color: red } }").is_err());
    }
}
