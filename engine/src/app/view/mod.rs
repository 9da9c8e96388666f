//! All that is on show. A front end draws it, and derives nothing.

mod board;
mod buttons;
mod fields;
mod status;

pub use board::{CellView, Ring, Stroke};
pub use buttons::{MainAction, Offer};
pub use fields::View;
pub(super) use status::{FADE, Phase, REPLY_DELAY};
pub use status::{Lead, Mode, Note, Progress, Status};
