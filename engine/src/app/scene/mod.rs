//! What an activity puts on the board, and the buttons that it offers.

mod buttons;
mod fields;
mod status;

pub(super) use buttons::Buttons;
pub use buttons::{Button, MainAction, Offer};
pub(super) use fields::Scene;
pub use status::{ActivityKind, Note, Progress, Status};
pub(super) use status::{FADE, REPLY_DELAY, Wait};
