//! Drops the quotes and tags that the HTML standard lets a page leave out.

use anyhow::Result;
use regex_lite::{Captures, Regex};

/// Each pattern's first group is what must follow the tag for it to be optional.
const OPTIONAL_TAGS: [&str; 4] = [
    r"</li>(<li\b|</[ou]l>)",
    r"</p>(<(?:p|h[1-6]|[ou]l)[ >]|</?(?:div|dialog|footer|header|main|section)[ >]|</template>)",
    r"(?:<head>|</head>|</body>|</html>)()",
    r"<body>(<(?:p|div|header|main)[ >])",
];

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
    let mut page = tag
        .replace_all(page, |tag: &Captures| value.replace_all(&tag[0], unquote).into_owned())
        .into_owned();
    for pattern in OPTIONAL_TAGS {
        page = Regex::new(pattern)?.replace_all(&page, "$1").into_owned();
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_needless_quotes_and_tags_go() {
        for (long, short) in [
            (
                r##"<a href="#a" title="b c" id="">d="e"</a>"##,
                r#"<a href=#a title="b c" id>d="e"</a>"#,
            ),
            (r#"<i a="b=c" d="it's" e=">" f="g">"#, r#"<i a="b=c" d="it's" e=">" f=g>"#),
            (r#"<path class="x" r="1"/>"#, r#"<path class=x r="1"/>"#),
            ("<ul><li>a</li><li>b</li></ul>", "<ul><li>a<li>b</ul>"),
            ("<div><p>a</p><p>b</p></div>", "<div><p>a<p>b</div>"),
            ("<p>a</p><button></button><p></p><path/>", "<p>a</p><button></button><p></p><path/>"),
            ("<html><head><meta></head><body><p>a</p></body></html>", "<html><meta><p>a</p>"),
            ("<body><script></script>", "<body><script></script>"),
        ] {
            assert_eq!(shorten(long).unwrap(), short);
        }
    }
}
