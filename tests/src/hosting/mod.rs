//! The hosts that a teacher may put the site on, the one tour that must work behind each, and paper.

mod models;
mod printing;
mod steps;
mod tour;

pub use models::{MODELS, Model, NETLIFY};
pub use tour::{GAME, tour_online_then_offline};

/// A host's root, and a folder on it.
pub const MOUNTS: [&str; 2] = ["/", "/games/noughts/"];
