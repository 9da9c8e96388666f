//! The course, in any browser. What a card decides is tested natively, and only the wiring here.

mod cards;
mod diagrams;
mod journey;
mod progress;
