//! The three duties of whatever is on the board.

use crate::app::event::Event;
use crate::app::problem::NoPuzzle;
use crate::app::services::Services;
use crate::app::view::View;

pub trait Activity {
    /// Acts on an event that its view had on offer, or on a tick.
    fn handle(&mut self, event: &Event<'_>, services: &mut Services);

    /// Asks the solver for what it lacks, and acts on what has been found. This follows every
    /// event and every result, so work never has to be cancelled.
    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle>;

    /// Fills in its part of a blank view.
    fn describe(&self, view: &mut View, services: &Services);
}
