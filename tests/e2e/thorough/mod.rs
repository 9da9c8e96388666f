//! Whole topics that are too slow for the quick gate, or that native tests cover there.

mod isolation;
mod second_thoughts;
