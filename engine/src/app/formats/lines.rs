//! Takes a text apart line by line.

/// The lines of a text, without their ends.
pub struct Lines<'a>(pub &'a [u8]);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let line = first_line(self.0);
        let has_line = !self.0.is_empty();
        self.0 = self.0.get(line.len() + 1..).unwrap_or_default();
        has_line.then_some(line)
    }
}

#[inline(never)]
pub fn first_line(text: &[u8]) -> &[u8] {
    let length = text.iter().take_while(|&&byte| byte != b'\n').count();
    text.get(..length).unwrap_or_default()
}
