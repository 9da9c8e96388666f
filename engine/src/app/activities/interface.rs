//! The duties of whatever is on the board.

use crate::app::event::Event;
use crate::app::problem::NoPuzzle;
use crate::app::scene::Scene;
use crate::app::services::Services;

pub trait Activity {
    /// Acts on an event that it had on offer, or on a tick.
    fn handle(&mut self, event: &Event<'_>, services: &mut Services);

    /// Asks the solver for what it lacks, and acts on what has been found. This follows every
    /// event and every result, so work never has to be cancelled.
    fn think(&mut self, services: &mut Services) -> Result<(), NoPuzzle>;

    /// Fills in a blank scene, and offers its buttons there.
    fn describe(&self, scene: &mut Scene, services: &Services);
}
