//! `key=value` pairs joined by `&`, and the numbers in them.
//!
//! Reading forgives what typing and mailing do to a link. It works on bytes, since all that can
//! matter is ASCII.

use alloc::string::String;
use alloc::vec::Vec;

use super::LinkError;
use crate::names::Table;

/// Pairs that have been percent-decoded and put in lower case.
pub(super) struct Fields(Vec<u8>);

impl Fields {
    pub fn decode(mut text: &[u8]) -> Self {
        let hex = |digit: u8| char::from(digit).to_digit(16);
        let mut plain = Vec::new();
        while let [byte, rest @ ..] = text {
            let mut byte = *byte;
            text = rest;
            if let (b'%', [high, low, rest @ ..]) = (byte, rest)
                && let (Some(high), Some(low)) = (hex(*high), hex(*low))
            {
                (byte, text) = ((16 * high + low) as u8, rest);
            }
            plain.push(if byte == b'+' { b' ' } else { byte.to_ascii_lowercase() });
        }
        Self(plain)
    }

    /// The first value of `key`, without the spaces around it or the punctuation after it.
    pub fn get(&self, key: &str) -> Option<&[u8]> {
        let mut value = self.0.split(|&byte| byte == b'&' || byte == b'#').find_map(|pair| {
            // Mail that has been through HTML turns `&` into `&amp;`.
            let pair = pair.strip_prefix(b"amp;").unwrap_or(pair).trim_ascii_start();
            pair.strip_prefix(key.as_bytes())?.trim_ascii_start().strip_prefix(b"=")
        })?;
        while let [rest @ .., last] = value
            && !last.is_ascii_alphanumeric()
        {
            value = rest;
        }
        Some(value.trim_ascii_start())
    }

    /// Which of the table's values the key has: the first, if it is absent.
    #[inline(always)]
    pub fn choice<T: Copy>(&self, key: &'static str, table: Table<T>) -> Result<T, LinkError> {
        let name = self.get(key).unwrap_or(table.name_at(0).as_bytes());
        table.value(name).ok_or(LinkError::BadValue { key, allowed: table.names })
    }
}

/// Adds `number` in decimal digits, without the weight of the formatting machinery.
pub fn push_number(text: &mut String, number: u32) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

/// The number that is written in `digits`, with nothing else.
pub fn parse_number(digits: &[u8]) -> Option<u32> {
    let mut number: Option<u32> = None;
    for &digit in digits {
        let digit = char::from(digit).to_digit(10)?;
        number = Some(number.unwrap_or(0).checked_mul(10)?.checked_add(digit)?);
    }
    number
}
