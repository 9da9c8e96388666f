//! The page's own sentences, and the live region that speaks them.

use alloc::string::String;

use common::live;
use common::words::{self, digits};

use crate::Page;

impl Page {
    pub fn say(&self, message: &str) -> String {
        words::say(&self.root, message, &[])
    }

    /// A message such as "Task 2 of 6".
    pub fn say_count(&self, message: &str, number: usize, total: usize) -> String {
        let values = [("number", &*digits(number as u32)), ("total", &*digits(total as u32))];
        words::say(&self.root, message, &values)
    }

    pub fn announce(&self, text: &str) {
        if !text.is_empty() {
            live::announce(&self.root, text);
        }
    }
}
