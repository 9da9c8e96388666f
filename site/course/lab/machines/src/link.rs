//! Finds a key's value in a link. The browser has undone percent codes, capitals and wide forms.

/// A link gives one key two different values.
pub struct Repeated;

/// The value of `key` among the fields of `link`, if it is there.
pub fn value<'a>(link: &'a str, key: &str) -> Result<Option<&'a [u8]>, Repeated> {
    let mut found = None;
    // A mail program may have written `&` as `&amp;`.
    for field in link.as_bytes().split(|byte| matches!(byte, b'#' | b'?' | b'&')) {
        let field = field.strip_prefix(b"amp;").unwrap_or(field).trim_ascii();
        let rest = field.strip_prefix(key.as_bytes());
        if let Some([b'=', value @ ..]) = rest.map(<[u8]>::trim_ascii)
            && found.replace(value).is_some_and(|earlier| earlier != value)
        {
            return Err(Repeated);
        }
    }
    Ok(found)
}

/// The words of a value, whatever punctuation stands between and around them.
pub fn words(value: &[u8]) -> impl Iterator<Item = &str> {
    let text = core::str::from_utf8(value).unwrap_or_default();
    text.split(is_punctuation).filter(|word| !word.is_empty())
}

fn is_punctuation(character: char) -> bool {
    match character {
        '\0'..='\x7f' => !character.is_ascii_alphanumeric(),
        // Latin-1's, the Arabic comma, dashes, quotes and invisible marks, and that of Chinese.
        '\u{80}'..='\u{bf}' | '،' | '\u{2000}'..='\u{206f}' | '\u{3000}'..='\u{303f}' => true,
        _ => false,
    }
}
