//! Drops the quotes and end tags that the HTML standard lets a page leave out.

use anyhow::Result;
use regex_lite::{Captures, Regex};

/// Takes the output of [`super::minify::markup`], whose values are all in double quotes.
pub fn shorten(page: &str) -> Result<String> {
    let tag = Regex::new(r#"<[a-zA-Z](?:[^>"]|"[^"]*")*>"#)?;
    let value = Regex::new(r#"="([^"]*)"(/?)"#)?;
    let unquote = |found: &Captures| {
        // Without quotes, the slash that closes an SVG tag would be read as part of the value.
        let needs_quotes = &found[2] == "/"
            || found[1].contains(|char: char| char.is_whitespace() || "'=<>`".contains(char));
        match &found[1] {
            _ if needs_quotes => found[0].to_owned(),
            "" => String::new(),
            plain => format!("={plain}"),
        }
    };
    let unquote_all = |tag: &Captures| value.replace_all(&tag[0], unquote).into_owned();
    let needless_end = Regex::new(
        r"</p>(<(?:p|div|h2|h3|ol|ul|footer)\b|</(?:div|dialog|hgroup|section)>)|</body></html>",
    )?;
    Ok(needless_end.replace_all(&tag.replace_all(page, unquote_all), "$1").into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_needless_quotes_and_end_tags_go() {
        for (long, short) in [
            (
                r##"<a href="#a" title="b c" id="">d="e"</a>"##,
                r#"<a href=#a title="b c" id>d="e"</a>"#,
            ),
            (r#"<i a="b=c" d="it's" e=">" f="g">"#, r#"<i a="b=c" d="it's" e=">" f=g>"#),
            (r#"<path class="x" r="1"/>"#, r#"<path class=x r="1"/>"#),
            (
                "<div><p></p><p></p><button></button><p></p></div>",
                "<div><p><p></p><button></button><p></div>",
            ),
        ] {
            assert_eq!(shorten(long).unwrap(), short);
        }
    }
}
