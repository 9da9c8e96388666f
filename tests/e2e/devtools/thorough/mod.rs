//! Whole topics that are too slow for the quick gate.

mod calendar;
mod isolation;
mod languages;
mod monkey;
