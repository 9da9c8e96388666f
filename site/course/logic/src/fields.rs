//! Lines of fields with commas between, in which cards and progress are written.

use alloc::string::String;
use alloc::vec::Vec;

use engine::Cell;
use engine::names::{parse_number, push_number};

/// Takes a line's fields in turn. Each method fails if its field is missing or malformed.
pub(crate) struct Reader<'a>(core::str::Split<'a, char>);

impl<'a> Reader<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line.split(','))
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    pub fn number(&mut self) -> Option<u32> {
        parse_number(self.word()?.as_bytes())
    }

    pub fn at_most(&mut self, limit: u8) -> Option<u8> {
        u8::try_from(self.number()?).ok().filter(|&number| number <= limit)
    }

    /// Cells' names with nothing between.
    pub fn cells(&mut self) -> Option<Vec<Cell>> {
        let mut names = self.word()?;
        let mut cells = Vec::new();
        while !names.is_empty() {
            let (name, rest) = names.split_at_checked(2)?;
            cells.push(Cell::parse(name)?);
            names = rest;
        }
        Some(cells)
    }
}

/// Adds fields to a line that already has its first.
pub(crate) struct Writer<'a>(pub &'a mut String);

impl Writer<'_> {
    pub fn word(&mut self, word: &str) -> &mut Self {
        self.0.push(',');
        self.0.push_str(word);
        self
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        push_number(self.word("").0, number);
        self
    }

    pub fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        self.word("");
        for cell in cells {
            self.0.push_str(cell.name());
        }
        self
    }
}
